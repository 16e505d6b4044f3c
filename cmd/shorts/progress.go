package main

import (
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

// progress goes to stderr: bars with the time left on a terminal, and plain lines elsewhere.
type progress struct {
	mu      sync.Mutex
	bars    *mpb.Progress
	bar     *mpb.Bar
	stage   string
	quarter int // of the stage, as last printed in plain lines
}

func (p *progress) update(stage string, done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	fresh := stage != p.stage
	p.stage = stage
	if !term.IsTerminal(int(os.Stderr.Fd())) || os.Getenv("TERM") == "dumb" {
		if quarter := 4 * done / total; fresh || quarter != p.quarter {
			p.quarter = quarter
			fmt.Fprintf(os.Stderr, "%s %d/%d\n", stage, done, total)
		}
		return
	}
	if p.bars == nil {
		p.bars, fresh = mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(36)), true
	}
	if fresh {
		p.bar = p.bars.New(int64(total), mpb.BarStyle().Lbound("").Filler("━").Tip("━").Padding("·").Rbound(""),
			mpb.PrependDecorators(decor.Name(stage, decor.WC{W: 10, C: decor.DindentRight})),
			mpb.AppendDecorators(decor.CountersNoUnit("%d/%d  "),
				decor.OnComplete(decor.AverageETA(decor.ET_STYLE_MMSS), "done"), decor.OnComplete(decor.Name(" left"), "")))
	}
	p.bar.SetCurrent(int64(done))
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
	if p.bars != nil {
		p.bar.Abort(false) // which does nothing to a finished bar
		p.bars.Wait()
		p.bars = nil
	}
}
