package take

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Event is a line of events.jsonl.
type Event struct {
	Frame  int
	Type   string
	Fields map[string]any // all the others, as encoding/json decodes them
}

// Number is a numeric field, or 0.
func (e Event) Number(field string) float64 {
	x, _ := e.Fields[field].(float64)
	return x
}

// Text is a text field, or "".
func (e Event) Text(field string) string {
	s, _ := e.Fields[field].(string)
	return s
}

// Point is a field that holds [x, y, z], in metres with y up.
func (e Event) Point(field string) (p [3]float64, ok bool) {
	list, _ := e.Fields[field].([]any)
	if len(list) != len(p) {
		return p, false
	}
	for i := range p {
		if p[i], ok = list[i].(float64); !ok {
			break
		}
	}
	return p, ok
}

// MarshalJSON puts the frame and the type first.
func (e Event) MarshalJSON() ([]byte, error) {
	kind, err := json.Marshal(e.Type)
	line := fmt.Appendf(nil, `{"frame":%d,"type":%s`, e.Frame, kind)
	if err != nil || len(e.Fields) == 0 {
		return append(line, '}'), err
	}
	rest, err := json.Marshal(e.Fields)
	if err != nil {
		return nil, err
	}
	return append(append(line, ','), rest[1:]...), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (e *Event) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, &e.Fields); err != nil {
		return err
	}
	frame, framed := e.Fields["frame"].(float64)
	e.Frame, e.Type = int(frame), e.Text("type")
	if !framed || float64(e.Frame) != frame || e.Type == "" {
		return errors.New(`an event needs a whole "frame" and a "type"`)
	}
	maps.DeleteFunc(e.Fields, func(name string, _ any) bool { return name == "frame" || name == "type" })
	return nil
}

func parseEvents(data []byte, frames int) (events []Event, err error) {
	for i, line := range bytes.Split(data, []byte("\n")) {
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var e Event
		if err := e.UnmarshalJSON(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if e.Frame < 0 || e.Frame >= frames {
			return nil, fmt.Errorf("line %d: frame %d is outside the take's %d", i+1, e.Frame, frames)
		}
		events = append(events, e)
	}
	slices.SortStableFunc(events, func(a, b Event) int { return a.Frame - b.Frame })
	return events, nil
}

// Find returns the events of one type.
func (t *Take) Find(kind string) (found []Event) {
	for _, e := range t.Events {
		if e.Type == kind {
			found = append(found, e)
		}
	}
	return found
}
