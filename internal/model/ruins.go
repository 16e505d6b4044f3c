package model

import (
	"cmp"
	"math"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/luck"
)

func boxAt(p Placed, middle, size geom.Vec) geom.Box {
	return geom.Box{Frame: geom.Frame{Pos: p.Frame.Point(middle.Scale(p.Size)), Rot: p.Frame.Rot}, Half: size.Scale(p.Size / 2)}
}

// A parapet is a wall of sandstone that is whole.
func parapetSize(p Placed) (length, height, thick float64) {
	return p.length(3), p.height(1.45), cmp.Or(float64(p.Width), 0.5)
}

func parapetSolid(p Placed) geom.Shape { return block(parapetSize(p))(p) }

func (m *Mesh) parapet(p Placed, k *luck.Key) {
	length, height, thick := parapetSize(p)
	m.ashlar(length, height, thick, k)
	m.mirror(func(int) {
		m.group(func() { m.creeper(v(k.Next(-0.4, 0.4)*length, height, thick/2), 0.6*height, 0.25, k) }).turn(180*math.Round(k.Next(0, 1)), 0, 0)
	})
}

// stubs are the upright slices of a broken wall, which falls away towards its left end.
func stubs(p Placed, each func(x, width, height, thick float64)) {
	length, height := p.length(4), p.height(3.2)
	n := geom.Clamp(math.Round(length/0.9), 2, 6)
	for i := 0.0; i < n; i++ {
		fallen := math.Pow(i/(n-1), 1.6)*0.7 + 0.09*math.Mod(i, 2)
		each(length*((i+0.5)/n-0.5), length/n, max(0.36*math.Round(height*(1-fallen)/0.36), 0.36), cmp.Or(float64(p.Width), 0.6))
	}
}

func brokenSolid(p Placed) geom.Shape {
	var parts geom.Union
	stubs(p, func(x, width, height, thick float64) {
		parts = append(parts, boxAt(p, v(x, height/2, 0), v(width, height, thick)))
	})
	return parts
}

func (m *Mesh) brokenWall(p Placed, k *luck.Key) {
	stubs(p, func(x, width, height, thick float64) {
		m.ashlar(width+0.02, height, thick, k).move(x, 0, 0)
		for _, yaw := range []float64{0, 180} {
			if k.Next(0, 1) < 0.4 {
				m.group(func() { m.creeper(v(0, height, thick/2), height*k.Next(0.4, 0.8), 0.3, k) }).turn(yaw, 0, 0).move(x, 0, 0)
			}
		}
	})
}

// An arch's width is that of its opening, and its height that of its piers.
const archPier, archThick = 0.7, 0.8

func archSize(p Placed) (half, height float64) {
	return cmp.Or(float64(p.Width), 1.9) / 2, p.height(2.2)
}

func archSolid(p Placed) geom.Shape {
	half, height := archSize(p)
	pier := v(archPier, height+0.7*half, archThick)
	return geom.Union{boxAt(p, v(half+archPier/2, pier.Y/2, 0), pier), boxAt(p, v(-half-archPier/2, pier.Y/2, 0), pier),
		boxAt(p, v(0, height+half+0.2, 0), v(2*half+0.4, 0.7, archThick))}
}

func (m *Mesh) arch(p Placed, k *luck.Key) {
	const stones = 9
	half, height := archSize(p)
	m.mirror(func(int) {
		m.ashlar(archPier, height-0.16, archThick, k).move(half+archPier/2, 0, 0)
		m.box(archPier+0.12, 0.16, archThick+0.12, sandstone.Shade(1.08)).move(half+archPier/2, height-0.08, 0)
	})
	for i := range stones {
		deep, thick := 0.58+k.Next(0, 0.1), archThick-0.06
		if i == stones/2 {
			deep, thick = 0.82, archThick+0.08
		}
		wide := func(r float64) float64 { return (r*math.Tan(math.Pi/2/stones) - 0.008) * math.Sqrt2 }
		m.loft(4, ring{y: half, rx: wide(half), rz: thick / math.Sqrt2, color: weathered(k)}, ring{y: half + deep, rx: wide(half + deep), rz: thick / math.Sqrt2}).
			turn(0, 0, 180*(float64(i)+0.5)/stones-90).move(0, height, 0)
	}
	for _, yaw := range []float64{0, 180} {
		m.group(func() { m.creeper(v(half+0.35, height+0.6*half, archThick/2+0.04), height, 0.26, k) }).turn(yaw, 0, 0)
	}
}

func pillarSolid(p Placed) geom.Shape { return column(0.42, p.height(3.4))(p) }

// pillar keeps its capital if it is 3 m tall, and is otherwise snapped off.
func (m *Mesh) pillar(p Placed, k *luck.Key) {
	height := p.height(3.4)
	m.loft(8, ring{y: -0.3, rx: 0.48, color: weathered(k).Mix(moss, 0.25)}, ring{y: 0.2, rx: 0.48}, ring{y: 0.3, rx: 0.38})
	drums := math.Ceil(height / 0.75)
	for i := 0.0; i < drums; i++ {
		top := height * (i + 1) / drums
		m.loft(12, ring{y: height * i / drums, rx: 0.37 - 0.012*i, color: weathered(k).Shade(1.05)}, ring{y: top - 0.02, rx: 0.36 - 0.012*i}).
			warp(func(q geom.Vec) geom.Vec {
				if height < 3 && q.Y > height-0.03 {
					q.Y += 0.5*q.X - 0.18
				}
				return q
			}).turn(k.Next(0, 360), 0, 0)
	}
	if height >= 3 {
		m.loft(8, ring{y: height - 0.4, rx: 0.32, color: sandstone}, ring{y: height - 0.18, rx: 0.5})
		m.box(0.95, 0.2, 0.95, weathered(k)).move(0, height-0.09, 0)
	}
}

func (m *Mesh) rubble(_ Placed, k *luck.Key) {
	for range 3 {
		s := k.Next(0.12, 0.3)
		m.box(1.5*s, 0.7*s, s, weathered(k).Mix(moss, k.Next(0, 0.25))).roughen(k, 0.02).
			turn(k.Next(0, 180), k.Next(-15, 15), k.Next(-15, 15)).move(k.Next(-0.45, 0.45), 0.1*s, k.Next(-0.45, 0.45))
	}
}

// paving is worn flagstones, with more of them missing towards its edge.
func (m *Mesh) paving(p Placed, k *luck.Key) {
	const side = 0.72
	length, width := p.length(6), cmp.Or(float64(p.Width), 6)
	for row, z := 0.0, side/2-width/2; z < width/2; row, z = row+1, z+side {
		for x := side/2*(1+math.Mod(row, 2)) - length/2; x < length/2; x += side {
			if edge := max(math.Abs(x)/length, math.Abs(z)/width) * 2; k.Next(0, 1) < 0.93-0.75*geom.Smooth(edge, 0.55, 1) {
				m.box(side-k.Next(0.04, 0.1), 0.2, side-k.Next(0.04, 0.1), weathered(k).Shade(0.9)).turn(k.Next(-3, 3), 0, 0).move(x, k.Next(0.006, 0.014)-0.1, z)
			}
		}
	}
}

// A terrace is a block whose front can be climbed, and whose top can be walked on.
func terraceSize(p Placed) (length, height, deep float64) {
	return p.length(5), p.height(4), cmp.Or(float64(p.Width), 4)
}

func terraceSolid(p Placed) geom.Shape { return block(terraceSize(p))(p) }

func (m *Mesh) terrace(p Placed, k *luck.Key) {
	const skin = 0.5
	length, height, deep := terraceSize(p)
	m.box(length-0.3, height-0.03, deep-0.3, moss.Mix(sandstone, 0.4)).move(0, height/2-0.03, 0)
	m.group(func() {
		m.paving(Placed{Prop: Prop{Length: conf.Length(length - 2*skin), Width: conf.Length(deep - 2*skin)}}, k)
	}).move(0, height-0.014, 0)
	for _, yaw := range []float64{0, 180} {
		m.ashlar(length, height, skin, k).move(0, 0, (deep-skin)/2).turn(yaw, 0, 0)
		m.ashlar(max(deep-2*skin, 0.1), height, skin, k).move(0, 0, (length-skin)/2).turn(yaw+90, 0, 0)
	}
	for y := 0.62; y < height-0.2; y += 0.54 { // the pale ledges that tell a player where he can climb
		for x := k.Next(0.35, 0.8) - length/2; x < length/2-0.3; x += k.Next(0.8, 1.4) {
			m.box(k.Next(0.26, 0.42), 0.07, 0.16, 0xfff6e0).roughen(k, 0.01).move(x, y+k.Next(-0.05, 0.05), deep/2)
		}
	}
	m.mirror(func(int) { m.creeper(v(length/2-0.35, height, deep/2), height*k.Next(0.6, 0.9), 0.38, k) })
}

// banner is a long flag on a pole.
func (m *Mesh) banner(p Placed, _ *luck.Key) {
	const cloth Color = 0xd9463e
	height := p.height(3.6)
	m.rod(6, v(0, -0.3, 0), v(0, height, 0), 0.06, 0.04, bark)
	m.rod(5, v(-0.5, height-0.25, 0.06), v(0.5, height-0.25, 0.06), 0.03, 0.03, bark)
	m.ball(6, 0.08, 0.11, 0.08, gold).move(0, height, 0).finish(Metal)
	m.loft(4, ring{y: height - 0.25, rx: 0.6, rz: 0.02, z: 0.09, color: cloth}, ring{y: height - 1.5, rx: 0.6, rz: 0.02, z: 0.13, color: gold},
		ring{y: height - 1.6, rx: 0.6, rz: 0.02, z: 0.13, color: cloth}, ring{y: height - 2, z: 0.1})
	m.box(0.3, 0.3, 0.06, gold).turn(0, 0, 45).move(0, height-0.85, 0.11)
}
