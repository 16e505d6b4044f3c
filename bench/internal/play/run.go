package play

import (
	"encoding/json"
	"slices"

	"github.com/shortsbench/shorts/bench/internal/report"
	"github.com/shortsbench/shorts/bench/internal/sound"
	"github.com/shortsbench/shorts/bench/internal/world"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/poses"
	"github.com/shortsbench/shorts/internal/wav"
)

// Run is a world and its recording.
type Run struct {
	Name  string // "before" or "after"
	World *world.World

	film    *poses.Film
	meter   *report.Meter
	mixer   *sound.Mixer
	effects []byte
}

// NewRun starts recording a world.
func NewRun(name string, w *world.World, seed int64, limits report.Limits) *Run {
	var ids []string
	for _, a := range w.Actors {
		ids = append(ids, a.ID)
	}
	return &Run{Name: name, World: w, film: poses.New(ids), meter: report.NewMeter(w, limits),
		mixer: sound.NewMixer(w, seed), effects: wav.Header(0, 2)}
}

// frame makes one frame: two steps of the world, then its pose, its metrics and its 1,600 samples.
func (r *Run) frame() {
	w := r.World
	w.Advance()
	r.film.Times = append(r.film.Times, w.Time())
	for _, a := range w.Actors {
		r.film.Add(&a.Body.Pose)
	}
	r.meter.Measure(w)
	r.effects = wav.Append(r.effects, r.mixer.Pull(w)[:])
}

// Write stores the recording as a take.
func (r *Run) Write(dir string, info take.Info) error {
	w := r.World
	info.Frames = w.Frame
	events := slices.SortedStableFunc(slices.Values(w.Events), func(a, b take.Event) int { return a.Frame - b.Frame })
	r.film.Sweeps, r.film.Contacts = w.Sweeps, w.Contacts
	film, err := r.film.Encode()
	if err != nil {
		return err
	}
	found := r.meter.Report()
	foundJSON, err := json.MarshalIndent(found, "", " ")
	if err != nil {
		return err
	}
	samples := w.Frame * take.FrameSamples
	copy(r.effects, wav.Header(samples, 2))
	return take.Write(dir, info, events, map[string][]byte{
		"poses.zst":     film,
		"metrics.csv":   r.meter.CSV(),
		"effects.wav":   r.effects,
		"voices.wav":    append(wav.Header(samples, 1), make([]byte, 2*samples)...), // no step speaks
		"transcript.md": report.Transcript(info, events),
		"report.md":     report.Page(info, events, found),
		"report.json":   append(foundJSON, '\n'),
	})
}
