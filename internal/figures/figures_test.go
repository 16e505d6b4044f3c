package figures

import (
	"strings"
	"testing"
)

func TestFill(t *testing.T) {
	log := Log{"frames": 9, "hit": Log{"frame": 3, "damage": 17.0, "multiplier": 1.4999, "zone": "head"}}
	for text, want := range map[string]string{
		"×{hit.multiplier} to the {hit.zone}": "×1,5 to the head",
		"{-hit.damage * 2}":                   "−34",
		`{sighs} C:\New {a, b} {Mr. X} {}`:    `{sighs} C:\New {a, b} {Mr. X} {}`,
	} {
		if got, err := log.Fill(text, "ru"); got != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"{miss.gap}":         "there is no miss, only: hit",
		"{hit.gap * 2}":      "there is no hit.gap, only: damage, frame, multiplier, zone",
		"{hit.damage / 0}":   "is not a number",
		"{hit.zone > 1 + 1}": "invalid operation",
	} {
		if _, err := log.Fill(text, "en"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
