// Package poses is poses.zst, the picture of a take that the bench shot.
//
// Under zstd it holds one line of JSON (Header), and then for each frame and
// each actor the little-endian float32s of its bones (position, then
// quaternion) and its dials. The header names the bones and dials, so a file
// still opens after more of either are added.
package poses

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// Header is everything but the frames' poses.
type Header struct {
	Actors   []string  `json:"actors"`
	Bones    []string  `json:"bones"`
	Dials    []string  `json:"dials"`
	Times    []float64 `json:"times"` // game time at each frame, in seconds
	Sweeps   []Sweep   `json:"sweeps"`
	Contacts []Contact `json:"contacts"`
	Flights  []Flight  `json:"flights"` // in the order of their shots
	Reticles []Reticle `json:"reticles"`
	Company  Company   `json:"company,omitzero"`
}

// Sweep is the path of a blade through one blow.
type Sweep struct {
	Actor  int     `json:"actor"`
	Slices []Slice `json:"slices"`
}

// Slice is a blade at one instant.
type Slice struct {
	Time float64  `json:"time"`
	Hilt geom.Vec `json:"hilt"`
	Tip  geom.Vec `json:"tip"`
}

// Contact is the instant, between two frames, at which a blade or an arrow touched something.
type Contact struct {
	Frame int          `json:"frame"`
	Time  float64      `json:"time"`
	Poses []model.Pose `json:"poses"` // of every actor
}

// Film is a take's poses.
type Film struct {
	Header
	data []byte
}

const boneFloats = 7

// New starts an empty film.
func New(actors []string) *Film {
	return &Film{Header: Header{Actors: actors, Bones: model.BoneNames[:], Dials: model.DialNames[:]}}
}

// Add appends the next actor's pose.
func (f *Film) Add(p *model.Pose) {
	put := func(xs ...float64) {
		for _, x := range xs {
			f.data = binary.LittleEndian.AppendUint32(f.data, math.Float32bits(float32(x)))
		}
	}
	for _, b := range p.Bones {
		put(b.Pos.X, b.Pos.Y, b.Pos.Z, b.Rot.X, b.Rot.Y, b.Rot.Z, b.Rot.W)
	}
	put(p.Dials[:]...)
}

func (f *Film) poseBytes() int { return 4 * (len(f.Bones)*boneFloats + len(f.Dials)) }

// Pose is an actor at a frame, in the world. Frames beyond the film's ends repeat those ends.
func (f *Film) Pose(frame, actor int) (p model.Pose) {
	data := f.data[(f.clamp(frame)*len(f.Actors)+actor)*f.poseBytes():]
	next := func() float64 {
		x := math.Float32frombits(binary.LittleEndian.Uint32(data))
		data = data[4:]
		return float64(x)
	}
	for _, name := range f.Bones {
		frame := geom.Frame{Pos: geom.V(next(), next(), next()), Rot: geom.Quat{X: next(), Y: next(), Z: next(), W: next()}}
		if b := model.Bone(name); b >= 0 {
			p.Bones[b] = frame
		}
	}
	for _, name := range f.Dials {
		if d, x := slices.Index(model.DialNames[:], name), next(); d >= 0 {
			p.Dials[d] = x
		}
	}
	return p
}

// Time is the game time at a frame.
func (f *Film) Time(frame int) float64 { return f.Times[f.clamp(frame)] }

func (f *Film) clamp(frame int) int { return min(max(frame, 0), len(f.Times)-1) }

// Encode returns the file's bytes.
func (f *Film) Encode() ([]byte, error) {
	head, err := json.Marshal(f.Header)
	if err != nil {
		return nil, err
	}
	enc, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		return nil, err
	}
	return enc.EncodeAll(slices.Concat(head, []byte("\n"), f.data), nil), nil
}

// Decode is the inverse of Encode.
func Decode(file []byte) (*Film, error) {
	dec, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(1<<29))
	if err != nil {
		return nil, err
	}
	defer dec.Close()
	if file, err = dec.DecodeAll(file, nil); err != nil {
		return nil, err
	}
	f := &Film{}
	var head []byte
	head, f.data, _ = bytes.Cut(file, []byte("\n"))
	if err := json.Unmarshal(head, &f.Header); err != nil {
		return nil, err
	}
	if want := len(f.Times) * len(f.Actors) * f.poseBytes(); want == 0 || want != len(f.data) {
		return nil, fmt.Errorf("%d bytes of poses where %d were promised", len(f.data), want)
	}
	nobody := func(actor int) bool { return actor < 0 || actor >= len(f.Actors) }
	if slices.ContainsFunc(f.Sweeps, func(s Sweep) bool { return nobody(s.Actor) }) ||
		slices.ContainsFunc(f.Flights, func(a Flight) bool { return nobody(a.Archer) || a.In >= len(f.Actors) }) {
		return nil, errors.New("a sweep or a flight belongs to nobody")
	}
	return f, f.Company.check(len(f.Actors))
}
