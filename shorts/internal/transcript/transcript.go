// Package transcript reads a take's log as a conversation: who said what, what was heard, and the pauses.
package transcript

import (
	"slices"
	"strings"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/geom"
)

// Span is a stretch of a take, in seconds.
type Span struct {
	Start float64 `json:"start"`
	End   float64 `json:"end"`
}

// Word is one that was spoken.
type Word struct {
	Text string `json:"text"`
	Span
}

// Turn is a written line, or all the sentences of one answer.
type Turn struct {
	Speaker string `json:"speaker"`
	Text    string `json:"text"` // as it was spoken
	Span
	Written bool `json:"written"` // by the scenario, and not by a mind
	// Answer is the text as the mind gave it, with whatever was not spoken.
	Answer string `json:"answer,omitempty"`
	// Pauses are the thinking before the turn and within it.
	Pauses []Span `json:"pauses,omitempty"`
	// Heard is what recognition made of the turn, if anyone listened. Differences are there if it made a mistake.
	Heard       string  `json:"heard,omitempty"`
	Differences []Piece `json:"differences,omitempty"`
	Words       []Word  `json:"words,omitempty"`
}

// Paused is the seconds that the speaker spent thinking.
func (t Turn) Paused() (seconds float64) {
	for _, p := range t.Pauses {
		seconds += p.End - p.Start
	}
	return seconds
}

func span(from, to float64) Span {
	return Span{geom.Round(from/take.FPS, 3), geom.Round(to/take.FPS, 3)}
}

// Read makes turns of a log. Only timed ones have their Words.
func Read(events []take.Event, timed bool) []Turn {
	turns := []Turn{}
	pauses, answers := map[string][]Span{}, map[string]string{} // by speaker, until the next line
	for _, e := range events {
		speaker, at := e.Text("speaker"), span(float64(e.Frame), e.Number("end"))
		switch e.Type {
		case "thinking":
			pauses[speaker] = append(pauses[speaker], at)
		case "answer":
			answers[speaker] = e.Text("text")
		case "heard":
			hear(turns, e)
		case "line":
			written := e.Fields["written"] == true
			if n := len(turns); n == 0 || written || turns[n-1].Written || turns[n-1].Speaker != speaker || answers[speaker] != "" {
				turns = append(turns, Turn{Speaker: speaker, Span: at, Written: written, Answer: answers[speaker]})
			}
			t := &turns[len(turns)-1]
			t.Text, t.End, t.Pauses = strings.TrimSpace(t.Text+" "+e.Text("text")), at.End, append(t.Pauses, pauses[speaker]...)
			if timed {
				t.Words = append(t.Words, timedWords(e)...)
			}
			delete(pauses, speaker)
			delete(answers, speaker)
		}
	}
	return turns
}

// hear gives what was heard to the last turn that had those words, or else to the last of anyone but the listener.
func hear(turns []Turn, e take.Event) {
	for i, t := range slices.Backward(turns) {
		if t.Speaker != e.Text("listener") && strings.Contains(t.Text, e.Text("said")) {
			turns[i].Heard, turns[i].Differences = e.Text("text"), differences(t.Text, e.Text("text"))
			return
		}
	}
}

func timedWords(line take.Event) (all []Word) {
	list, _ := line.Fields["words"].([]any)
	for _, item := range list {
		fields, _ := item.(map[string]any)
		w := take.Event{Fields: fields}
		all = append(all, Word{w.Text("text"), span(w.Number("frame"), w.Number("end"))})
	}
	return all
}
