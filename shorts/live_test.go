//go:build live

package shorts_test

import (
	"context"
	"os"
	"slices"
	"testing"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/shorts"
	"github.com/shortsbench/shorts/shorts/internal/score"
	"github.com/shortsbench/shorts/voices"
)

// TestLive runs the whole loop on the models in SHORTS_MODELS, and logs the figures that the docs give.
func TestLive(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	ready, ended := make(chan voices.Stack, 1), make(chan error, 1)
	go func() { ended <- voices.Up(ctx, voices.Settings{}, func(s voices.Stack) { ready <- s }) }()
	select {
	case err := <-ended:
		stop()
		t.Fatal(err)
	case stack := <-ready:
		defer func() {
			if stop(); <-ended != nil {
				t.Error("the stack did not stop cleanly")
			}
		}()
		if len(stack.Missing) > 0 {
			t.Fatal(stack.Missing)
		}
	}

	s, err := shorts.Talk(ctx, "lie", shorts.Options{Out: t.TempDir(), Takes: 3, Draft: true, Warn: func(w string) { t.Log(w) }})
	if err != nil {
		t.Fatal(err)
	}
	var wrong, said int
	var waits []float64
	for _, row := range s.Takes {
		shot, err := take.Open(row.Dir)
		if err != nil {
			t.Fatal(err)
		}
		if e := shot.Engines; e["voice"] != "Piper" || e["ears"] == "text" || e["mind"] == "scripted" {
			t.Fatalf("the running stack was not used: %v", e)
		}
		w, n := score.ErrorRate(shot)
		wrong, said = wrong+w, said+n
		for _, e := range shot.Find("answer") {
			waits = append(waits, e.Number("first_sound"))
		}
		t.Log(row.Name, *row.Score, row.Faults, row.Reasons)
		if row.Name == s.Picked {
			transcript, _ := os.ReadFile(shot.Path("transcript.md"))
			t.Logf("%v\n%s", shot.Engines, transcript)
		}
	}
	slices.Sort(waits)
	t.Logf("recognition got %d of %d words wrong; first sound after %.1f s at the median of %d answers (%.1f to %.1f); %.1f s trimmed",
		wrong, said, waits[len(waits)/2], len(waits), waits[0], waits[len(waits)-1], s.TrimmedSeconds)
	if 4*wrong > said {
		t.Error("recognition got over a quarter of the words wrong")
	}
}
