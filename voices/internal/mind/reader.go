package mind

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// reader follows an answer as it arrives.
type reader struct {
	sentence func(string)
	sent     []string
}

func (r *reader) grown(raw string) { r.send(Sentences(saidSoFar(raw), false)) }

func (r *reader) send(all []string) {
	for len(r.sent) < len(all) {
		r.sent = append(r.sent, all[len(r.sent)])
		r.sentence(r.sent[len(r.sent)-1])
	}
}

// finish checks the whole answer, since a server may ignore the schema, and sends what is left of it.
func (r *reader) finish(raw string, offered []string) (Decision, error) {
	var got struct {
		Say                     *string
		Action, Item, Intention string
		Price                   int
	}
	if json.Unmarshal([]byte(raw), &got) != nil || got.Say == nil {
		return Decision{}, malformed(raw)
	}
	d := Decision{Say: *got.Say, Intention: got.Intention}
	if got.Action != "none" && len(offered) > 0 {
		d.Action.Kind = got.Action
	}
	if d.Action.handsOver() && got.Item != "none" {
		d.Action.Item = got.Item
	}
	if d.Action.Kind == "trade" {
		d.Action.Price = got.Price
	}
	if d.Action.Kind != "" && !slices.Contains(offered, d.Action.Kind) || d.Action.Price < 0 || d.Intention != "" && !slices.Contains(Intentions, d.Intention) {
		return Decision{}, malformed(raw)
	}
	all := Sentences(d.Say, true)
	if len(all) < len(r.sent) || !slices.Equal(all[:len(r.sent)], r.sent) { // a second "say" has replaced what was spoken
		return Decision{}, malformed(raw)
	}
	r.send(all)
	return d, nil
}

var opening = regexp.MustCompile(`^\s*\{\s*"say"\s*:\s*"`)

// saidSoFar is as much of the "say" string as a JSON answer that is still arriving holds.
func saidSoFar(raw string) string {
	start := opening.FindStringIndex(raw)
	if start == nil {
		return ""
	}
	body := raw[start[1]:]
	end := 0
	for end < len(body) && body[end] != '"' {
		size := 1
		if body[end] == '\\' {
			if size = 2; strings.HasPrefix(body[end:], `\u`) {
				size = 6
			}
		}
		if end+size > len(body) {
			break
		}
		end += size
	}
	var said string
	_ = json.Unmarshal([]byte(`"`+body[:end]+`"`), &said) // the whole answer is judged when it has come
	return said
}
