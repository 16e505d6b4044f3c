// Package mix makes a short's sound from its takes' stems and a music bed.
//
// The sound is mixed twice, a frame at a time, so that its length costs no
// memory: once to measure it, and once to write it at the right loudness.
package mix

import (
	"errors"
	"io"
	"math"
	"slices"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/wav"
)

const (
	// Target is a short's loudness in LUFS.
	Target = -14
	// bedLevel is the music's loudness beside the stems, before the whole is raised to the target.
	bedLevel = -29
	cutFade  = 5 * wav.Rate / 1000 // samples
)

type frame = [take.FrameSamples]wav.Sample

// Mix is a short's sound.
type Mix struct {
	frames  int
	sounds  []cut.Sound
	music   source // nil for none
	bedGain float32
	meter   meter
}

// source is sound that can be read from anywhere.
type source struct {
	samples int
	read    func(out []wav.Sample, from int) error
}

// loop fills out from a source that repeats for ever.
func (s source) loop(out []wav.Sample, from int) error {
	for len(out) > 0 {
		n := min(len(out), s.samples-from%s.samples)
		if err := s.read(out[:n], from%s.samples); err != nil {
			return err
		}
		out, from = out[n:], from+n
	}
	return nil
}

// New measures a cut list's sound. If the list has music of the user's own, own is that music.
func New(list *cut.List, own *wav.Reader) (*Mix, error) {
	m := &Mix{frames: list.Frames, sounds: join(list.Sounds)}
	switch {
	case own != nil:
		m.music = source{own.Samples, own.Read}
	case !list.Music.Off:
		bed := tune()
		m.music = source{len(bed), func(out []wav.Sample, from int) error { copy(out, bed[from:]); return nil }}
	}
	if err := m.levelMusic(); err != nil {
		return nil, err
	}
	return m, m.play(func(f *frame) error { m.meter.add(f[:]); return nil })
}

// join makes one sound of two where the cut between them removes nothing, and so needs no fade.
func join(sounds []cut.Sound) (joined []cut.Sound) {
	for _, s := range sounds {
		i := slices.IndexFunc(joined, func(j cut.Sound) bool {
			return j.File == s.File && j.Start+j.Frames == s.Start && j.From+j.Frames == s.From
		})
		if i >= 0 {
			joined[i].Frames += s.Frames
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

func (m *Mix) levelMusic() error {
	var music meter
	var f frame
	for at := 0; at < min(m.music.samples, m.frames*len(f)); at += len(f) {
		if err := m.music.loop(f[:], at); err != nil {
			return err
		}
		music.add(f[:])
	}
	if level := music.loudness(unity); !math.IsInf(level, 0) {
		m.bedGain = float32(decibels(min(bedLevel-level, 20)))
	}
	return nil
}

// play mixes each frame in turn.
func (m *Mix) play(use func(*frame) error) (err error) {
	open := map[int]*wav.Reader{}
	defer func() {
		for _, r := range open {
			err = errors.Join(err, r.Close())
		}
	}()
	var out, speech, part frame
	var duck, hush ducker
	for n := range m.frames {
		clear(out[:])
		clear(speech[:])
		for i, s := range m.sounds {
			if n < s.Start || n >= s.Start+s.Frames {
				continue
			}
			if open[i] == nil {
				r, err := wav.Open(s.File)
				if err != nil {
					return err
				}
				open[i] = r
			}
			if err := open[i].Read(part[:], (s.From+n-s.Start)*len(part)); err != nil {
				return err
			}
			add(map[bool]*frame{false: &out, true: &speech}[s.Voice], &part, n-s.Start, s.Frames)
			if n == s.Start+s.Frames-1 {
				err = errors.Join(err, open[i].Close())
				delete(open, i)
			}
		}
		for i, s := range speech { // effects dip under voices
			gain := 1 - hush.follow(s[0])
			out[i] = wav.Sample{s[0] + out[i][0]*gain, s[1] + out[i][1]*gain}
		}
		if m.bedGain > 0 {
			err = errors.Join(err, m.music.loop(part[:], n*len(part)))
			m.bed(&out, &part, n, &duck)
		}
		if err = errors.Join(err, use(&out)); err != nil {
			return err
		}
	}
	return nil
}

// add mixes in frame n of a sound, with a fade at either end.
func add(out, part *frame, n, frames int) {
	for i, s := range part {
		at := n*len(part) + i
		gain := float32(min(at, frames*len(part)-1-at, cutFade)) / cutFade
		out[i][0] += s[0] * gain
		out[i][1] += s[1] * gain
	}
}

// ducker follows the stems' level: up at once, and down over a third of a second.
type ducker struct{ level, dip float32 }

// follow takes a sample, and returns the share by which other sound should dip.
func (d *ducker) follow(x float32) float32 {
	if d.level = d.level*(1-1/(0.33*wav.Rate)) + 1e-12; x*x > d.level*d.level {
		d.level = max(x, -x)
	}
	d.dip += (min(2*d.level, 0.55) - d.dip) / (0.005 * wav.Rate)
	return d.dip
}

// bed adds the music, which dips under whatever is loud and fades at the short's ends.
func (m *Mix) bed(out, music *frame, n int, d *ducker) {
	for i, s := range music {
		at := float64(n*len(music) + i)
		ends := geom.Ramp(at, 0, cutFade) * geom.Ramp(float64(m.frames*len(music))-at, 0, 0.5*wav.Rate)
		gain := m.bedGain * (1 - d.follow(out[i][0])) * float32(ends)
		out[i][0] += s[0] * gain
		out[i][1] += s[1] * gain
	}
}

// Write sends the sound as 16-bit stereo samples, at a loudness in LUFS and with its true peak under a ceiling in dBTP.
// It returns the loudness reached, which is less if there is too little sound to raise.
func (m *Mix) Write(w io.Writer, loudness, ceiling float64) (float64, error) {
	gains, reached := m.meter.master(loudness, ceiling)
	var buf []byte
	done := 0 // ticks
	return reached, m.play(func(f *frame) error {
		for samples := range slices.Chunk(f[:], tick) {
			from, step := float32(gains[done]), float32(gains[done+1]-gains[done])/tick
			for i, s := range samples {
				gain := from + step*float32(i)
				samples[i] = wav.Sample{s[0] * gain, s[1] * gain}
			}
			done++
		}
		buf = wav.Append(buf[:0], f[:])
		_, err := w.Write(buf)
		return err
	})
}
