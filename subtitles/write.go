package subtitles

import (
	"bytes"
	"strings"

	"github.com/asticode/go-astisub"
)

func items(cues []Cue) *astisub.Subtitles {
	subs := astisub.NewSubtitles()
	for _, c := range cues {
		item := &astisub.Item{StartAt: c.Start, EndAt: c.End}
		for line := range strings.SplitSeq(c.Text, "\n") {
			item.Lines = append(item.Lines, astisub.Line{Items: []astisub.LineItem{{Text: line}}})
		}
		subs.Items = append(subs.Items, item)
	}
	return subs
}

// SRT returns cues as a SubRip file in UTF-8.
func SRT(cues []Cue) ([]byte, error) {
	if len(cues) == 0 {
		return nil, nil
	}
	var b bytes.Buffer
	err := items(cues).WriteToSRT(&b)
	// The library writes HTML entities, which SubRip does not have.
	return []byte(strings.NewReplacer("&lt;", "<", "&amp;", "&", "&nbsp;", "\u00a0").Replace(b.String())), err
}

// VTT returns cues as a WebVTT file.
func VTT(cues []Cue) ([]byte, error) {
	if len(cues) == 0 {
		return []byte("WEBVTT\n"), nil
	}
	// An arrow in a cue would start a new one, and the library leaves ">" as it is.
	const standIn = "\x00"
	safe := make([]Cue, len(cues))
	for i, c := range cues {
		safe[i] = Cue{c.Start, c.End, strings.NewReplacer(standIn, "", ">", standIn).Replace(c.Text)}
	}
	var b bytes.Buffer
	err := items(safe).WriteToWebVTT(&b)
	return bytes.ReplaceAll(b.Bytes(), []byte(standIn), []byte("&gt;")), err
}
