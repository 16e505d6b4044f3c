// Package wav reads and writes 16-bit PCM. A take's stems are at 48 kHz.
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

// Header starts a stem of the given number of samples.
func Header(samples, channels int) []byte { return header(samples, channels, Rate) }

func header(samples, channels, rate int) []byte {
	size := uint32(samples * channels * 2)
	b := le.AppendUint32([]byte("RIFF"), 36+size)
	b = le.AppendUint32(append(b, "WAVEfmt "...), 16)
	b = le.AppendUint16(le.AppendUint16(b, 1), uint16(channels))
	b = le.AppendUint32(le.AppendUint32(b, uint32(rate)), uint32(rate*channels*2))
	b = le.AppendUint16(le.AppendUint16(b, uint16(channels*2)), 16)
	return le.AppendUint32(append(b, "data"...), size)
}

func quantise(x float32) uint16 {
	return uint16(int16(math.Floor(float64(max(-1, min(1, x)))*32767 + 0.5)))
}

// Append encodes stereo samples, clipping what is out of range.
func Append(b []byte, samples []Sample) []byte {
	for _, s := range samples {
		b = le.AppendUint16(le.AppendUint16(b, quantise(s[0])), quantise(s[1]))
	}
	return b
}

// layout is what a file's header says.
type layout struct {
	start, size    int64
	channels, rate int
}

func readLayout(r io.ReaderAt) (l layout, err error) {
	var b [24]byte
	if _, err := r.ReadAt(b[:12], 0); err != nil || string(b[:4]) != "RIFF" || string(b[8:12]) != "WAVE" {
		return l, errors.New("not a WAV file")
	}
	for at := int64(12); ; at += 8 + l.size + l.size%2 {
		if n, _ := r.ReadAt(b[:], at); n < 8 {
			return l, errors.New("the WAV file ends before its sound")
		}
		l.start, l.size = at+8, int64(le.Uint32(b[4:]))
		switch id := string(b[:4]); {
		case id == "fmt " && le.Uint16(b[22:]) == 16:
			l.channels, l.rate = int(le.Uint16(b[10:])), int(le.Uint32(b[12:]))
		case id == "data" && (l.channels < 1 || l.channels > 2):
			return l, errors.New("the sound is not 16-bit mono or stereo")
		case id == "data":
			return l, nil
		}
	}
}

// Reader reads any stretch of a file without holding all of it.
type Reader struct {
	Samples int
	file    *os.File
	layout
	buf []byte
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
	if err == nil {
		r.layout, err = readLayout(r.file)
	}
	switch {
	case err != nil:
		return err
	case r.rate != Rate:
		return errors.New("the sound is not at 48 kHz")
	case r.start+r.size > info.Size():
		return errors.New("the WAV file is cut short")
	}
	r.Samples = int(r.size) / (2 * r.channels)
	return nil
}

// Read fills out from the sample numbered from. Before the start and past the end there is silence.
func (r *Reader) Read(out []Sample, from int) error {
	if clear(out); from < 0 {
		out, from = out[min(-from, len(out)):], 0
	}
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
