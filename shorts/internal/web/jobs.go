package web

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
)

const mostWaiting, mostKept = 50, 200

// job is a video that the page has asked for.
type job struct {
	Number int    `json:"number"`
	Script string `json:"script"`
	Order
	State   string  `json:"state"` // waiting, rendering, done or failed
	Share   float64 `json:"share"`
	Video   string  `json:"video"`
	Problem string  `json:"problem"`

	ended chan struct{}
}

// jobs are rendered one at a time and in order, and go on when the page is closed.
type jobs struct {
	ctx     context.Context
	studio  Studio
	running sync.WaitGroup
	mu      sync.Mutex
	all     []*job
}

func (js *jobs) list() []job {
	js.mu.Lock()
	defer js.mu.Unlock()
	all := make([]job, len(js.all))
	for i, j := range js.all {
		all[i] = *j
	}
	return all
}

func (js *jobs) add(script string, o Order) (job, error) {
	if !slices.Contains([]string{"cut", "draft", "preview"}, o.Action) {
		return job{}, fmt.Errorf("there is no such thing to render as %q", o.Action)
	}
	js.mu.Lock()
	defer js.mu.Unlock()
	o.Note = nil
	j, waiting := &job{Number: 1, Script: script, Order: o, State: "waiting", ended: make(chan struct{})}, 0
	var turn chan struct{}
	for _, other := range js.all {
		if j.Number, turn = other.Number+1, other.ended; other.State != "waiting" {
			continue
		}
		if waiting++; other.Script == script && other.Order == o {
			return *other, nil
		}
	}
	if waiting >= mostWaiting {
		return job{}, errors.New("too many videos are waiting to be rendered")
	}
	js.all = append(js.all[max(len(js.all)-mostKept, 0):], j)
	js.running.Go(func() {
		defer close(j.ended)
		if turn != nil {
			<-turn
		}
		js.run(j)
	})
	return *j, nil
}

func (js *jobs) run(j *job) {
	change := func(f func()) {
		js.mu.Lock()
		defer js.mu.Unlock()
		f()
	}
	change(func() { j.State = "rendering" })
	video, err := js.studio.Render(js.ctx, j.Script, j.Order, func(done, total int) {
		change(func() { j.Share = float64(done) / float64(max(total, 1)) })
	})
	change(func() {
		if j.State, j.Video = "done", video; err != nil {
			j.State, j.Problem = "failed", err.Error()
		}
	})
}
