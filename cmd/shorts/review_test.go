package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/shortsbench/shorts/shorts"
)

func TestUntil(t *testing.T) {
	now := time.Date(2030, 1, 31, 23, 30, 0, 0, time.UTC)
	for typed, want := range map[string]string{"07:00": "02-01 07:00", "7:00": "02-01 07:00", "23:45": "01-31 23:45", "23:30": "02-01 23:30", "7 AM": "02-01 07:00",
		"8h": "02-01 07:30", "1h30min": "02-01 01:00", "2030-02-03 06:00": "02-03 06:00", "25:00": "", "-1h": "", "7": ""} {
		if got, err := deadline(typed, now); (err != nil) != (want == "") || err == nil && got.Format("01-02 15:04") != want {
			t.Errorf("%q is %v, %v; want %q", typed, got, err, want)
		}
	}
}

func TestColourIsOnlyForATerminalThatWantsIt(t *testing.T) {
	t.Setenv("NO_COLOR", "")
	if got := terminalPage(80).ink(red, "a\x1b[2J\nb"); got != "\x1b[31ma [2J b\x1b[m" {
		t.Errorf("%q", got)
	}
	t.Setenv("NO_COLOR", "1")
	p := terminalPage(30)
	p.row("label", 8, p.ink(red, "one two three four five six"))
	if got := p.String(); got != "label   one two three four\n        five six\n" {
		t.Errorf("%q", got)
	}
}

// The fixture is never rewritten: later versions must go on reading it.
func TestWhatWasStoredInFormat1IsRead(t *testing.T) {
	d := newWorktop(t)
	d.start("retake", "ask.yaml", "--takes", "2", "--seed", "5").exits(0, nil)
	fixture := func(name, to string) {
		data, err := os.ReadFile(filepath.Join("testdata/format-1", name))
		d.check(err)
		d.check(os.MkdirAll(filepath.Dir(to), 0o755))
		d.check(os.WriteFile(to, data, 0o644))
	}
	fixture("picks.json", filepath.Join(d.glob("out/takes/*")[0], "picks.json"))
	fixture("memo.json", filepath.Join(d.dir, "out/.scripts/talk-ask-en.json"))
	fixture("plan.json", filepath.Join(d.dir, "out/.batch/old/plan.json"))
	fixture("script-1.json", filepath.Join(d.dir, "out/.batch/old/script-1.json"))

	var all struct{ Scripts []shorts.Listing }
	d.start("review", "--json").exits(0, &all)
	if l := all.Scripts[0]; l.Picked != "take-02" || !l.ByHand || l.Usable != 1 || l.Shot != 2 {
		t.Errorf("%+v", l)
	}
	status := d.start("batch", "status").exits(0, nil).said("stdout")
	for _, want := range []string{"talk-ask-en  made", "take-02, score 85: you picked it", "lost spoiled 1 take", "1 min 2 s, 90 tokens", "finished after 2 h 5 min"} {
		if !strings.Contains(status, want) {
			t.Errorf("there is no %q in:\n%s", want, status)
		}
	}
}
