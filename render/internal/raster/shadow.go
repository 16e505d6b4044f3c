package raster

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
)

const (
	nothing   = -1e9
	blockBits = 3 // a block is 8 texels square
)

// shadowMap is how near the sun the topmost caster is, over a rectangle of the
// sun's space. Only faces that look away from the sun are drawn into it, so a
// lit face never shades itself.
type shadowMap struct {
	x0, y0, scale float32 // texel = (space - origin) × scale
	w, h          int
	heights       []float32
	blocks        []float32 // the most of each block, and of the texels round it that a sample reads
	rows          [][2]int32
}

// reset covers a rectangle with texels of a size. They lie on a grid that is
// fixed in the world, so a shadow does not shimmer as its caster moves.
func (m *shadowMap) reset(lo, hi geom.Vec, texel float64) {
	const margin, block = 4, 1 << blockBits
	x0, y0 := math.Floor(lo.X/texel)-margin, math.Floor(lo.Y/texel)-margin
	m.x0, m.y0, m.scale = float32(x0*texel), float32(y0*texel), float32(1/texel)
	m.w, m.h = (int(hi.X/texel-x0)+margin+block)&^(block-1), (int(hi.Y/texel-y0)+margin+block)&^(block-1)
	m.heights, m.blocks = emptied(m.heights, m.w*m.h), emptied(m.blocks, m.w*m.h/block/block)
	if len(m.rows) < m.h {
		m.rows = make([][2]int32, m.h)
	}
}

func emptied(s []float32, n int) []float32 {
	if cap(s) < n {
		s = make([]float32, n, n+n/8)
	}
	s = s[:n]
	s[0] = nothing
	for done := 1; done < n; done *= 2 {
		copy(s[done:], s[:done])
	}
	return s
}

func (m *shadowMap) corner(p geom.Vec) corner {
	return corner{x: (float32(p.X) - m.x0) * m.scale, y: (float32(p.Y) - m.y0) * m.scale}
}

// cast draws a face, given in the sun's space, if it looks away from the sun.
func (m *shadowMap) cast(a, b, c geom.Vec) {
	n := b.Sub(a).Cross(c.Sub(a))
	if n.Z >= -1e-12 {
		return
	}
	ca, cb, cc := m.corner(a), m.corner(b), m.corner(c)
	o := newOutline(&ca, &cb, &cc)
	top, spans := o.spans(0, m.h, m.w, m.rows)
	dx, dy := float32(-n.X/n.Z)/m.scale, float32(-n.Y/n.Z)/m.scale
	highest := float32(max(a.Z, b.Z, c.Z))
	left, right := int32(m.w), int32(0)
	for i, s := range spans {
		if s[0] >= s[1] {
			continue
		}
		left, right = min(left, s[0]), max(right, s[1])
		z := float32(a.Z) + dx*(float32(s[0])-ca.x) + dy*(float32(top+i)-ca.y)
		row := m.heights[(top+i)*m.w:][s[0]:s[1]]
		for x, was := range row {
			if z > was && z <= highest+1e-3 {
				row[x] = z
			}
			z += dx
		}
	}
	for y := max(top-2, 0) >> blockBits; left < right && y <= min(top+len(spans)+1, m.h-1)>>blockBits; y++ {
		for x := max(int(left)-2, 0) >> blockBits; x <= min(int(right)+1, m.w-1)>>blockBits; x++ {
			if block := &m.blocks[y*(m.w>>blockBits)+x]; highest > *block {
				*block = highest
			}
		}
	}
}

// holds says whether a rectangle of the sun's space is wholly on the map.
func (m *shadowMap) holds(lo, hi geom.Vec) bool {
	a, b := m.corner(lo), m.corner(hi)
	return a.x > 4 && a.y > 4 && b.x < float32(m.w-4) && b.y < float32(m.h-4)
}

// over says whether any caster may be nearer the sun than a box's lowest point, which the map holds.
func (m *shadowMap) over(lo, hi geom.Vec) bool {
	a, b := m.corner(lo), m.corner(hi)
	for y := int(a.y-2) >> blockBits; y <= int(b.y+2)>>blockBits; y++ {
		for x := int(a.x-2) >> blockBits; x <= int(b.x+2)>>blockBits; x++ {
			if m.blocks[y*(m.w>>blockBits)+x] > float32(lo.Z) {
				return true
			}
		}
	}
	return false
}

// sun is how much of the sun, from 0 to 1, reaches a point of a face with a normal.
func (m *shadowMap) sun(px, py, pz float32, normal *[3]float32) float32 {
	const lift = 1.2 // texels by which a sample is lifted off its face
	x, y := (px-m.x0)*m.scale+lift*normal[0]+0.5, (py-m.y0)*m.scale+lift*normal[1]+0.5
	if !(x >= 1 && y >= 1 && x < float32(m.w-1) && y < float32(m.h-1)) {
		return 1
	}
	i, j, z := int(x), int(y), pz+lift*normal[2]/m.scale
	if m.blocks[j>>blockBits*(m.w>>blockBits)+i>>blockBits] <= z {
		return 1
	}
	// A quadratic B-spline over three texels each way.
	fx, fy := x-float32(i), y-float32(j)
	left, right, above, below := (1-fx)*(1-fx)/2, fx*fx/2, (1-fy)*(1-fy)/2, fy*fy/2
	row := func(at int) (open float32) {
		r := m.heights[at-1 : at+2 : at+2]
		if r[0] <= z {
			open = left
		}
		if r[1] <= z {
			open += 1 - left - right
		}
		if r[2] <= z {
			open += right
		}
		return open
	}
	at := j*m.w + i
	return row(at-m.w)*above + row(at)*(1-above-below) + row(at+m.w)*below
}
