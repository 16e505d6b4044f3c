package main

import (
	"fmt"
	"os"
	"sync/atomic"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/shortsbench/shorts/shorts"
)

// scriptBar is how one script of a batch was last shown.
type scriptBar struct {
	bar  *mpb.Bar
	text atomic.Value // a string, which the bar reads as it draws
}

// share is how much of a script's work is done, in thousandths. Its takes count for four fifths.
func share(s shorts.Outcome) int64 {
	shooting := 800.0
	if s.Wanted == 0 {
		shooting = 0
	}
	if s.Shoots() {
		return int64(shooting * min(float64(s.Usable)/float64(max(s.Wanted, 1)), 1))
	}
	return int64(shooting + (999-shooting)*s.Rendered)
}

// watch shows a batch: on a terminal a bar for each script under way, and elsewhere a line for each change.
func (p *progress) watch(r *shorts.Report) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.scripts == nil {
		p.scripts = map[string]*scriptBar{}
	}
	width := 0
	for _, s := range r.Scripts {
		width = max(width, len([]rune(s.ID)))
	}
	for _, s := range r.Scripts {
		if s.State == "waiting" {
			continue
		}
		if !isTerminal(os.Stderr) {
			s.Rendered = float64(int(s.Rendered*4)) / 4
		}
		name, text, shown := padded(inert(s.ID), width)+"  ", activity(s), p.scripts[s.ID]
		if s.State == "backing off" {
			text += ": " + inert(s.Problem)
		}
		if shown == nil {
			shown = &scriptBar{}
			p.scripts[s.ID] = shown
		}
		if shown.text.Swap(text) == text {
			continue
		}
		if !isTerminal(os.Stderr) {
			fmt.Fprintln(os.Stderr, name+text)
			continue
		}
		p.start()
		if s.Ended() { // its line goes above the bars, which are then only those of scripts under way
			if shown.bar != nil {
				shown.bar.Abort(true)
			}
			shown.bar = nil
			fmt.Fprintln(p.bars, name+text)
			continue
		}
		if shown.bar == nil {
			shown.bar = p.bars.New(1000, barStyle(), mpb.BarWidth(20), mpb.PrependDecorators(decor.Name(name)),
				mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return fmt.Sprintf("%.*s", max(56-width, 20), shown.text.Load()) })))
		}
		shown.bar.SetCurrent(share(s))
	}
}
