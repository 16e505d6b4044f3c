package scene

import (
	"math"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/luck"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/raster"
)

// The light of the spell that kills, and of the one that raises.
const deathLight, riseLight model.Color = 0x58c8ff, 0x4dff9a

// spell is a stage of a spell at one frame.
type spell struct {
	kind           string
	caster, target int
	age, share     float64 // seconds since it began, and how much of it is over
	level          float64 // from 0 at its ends to 1
	color          model.Color
}

func spellAt(f *footage.Footage, e take.Event, frame int) (sp spell, lit bool) {
	if e.Type != "spell" {
		return sp, false
	}
	from, now, end := float64(e.Frame), float64(frame), e.Number("end")
	sp = spell{kind: e.Text("kind"), caster: f.Index(e.Text("actor")), target: f.Index(e.Text("target")), color: riseLight,
		age: (now - from) / take.FPS, share: geom.Ramp(now, from, end), level: geom.Ramp(now, end, end-5)}
	switch sp.kind {
	case "gather":
		sp.level, sp.color = sp.share, deathLight
	case "bolt":
		sp.level, sp.color = sp.level*(0.85+0.15*math.Sin(9*sp.age)), deathLight
	case "summon":
		sp.level = geom.Smooth(sp.share, 0, 0.25) * geom.Smooth(sp.share, 1, 0.75)
	case "flare":
		sp.level = geom.Ramp(sp.share, -0.04, 0.12) * geom.Smooth(sp.share, 1, 0.25)
	}
	return sp, from <= now && now < end && sp.caster >= 0 && sp.target >= 0
}

// tint is the light that the spell throws on an actor.
func (sp spell) tint(actor int) raster.Tint {
	amount := 0.12
	if actor == sp.target {
		amount = map[string]float64{"gather": 0.06, "bolt": 0.45, "summon": 0.2, "flare": 1}[sp.kind]
	}
	return raster.Tint{Color: sp.color, Amount: amount * sp.level}
}

func (s *Scene) spell(f *footage.Footage, sp spell, frame int) {
	tip, chest := f.Spot(frame, sp.caster, "tip"), f.Spot(frame, sp.target, "chest")
	floor := func(actor int) geom.Vec { return f.Set.Drop(f.Spot(frame, actor, "pelvis")).Step(geom.Up, 0.03) }
	flicker := luck.Key(frame / 2)
	switch sp.kind {
	case "gather":
		s.glow(tip, 0.2+0.55*sp.level, 0.4+0.6*sp.level, sp.color)
		s.pool(floor(sp.caster), 1.8, 0.35*sp.level, sp.color)
		key := luck.Key(1)
		for range 26 { // motes that fall into the staff
			from, left := geom.V(key.Normal(), key.Normal(), key.Normal()).Unit(), 1-math.Mod(1.5*sp.age+key.Next(0, 1), 1)
			s.Layer.Line(raster.Ink{Color: sp.color.Mix(0xffffff, 0.6)}, raster.Point{At: tip.Step(from, 1.2*left+0.2)},
				raster.Point{At: tip.Step(from, 1.2*left), Alpha: geom.Ramp(left, 1, 0.6) * geom.Ramp(sp.share, 0, 0.2)}, 0.016)
		}
	case "bolt":
		s.pool(floor(sp.target).Lerp(floor(sp.caster), 0.3), 2.6, 0.5*sp.level, sp.color)
		s.glow(tip, 0.7, sp.level, sp.color)
		s.glow(chest, 0.85, 0.7*sp.level, sp.color)
		s.lightning(tip, chest, 0.04, sp, &flicker)
		for _, part := range []string{"face", "left-hand", "right-hand", "left-shin", "right-foot"} {
			s.lightning([]geom.Vec{tip, chest}[int(flicker.Next(0.3, 2))], f.Spot(frame, sp.target, part), 0.014, sp, &flicker)
		}
	case "summon":
		s.glow(tip, 0.5, sp.level, sp.color)
		s.pool(floor(sp.target), 2, 0.55*sp.level, sp.color)
		s.circle(floor(sp.target), sp)
	case "flare":
		s.glow(chest, 1+2.2*sp.level, 1.3*sp.level, sp.color)
		s.star(chest, 0.8+1.4*sp.share, 0.5*sp.level, sp.color, 7)
	}
}

// disc is opaque in the middle and clear at the rim, in the plane of two axes.
func (s *Scene) disc(ink raster.Ink, at, x, y geom.Vec, radius, alpha float64) {
	const sides = 20
	rim := func(i int) raster.Point {
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / sides)
		return raster.Point{At: at.Step(x, cos*radius).Step(y, sin*radius)}
	}
	for i := range sides {
		s.Layer.Veil(ink, raster.Point{At: at, Alpha: alpha}, rim(i), rim(i+1))
	}
}

// glow is a light in the air, white at its heart.
func (s *Scene) glow(at geom.Vec, radius, alpha float64, c model.Color) {
	right, up := s.Layer.Axes()
	s.disc(raster.Ink{Color: c, Lift: radius + 0.3}, at, right, up, radius, 0.7*alpha)
	s.disc(raster.Ink{Color: 0xffffff, Lift: radius + 0.3}, at, right, up, 0.36*radius, 1.5*alpha)
}

// pool is light on the ground.
func (s *Scene) pool(at geom.Vec, radius, alpha float64, c model.Color) {
	s.disc(raster.Ink{Color: c}, at, geom.Left, geom.Ahead, radius, alpha)
}

func (s *Scene) lightning(from, to geom.Vec, width float64, sp spell, key *luck.Key) {
	const kinks = 8
	last := raster.Point{At: from, Alpha: sp.level}
	for i := 1.0; i <= kinks; i++ {
		stray := 0.07 * from.Dist(to) * math.Sin(math.Pi*i/kinks)
		next := raster.Point{At: from.Lerp(to, i/kinks).Step(geom.V(key.Normal(), key.Normal(), key.Normal()), stray), Alpha: sp.level}
		s.Layer.Line(raster.Ink{Color: sp.color, Lift: 0.3}, raster.Point{At: last.At, Alpha: 0.5 * sp.level}, raster.Point{At: next.At, Alpha: 0.5 * sp.level}, 2.6*width)
		s.Layer.Line(raster.Ink{Color: 0xffffff, Lift: 0.3}, last, next, width)
		last = next
	}
}

// circle is a turning ring on the ground, with a curtain of light and motes that rise from it.
func (s *Scene) circle(at geom.Vec, sp spell) {
	const sides, radius = 30, 1.05
	ink, bright := raster.Ink{Color: sp.color}, raster.Ink{Color: sp.color.Mix(0xffffff, 0.6)}
	on := func(i int, height, alpha float64) raster.Point {
		return raster.Point{At: at.Step(geom.Heading(float64(i)*2*math.Pi/sides+sp.age), radius).Step(geom.Up, height), Alpha: alpha * sp.level}
	}
	key := luck.Key(2)
	for i := range sides {
		s.Layer.Line(bright, on(i, 0, 1), on(i+1, 0, 1), 0.035)
		s.Layer.Veil(ink, on(i, 0, 0.4), on(i+1, 0, 0.4), on(i+1, 0.8, 0))
		s.Layer.Veil(ink, on(i, 0, 0.4), on(i+1, 0.8, 0), on(i, 0.8, 0))
		up := math.Mod(0.7*sp.age+key.Next(0, 1), 1)
		mote := at.Step(geom.Heading(key.Next(0, 2*math.Pi)+sp.age), key.Next(0.2, radius)).Step(geom.Up, 2.2*up)
		s.Layer.Line(bright, raster.Point{At: mote}, raster.Point{At: mote.Step(geom.Up, 0.18), Alpha: sp.level * (1 - up)}, 0.02)
	}
}
