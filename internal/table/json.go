package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/shortsbench/shorts/internal/diag"
)

// readJSON takes a list of objects, an object that holds one such list, or objects one after another.
func readJSON(text string) (rows []map[string]any, p *diag.Problem) {
	dec := json.NewDecoder(strings.NewReader(text))
	var values []any
	for {
		var raw json.RawMessage
		err := dec.Decode(&raw)
		if errors.Is(err, io.EOF) {
			break
		}
		at := len(strings.TrimRight(text, "\n"))
		if syntax, is := errors.AsType[*json.SyntaxError](err); is {
			at = max(int(syntax.Offset)-1, 0)
		}
		var value any
		if err == nil {
			inner := json.NewDecoder(strings.NewReader(string(raw)))
			value, err = jsonValue(inner)
			at = int(dec.InputOffset()) - len(raw) + int(inner.InputOffset())
		}
		if err != nil {
			before := text[:min(at, len(text))]
			p = problem(1+strings.Count(before, "\n"), "", "not valid JSON: %v", err)
			p.Column = 1 + len([]rune(before[strings.LastIndexByte(before, '\n')+1:]))
			return nil, p
		}
		values = append(values, value)
	}
	if len(values) == 1 {
		values = listIn(values[0])
	}
	for i, value := range values {
		row, is := value.(map[string]any)
		if !is {
			return nil, problem(0, `write the rows as [{"name": "sword", "damage": 45}]`, "entry %d is not an object", i+1)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func listIn(value any) []any {
	if list, is := value.([]any); is {
		return list
	}
	object, _ := value.(map[string]any)
	var lists [][]any
	for _, inner := range object {
		if list, _ := inner.([]any); len(list) > 0 {
			if _, is := list[0].(map[string]any); is {
				lists = append(lists, list)
			}
		}
	}
	if len(lists) == 1 {
		return lists[0]
	}
	return []any{value}
}

// jsonValue reads by tokens, since the library's own decoding lets a key that is given twice pass.
func jsonValue(dec *json.Decoder) (any, error) {
	token, err := dec.Token()
	if x, is := token.(float64); is {
		return tidy(x), nil
	}
	opening, nests := token.(json.Delim)
	if !nests {
		return token, err
	}
	list, object := []any{}, map[string]any{}
	for dec.More() {
		var key json.Token
		if opening == '{' {
			if key, err = dec.Token(); err != nil {
				return nil, err
			}
		}
		name, named := key.(string)
		if _, twice := object[name]; twice {
			return nil, fmt.Errorf("%q is given twice", name)
		}
		value, err := jsonValue(dec)
		if err != nil {
			return nil, err
		}
		if !named {
			list = append(list, value)
		} else if value != nil {
			object[name] = value
		}
	}
	if _, err = dec.Token(); opening == '{' {
		return object, err
	}
	return list, err
}
