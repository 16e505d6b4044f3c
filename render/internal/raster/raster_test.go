package raster

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

const w, h = 540, 480

var field = sync.OnceValue(func() *Scenery {
	stage := model.DefaultStage()
	stage.Props = []model.Prop{{Is: "wall", At: conf.Spot{1.2, 0}, Facing: 90}, {Is: "pine", At: conf.Spot{6, 4}}}
	return NewScenery(model.NewSet(stage))
})

func picture(camera cut.Camera, add func(*Layer)) (pixels []yuv.Pixel) {
	var b Backdrop
	var l Layer
	b.Draw(field(), camera, w, h)
	l.Reset(&b)
	add(&l)
	for band := range b.Bands() {
		pixels = append(pixels, l.Band(band)...)
	}
	return pixels
}

func luma(p yuv.Pixel) float64 { return float64(p >> 8 & 255) }

func TestRedrawingOnlyDirtyTilesMissesNothing(t *testing.T) {
	figure := model.NewFigure(model.DefaultLook(), model.Arms{Shape: "sword", Length: 0.9})
	var at []geom.Vec
	for _, v := range figure.Mesh.Verts {
		at = append(at, v.Pos)
	}
	for _, eye := range []geom.Vec{geom.V(-4, 1.5, 0), geom.V(-1, 4, 4), geom.V(0.3, 0.5, -1.5)} {
		camera := cut.Camera{Eye: eye, Target: geom.V(0, 0.8, 0), Focal: 1200}
		quick := picture(camera, func(l *Layer) { l.Add(figure.Mesh, at, Tint{}) })
		full := picture(camera, func(l *Layer) {
			l.Add(figure.Mesh, at, Tint{})
			for i := range l.dirty {
				l.dirty[i] = true
			}
		})
		wrong := 0
		for i := range full {
			if math.Abs(luma(full[i])-luma(quick[i])) > 8 {
				wrong++
			}
		}
		if wrong > 20 || slices.Equal(quick, picture(camera, func(*Layer) {})) {
			t.Errorf("from %v, %d pixels differ from a full redraw", eye, wrong)
		}
	}
}

// The share of each pixel that a triangle covers is known from sampling it finely.
func TestEdgesAreSmoothedToTheirTrueCoverage(t *testing.T) {
	camera := cut.Camera{Eye: geom.V(0, 500, 0), Target: geom.V(0, 501, 1), Focal: 1000}
	v := newView(camera, w, h)
	flat := []geom.Vec{geom.V(-0.9, -0.8, 2), geom.V(0.13, 0.85, 2), geom.V(0.95, -0.55, 2)}
	var at []geom.Vec
	var o [3]corner
	for i, p := range flat {
		at, o[i] = append(at, v.eye.Step(v.right, p.X).Step(v.down, p.Y).Step(v.ahead, p.Z)), v.place(p)
	}
	mesh := &model.Mesh{Verts: make([]model.Vertex, 3), Faces: []model.Face{{V: [3]int32{0, 1, 2}, Finish: model.Glow}}}
	sky, drawn := picture(camera, func(*Layer) {}), picture(camera, func(l *Layer) { l.Add(mesh, at, Tint{}) })

	inside := func(x, y float32) bool {
		for i, a := range o {
			if b := o[(i+1)%3]; (b.x-a.x)*(y-a.y) > (b.y-a.y)*(x-a.x) {
				return false
			}
		}
		return true
	}
	var off, edges float64
	for i := range drawn {
		x, y, covered := float32(i%w), float32(i/w), 0.0
		if inside(x-1, y-1) == inside(x+1, y+1) && inside(x-1, y+1) == inside(x+1, y-1) {
			continue
		}
		for s := range 256 {
			if inside(x+(float32(s%16)-7.5)/16, y+(float32(s/16)-7.5)/16) {
				covered += 1.0 / 256
			}
		}
		if covered > 0 && covered < 1 {
			off, edges = off+math.Abs((luma(sky[i])-luma(drawn[i]))/(luma(sky[i])-16)-covered), edges+1
		}
	}
	if edges < 1000 || off/edges > 0.04 { // with no smoothing it is 0.2
		t.Errorf("over %g pixels on an edge, coverage is off by %.3f on average", edges, off/edges)
	}
}

func TestTheGroundHasNoCracks(t *testing.T) {
	for yaw := 0.0; yaw < 6; yaw += 0.7 {
		var b Backdrop
		eye := geom.V(-3, 1.2, 0.3)
		b.Draw(field(), cut.Camera{Eye: eye, Target: eye.Add(geom.Heading(yaw)).Step(geom.Up, -0.7), Focal: 1000}, w, h)
		if i := slices.Index(b.keys, 0); i >= 0 {
			t.Errorf("at yaw %.1f the sky shows through at (%d, %d)", yaw, i%w, i/w)
		}
	}
}
