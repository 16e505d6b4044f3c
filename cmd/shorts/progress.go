package main

import (
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// progress goes to stderr: bars with the time left on a terminal, and plain lines elsewhere.
type progress struct {
	mu      sync.Mutex
	bars    *mpb.Progress
	bar     *mpb.Bar
	stage   string
	quarter int                   // of the stage, as last printed in plain lines
	scripts map[string]*scriptBar // of a batch
}

func (p *progress) update(stage string, done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	fresh := stage != p.stage
	p.stage = stage
	if !isTerminal(os.Stderr) {
		if quarter := 4 * done / max(total, 1); fresh || quarter != p.quarter {
			p.quarter = quarter
			fmt.Fprintf(os.Stderr, "%s %d/%d\n", stage, done, total)
		}
		return
	}
	if p.start(); fresh || p.bar == nil {
		if p.bar != nil {
			p.bar.Abort(false) // a stage may end short of its total
		}
		p.bar = p.bars.New(int64(total), barStyle(),
			mpb.PrependDecorators(decor.Name(stage, decor.WC{W: 10, C: decor.DindentRight})),
			mpb.AppendDecorators(decor.CountersNoUnit("%d/%d  "),
				decor.OnComplete(decor.AverageETA(decor.ET_STYLE_MMSS), "done"), decor.OnComplete(decor.Name(" left"), "")))
	}
	p.bar.SetCurrent(int64(done))
}

func (p *progress) start() {
	if p.bars == nil {
		p.bars = mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(36))
	}
}

func barStyle() mpb.BarStyleComposer {
	return mpb.BarStyle().Lbound("").Filler("━").Tip("━").Padding("·").Rbound("")
}

func (p *progress) warn(message string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var out io.Writer = os.Stderr
	if p.bars != nil {
		out = p.bars // which prints above the bars
	}
	fmt.Fprintln(out, message)
}

// finish leaves the terminal ready for other output.
func (p *progress) finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		p.bar.Abort(false) // which does nothing to a finished bar
	}
	for _, s := range p.scripts {
		if s.bar != nil {
			s.bar.Abort(false)
		}
	}
	if p.bars != nil {
		p.bars.Wait()
	}
	p.bars, p.bar, p.scripts = nil, nil, nil
}
