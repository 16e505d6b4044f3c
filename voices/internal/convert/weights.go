// Package convert turns published safetensors weights into the files that llama.cpp and whisper.cpp read.
package convert

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/x448/float16"
)

var le = binary.LittleEndian

type tensor struct {
	Dtype   string
	Shape   []int
	Offsets [2]int64 `json:"data_offsets"`
}

// weights is an open model.safetensors.
type weights struct {
	file    *os.File
	start   int64
	tensors map[string]tensor
}

func openWeights(dir string) (*weights, error) {
	f, err := os.Open(filepath.Join(dir, "model.safetensors"))
	if err != nil {
		return nil, err
	}
	var size int64
	w := &weights{file: f}
	if err := errors.Join(binary.Read(f, le, &size), json.NewDecoder(f).Decode(&w.tensors)); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", f.Name(), err), f.Close())
	}
	delete(w.tensors, "__metadata__")
	w.start = 8 + size
	return w, nil
}

func (w *weights) names() []string { return slices.Sorted(maps.Keys(w.tensors)) }

func (w *weights) values(name string) ([]float32, error) {
	t := w.tensors[name]
	raw := make([]byte, max(t.Offsets[1]-t.Offsets[0], 0))
	if _, err := w.file.ReadAt(raw, w.start+t.Offsets[0]); err != nil {
		return nil, fmt.Errorf("reading %s: %w", name, err)
	}
	size, read := 2, func(b []byte) float32 { return math.Float32frombits(uint32(le.Uint16(b)) << 16) }
	switch t.Dtype {
	case "BF16":
	case "F16":
		read = func(b []byte) float32 { return float16.Frombits(le.Uint16(b)).Float32() }
	case "F32":
		size, read = 4, func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }
	default:
		return nil, fmt.Errorf("%s is of the type %s, which cannot be converted", name, t.Dtype)
	}
	out := make([]float32, len(raw)/size)
	for i := range out {
		out[i] = read(raw[i*size:])
	}
	return out, nil
}

func readJSON(dir, name string, into any) error {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	return err
}

// output is a file that remembers its first error until it is closed.
type output struct {
	*bufio.Writer
	file *os.File
	size int
}

func create(path string) (*output, error) {
	f, err := os.Create(path)
	return &output{Writer: bufio.NewWriterSize(f, 1<<20), file: f}, err
}

// put writes fixed-size values, and slices of them.
func (o *output) put(values ...any) {
	for _, v := range values {
		o.size += binary.Size(v)
		_ = binary.Write(o, le, v) // the buffer keeps the error for close
	}
}

func (o *output) close() error { return errors.Join(o.Flush(), o.file.Close()) }

func halves(values []float32) []uint16 {
	out := make([]uint16, len(values))
	for i, x := range values {
		out[i] = float16.Fromfloat32(x).Bits()
	}
	return out
}
