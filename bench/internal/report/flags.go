package report

import (
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/geom"
)

// Limits are the values beyond which a frame is suspicious.
type Limits struct {
	Float      conf.Length  `json:"float" range:"0 10"`
	Sink       conf.Length  `json:"sink" range:"0 10"`
	Slide      conf.Length  `json:"slide" range:"0 10"` // in one frame
	Pop        conf.Length  `json:"pop" range:"0 10"`
	GazeJerk   conf.Angle   `json:"gaze_jerk" range:"0 360"` // in one frame
	FlinchSlow conf.Seconds `json:"flinch_slow" range:"0 60"`
}

// DefaultLimits apply where a scenario sets none.
func DefaultLimits() Limits {
	return Limits{Float: 0.03, Sink: 0.03, Slide: 0.01, Pop: 0.2, GazeJerk: 10, FlinchSlow: 1.5}
}

type flags []take.Flag

func (fs *flags) judge(l Limits, frame int, actor string, s sample) {
	raise := func(kind string, value, limit float64) {
		if value > limit {
			fs.raise(take.Flag{Kind: kind, Frame: frame, Actor: actor, Value: geom.Round(value, 4), From: frame, To: frame})
		}
	}
	raise("float", s.gap, float64(l.Float))
	raise("sink", -s.gap, float64(l.Sink))
	raise("slide", s.slide, float64(l.Slide))
	if s.changed {
		raise("pop", s.jump, float64(l.Pop))
	}
	raise("gaze_jerk", s.gazeStep, float64(l.GazeJerk))
	raise("flinch_slow", s.flinching, float64(l.FlinchSlow))
}

// raise joins a flag to a run of its kind that ended within the last half second.
func (fs *flags) raise(f take.Flag) {
	for i := len(*fs) - 1; i >= 0; i-- {
		run := &(*fs)[i]
		if run.Kind != f.Kind || run.Actor != f.Actor {
			continue
		}
		if f.Frame-run.To > take.FPS/2 {
			break
		}
		if run.To = f.Frame; f.Value > run.Value {
			run.Frame, run.Value = f.Frame, f.Value
		}
		return
	}
	*fs = append(*fs, f)
}

// Report is what was found so far.
func (m *Meter) Report() take.Report { return take.Report{Flags: append([]take.Flag{}, m.flags...)} }
