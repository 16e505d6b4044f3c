package model

import (
	"slices"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/geom"
)

// Look is what a cast member looks like. A beast uses skin, hair (its back), trim (its belly) and eyes.
type Look struct {
	Body      string     `json:"body" among:"human wolf molerat"`
	Build     float64    `json:"build" range:"0.8 1.3"` // width of the trunk
	Skin      Color      `json:"skin"`
	Hair      Color      `json:"hair"`
	Eyes      Color      `json:"eyes"`
	Top       Color      `json:"top"`
	Trim      Color      `json:"trim"`
	Sleeves   Color      `json:"sleeves"`
	Legs      Color      `json:"legs"`
	Leather   Color      `json:"leather"`
	Metal     Color      `json:"metal"`
	Hairstyle string     `json:"hairstyle" among:"bald short tail"`
	Beard     string     `json:"beard" among:"none goatee full long"`
	Brows     conf.Angle `json:"brows" range:"-30 30"` // a frown is positive
	Wears     []Garment  `json:"wears"`
	Skeletal  bool       `json:"skeletal,omitempty"` // a human who is only bones, in the colour of its skin
}

// DefaultLook is what a cast member's file starts from.
func DefaultLook() Look {
	return Look{Body: "human", Build: 1, Skin: 0xf0b990, Hair: 0x6b4428, Eyes: 0x3a2a20, Top: 0x8a9a5b, Trim: 0xd9c9a0,
		Sleeves: 0xe8dcc0, Legs: 0x5a5048, Leather: 0x7a4a28, Metal: 0xb0b9c8, Hairstyle: "short", Beard: "none"}
}

func (l Look) wears(g Garment) bool { return slices.Contains(l.Wears, g) }

// Zone is a capsule on a bone, in the rest pose, that blades and arrows can hit.
type Zone struct {
	Name string // head, torso or limb
	Bone int
	geom.Capsule
}

// Figure is a body and what it holds.
type Figure struct {
	*Rig
	Mesh   *Mesh
	Zones  []Zone
	Face   geom.Vec  // the middle of the head, at rest
	Armed  bool      // with a blade
	Bow    *Bow      // or with this
	Slant  geom.Quat // of the grip, from the bone that holds it
	Length float64   // of the weapon, from the grip to the tip of its mesh
}

// NewFigure builds a cast member.
func NewFigure(look Look, weapon Arms) *Figure {
	var f *Figure
	switch look.Body {
	case "wolf":
		f = wolf(look)
	case "molerat":
		f = molerat(look)
	default:
		f = human(look)
	}
	f.Slant = geom.Turn(geom.Left, 40*geom.Degree) // a hilt leans from square to the hand towards the line of the arm
	switch {
	case f.Beast():
	case weapon.Shoots():
		f.sling(weapon)
	default:
		f.arm(weapon)
	}
	return f
}

// Capsule is a zone in a pose.
func (f *Figure) Capsule(p *Pose, z Zone) geom.Capsule {
	return geom.Capsule{A: f.Point(p, z.Bone, z.A), B: f.Point(p, z.Bone, z.B), R: z.R}
}

// Spot finds a named place on the figure; see SpotNames.
func (f *Figure) Spot(p *Pose, name string) geom.Vec {
	switch name {
	case "head", "face":
		return f.Point(p, Head, f.Face)
	case "eyes":
		return f.Point(p, Head, f.Face.Step(geom.Ahead, 0.17))
	case "gaze": // a little way along the line of sight
		return f.Point(p, Head, f.Face.Step(geom.Ahead, 0.8))
	case "left-sole":
		return f.Point(p, FootL, f.Rest[FootL].Flat())
	case "right-sole":
		return f.Point(p, FootR, f.Rest[FootR].Flat())
	case "tip":
		return p.Bones[Grip].Point(v(0, 0, f.Length))
	case "blade":
		return p.Bones[Grip].Point(v(0, 0, f.Length*0.6))
	}
	return p.Bones[max(Bone(name), Pelvis)].Pos
}

// SpotNames are the places that Spot knows.
func SpotNames() []string {
	return append([]string{"face", "eyes", "gaze", "left-sole", "right-sole", "tip", "blade"}, BoneNames[:]...)
}

// limbZones covers both halves of a left limb and of its twin on the right.
func (f *Figure) limbZones(left int, upper, lower float64) {
	for _, b := range []int{left, left + 3} {
		f.Zones = append(f.Zones,
			Zone{"limb", b, geom.Capsule{A: f.Rest[b], B: f.Rest[b+1], R: upper}},
			Zone{"limb", b + 1, geom.Capsule{A: f.Rest[b+1], B: f.Rest[b+2].Step(geom.Up, -0.03), R: lower}})
	}
}
