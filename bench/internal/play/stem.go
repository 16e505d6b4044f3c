package play

import (
	"errors"
	"io"
	"os"

	"github.com/shortsbench/shorts/internal/wav"
)

// mostHeld is how many bytes of a stem stay in memory: some ten seconds.
const mostHeld = 2 << 20

// stem is sound as it is recorded. A long one spills into a nameless file, so that its length costs no memory.
type stem struct {
	held    []byte
	spilled *os.File
	err     error // told when it is saved
}

// room returns what is held, for the next frame's samples to be appended.
func (s *stem) room() []byte {
	const frame = 1 << 13
	if s.held == nil {
		return make([]byte, 0, mostHeld+frame)
	}
	if len(s.held) < mostHeld {
		return s.held
	}
	if s.spilled == nil && s.err == nil {
		if s.spilled, s.err = os.CreateTemp("", "shorts-stem"); s.err == nil {
			_ = os.Remove(s.spilled.Name()) // Windows refuses this until the file is closed
		}
	}
	if s.err == nil {
		_, s.err = s.spilled.Write(s.held)
	}
	return s.held[:0]
}

// save writes a WAV file, with silence after what was recorded. The stem is then spent.
func (s *stem) save(path string, samples, channels int) error {
	if s.spilled != nil {
		defer os.Remove(s.spilled.Name())
		defer s.spilled.Close()
	}
	if s.err != nil {
		return s.err
	}
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	header := wav.Header(samples, channels)
	_, err = f.Write(header)
	if s.spilled != nil && err == nil {
		if _, err = s.spilled.Seek(0, io.SeekStart); err == nil {
			_, err = io.Copy(f, s.spilled)
		}
	}
	if err == nil {
		_, err = f.Write(s.held)
	}
	return errors.Join(err, f.Truncate(int64(len(header)+2*samples*channels)), f.Close())
}
