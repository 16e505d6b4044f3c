package wav

import (
	"bytes"
	"errors"
)

// Decode reads a whole 16-bit file of any rate as mono. It takes a data size
// that is too large to mean "to the end", as engines that stream write it.
func Decode(file []byte) (samples []float32, rate int, err error) {
	l, err := readLayout(bytes.NewReader(file))
	if err != nil {
		return nil, 0, err
	}
	data := file[min(l.start, int64(len(file))):]
	if l.size > 0 && l.size < int64(len(data)) {
		data = data[:l.size]
	}
	if l.rate < 8000 || l.rate > 192000 {
		return nil, 0, errors.New("the sound's rate is not from 8 to 192 kHz")
	}
	samples = make([]float32, len(data)/(2*l.channels))
	for i := range len(samples) * l.channels {
		samples[i/l.channels] += float32(int16(le.Uint16(data[2*i:]))) / float32(32767*l.channels)
	}
	return samples, l.rate, nil
}

// Encode is a whole mono file.
func Encode(samples []float32, rate int) []byte {
	return AppendMono(header(len(samples), 1, rate), samples)
}

// AppendMono encodes samples, clipping what is out of range.
func AppendMono(b []byte, samples []float32) []byte {
	for _, x := range samples {
		b = le.AppendUint16(b, quantise(x))
	}
	return b
}
