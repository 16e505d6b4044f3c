package cut

import (
	"math"
	"path/filepath"

	"github.com/shortsbench/shorts/bench/take"
)

// How a video meets a pane of another shape. It is never stretched.
const (
	Fill  = "fill"  // it covers the pane, and loses its sides or its top and bottom
	Whole = "whole" // all of it shows, over a blurred copy
)

// Video is a take's video or image, and how it is fitted into a pane. It holds all that the pane's pixels depend on.
type Video struct {
	take.Video     // with an absolute File
	Frames     int // later frames repeat the last
	// Crop is the part that may show, and Focus the point to keep in the middle, in the picture's pixels.
	Crop  Rect
	Focus Point
	Fit   string // Fill, Whole, or "" for whichever suits the pane
}

// VideoOf is all of a take's video, or nil for a take with poses.
func VideoOf(t *take.Take) *Video {
	if t.Video == nil {
		return nil
	}
	v := &Video{Video: *t.Video, Frames: t.Frames, Crop: Rect{X1: float64(t.Video.Width), Y1: float64(t.Video.Height)}}
	if v.Focus = v.Crop.Middle(); !filepath.IsAbs(v.File) {
		v.File = t.Path(v.File)
	}
	return v
}

// Place is the part of the picture that shows in a pane, and where it stands on screen.
func (v *Video) Place(pane Rect) (part, at Rect) {
	across, down := pane.W()/v.Crop.W(), pane.H()/v.Crop.H()
	// Left to itself, a video fills the pane if that keeps most of it. What the author cropped or drew is kept nearly whole.
	least := 0.6
	if v.Still || v.Crop.Area() < float64(v.Width*v.Height) {
		least = 0.95
	}
	if scale := min(across, down); v.Fit == Whole || v.Fit == "" && scale/max(across, down) < least {
		return v.Crop, Around(pane.Middle(), v.Crop.W()*scale, v.Crop.H()*scale)
	}
	w, h := pane.W()/max(across, down), pane.H()/max(across, down)
	room := Around(v.Crop.Middle(), math.Abs(v.Crop.W()-w), math.Abs(v.Crop.H()-h))
	return Around(room.Clamp(v.Focus), w, h), pane
}

// Project finds in a pane a point that is given as shares of the picture's width and height.
func (v *Video) Project(p Point, pane Rect) Point {
	part, at := v.Place(pane)
	scale := at.W() / part.W()
	return Point{at.X0 + (p.X*float64(v.Width)-part.X0)*scale, at.Y0 + (p.Y*float64(v.Height)-part.Y0)*scale}
}
