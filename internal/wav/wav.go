// Package wav reads and writes the stems of a take: 16-bit PCM at 48 kHz.
package wav

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
)

// Rate is in samples a second.
const Rate = 48000

// Sample is the left and the right channel at one instant, from -1 to 1.
type Sample [2]float32

var le = binary.LittleEndian

// Header starts a file of the given number of samples.
func Header(samples, channels int) []byte {
	size := uint32(samples * channels * 2)
	b := le.AppendUint32([]byte("RIFF"), 36+size)
	b = le.AppendUint32(append(b, "WAVEfmt "...), 16)
	b = le.AppendUint16(le.AppendUint16(b, 1), uint16(channels))
	b = le.AppendUint32(le.AppendUint32(b, Rate), uint32(Rate*channels*2))
	b = le.AppendUint16(le.AppendUint16(b, uint16(channels*2)), 16)
	return le.AppendUint32(append(b, "data"...), size)
}

// Append encodes stereo samples, clipping what is out of range.
func Append(b []byte, samples []Sample) []byte {
	for _, s := range samples {
		for _, x := range s {
			b = le.AppendUint16(b, uint16(int16(math.Floor(float64(max(-1, min(1, x)))*32767+0.5))))
		}
	}
	return b
}

// Reader reads any stretch of a file without holding all of it.
type Reader struct {
	Samples  int
	file     *os.File
	start    int64
	channels int
	buf      []byte
}

// Open reads a file's header.
func Open(path string) (*Reader, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r := &Reader{file: f}
	if err := r.header(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), f.Close())
	}
	return r, nil
}

func (r *Reader) header() error {
	info, err := r.file.Stat()
	if err != nil {
		return err
	}
	var b [24]byte
	if _, err := r.file.ReadAt(b[:12], 0); err != nil || string(b[:4]) != "RIFF" || string(b[8:12]) != "WAVE" {
		return errors.New("not a WAV file")
	}
	for at := int64(12); ; {
		if n, _ := r.file.ReadAt(b[:], at); n < 8 {
			return errors.New("the WAV file ends before its sound")
		}
		size := int64(le.Uint32(b[4:]))
		switch string(b[:4]) {
		case "fmt ":
			r.channels = int(le.Uint16(b[10:]))
			if le.Uint32(b[12:]) != Rate || le.Uint16(b[22:]) != 16 || r.channels < 1 || r.channels > 2 {
				return errors.New("the sound is not 16-bit mono or stereo at 48 kHz")
			}
		case "data":
			if r.channels == 0 || at+8+size > info.Size() {
				return errors.New("the WAV file is cut short")
			}
			r.start, r.Samples = at+8, int(size)/(2*r.channels)
			return nil
		}
		at += 8 + size + size%2
	}
}

// Read fills out from the sample numbered from. Past the end there is silence.
func (r *Reader) Read(out []Sample, from int) error {
	clear(out)
	n, step := min(len(out), r.Samples-from), 2*r.channels
	if n <= 0 {
		return nil
	}
	if cap(r.buf) < n*step {
		r.buf = make([]byte, n*step)
	}
	b := r.buf[:n*step]
	if _, err := io.ReadFull(io.NewSectionReader(r.file, r.start+int64(from*step), int64(len(b))), b); err != nil {
		return fmt.Errorf("%s: %w", r.file.Name(), err)
	}
	for i := range out[:n] {
		out[i] = Sample{float32(int16(le.Uint16(b[i*step:]))) / 32767, float32(int16(le.Uint16(b[(i+1)*step-2:]))) / 32767}
	}
	return nil
}

// Close releases the file.
func (r *Reader) Close() error { return r.file.Close() }
