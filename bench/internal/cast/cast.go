// Package cast reads who is in a scenario and what they hold.
package cast

import (
	"encoding/json"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/scenarios"
	"github.com/shortsbench/shorts/voices"
)

// The built-in cast members and weapons.
var (
	Shelf   = conf.Shelf{FS: scenarios.FS(), Dir: "cast", Kind: "cast member"}
	Weapons = conf.Shelf{FS: scenarios.FS(), Dir: "weapons", Kind: "weapon"}
)

// Member is one of a scenario's cast: a file's values under the scenario's own.
type Member struct {
	ID    string     `json:"-"` // its key in the scenario
	About string     `json:"about"`
	Name  conf.Text  `json:"name"` // as viewers read it
	Look  model.Look `json:"look"`
	// Player is the one whom people notice, and whose blade spares nobody.
	Player bool   `json:"player"`
	Side   string `json:"side"` // those of one side are allies

	Voice    voices.Voice   `json:"voice"`
	Persona  conf.Text      `json:"persona"`                    // whom a live model plays
	Scripted *voices.Script `json:"scripted"`                   // and what is said without one
	Called   []conf.Text    `json:"called,omitempty" most:"20"` // its other names, when it is addressed
	Can      []Deed         `json:"can,omitempty"`              // what a live model may choose to do
	Temper   *voices.Temper `json:"temper,omitempty"`
	Ending   *Ending        `json:"ending,omitempty"`
	Carries  Goods          `json:"carries,omitempty"`
	Shows    *conf.Spot     `json:"shows,omitempty"` // where it leads to, if its mind chooses to
	Reflexes Reflexes       `json:"reflexes,omitzero"`
	Routine  []Chore        `json:"routine,omitempty" most:"50"`

	Health     int        `json:"health" range:"1 100000"`
	Strength   int        `json:"strength" range:"0 1000"`
	Dexterity  int        `json:"dexterity" range:"0 1000"`
	Skill      int        `json:"skill" range:"0 100"`
	Protection Protection `json:"protection"`
	Weapon     Weapon     `json:"weapon"`
	AimError   conf.Angle `json:"aim-error" range:"0 20"`                       // a human's, on top of the bow's own sway
	Stamina    int        `json:"stamina,omitempty" range:"1 100000"`           // 0 is the usual amount
	Tactics    string     `json:"tactics,omitempty" among:"mixed attack guard"` // when it fights by itself with a blade
	Aims       string     `json:"aims,omitempty" among:"torso head"`            // and with a bow

	At       conf.Spot `json:"at"`
	Facing   Facing    `json:"facing"`
	Stance   string    `json:"stance" among:"idle guard crouch"`
	Sheathed bool      `json:"sheathed,omitempty"` // its sword starts at the hip
	Fights   conf.Name `json:"fights"`             // whom it attacks by itself, unless held
	Held     bool      `json:"held"`
	Immortal bool      `json:"immortal"`
}

// Decode implements conf.Decoder. The key "is" names a member to start from.
func (m *Member) Decode(n conf.Node) {
	m.reset(n)
	Shelf.Inherit(n, m)
	m.fit()
	// One that comes through "is" may be meant for the weapon that the file gives.
	if m.Shoots() {
		n.Get("tactics").Hintf(`an archer has "aims"`, "tactics are for a close fight, and this member shoots")
	} else {
		n.Get("aims").Hintf("give it a bow or a crossbow", "only an archer aims, and this member does not shoot")
	}
	if m.Sheathed && m.Weapon.Shape != "sword" {
		n.Hintf(`"stance: idle" holds any weapon lowered`, "only a sword can be sheathed, and this weapon's shape is %s", m.Weapon.Shape)
	} else if m.Sheathed {
		m.Stance, m.Weapon.Scabbard = "idle", true
	}
	if m.Look.Body == "human" {
		return
	}
	if m.Sheathed {
		n.Errorf("a beast has no sword to sheathe")
	}
	for _, c := range m.Routine {
		if c.Does != "idle" {
			n.Hintf("a beast's chore is idle", "a beast cannot %s", c.Does)
		}
	}
}

func (m *Member) reset(n conf.Node) {
	*m = Member{Look: model.DefaultLook(), Health: 100, Strength: 10, Dexterity: 10, Skill: 10, Stance: "idle"}
	m.Weapon.Decode(Weapons.Builtin("fist", n.Problems()))
}

// Shoots says whether the member uses a bow or a crossbow. A beast holds nothing.
func (m *Member) Shoots() bool { return m.Weapon.Shoots() && m.Look.Body == "human" }

// Protection is taken off damage. One number stands for both kinds.
type Protection struct {
	Blade int `json:"blade" range:"0 10000"`
	Arrow int `json:"arrow" range:"0 10000"`
}

// Decode implements conf.Decoder.
func (p *Protection) Decode(n conf.Node) {
	if n.IsMap() {
		n.Fields(p)
		return
	}
	if n.Decode(&p.Blade); p.Blade < 0 || p.Blade > 10000 {
		n.Errorf("protection must be from 0 to 10000, not %d", p.Blade)
	}
	p.Arrow = p.Blade
}

// Facing is an angle, or another member to look towards.
type Facing struct {
	Angle conf.Angle
	Whom  conf.Name
}

// Decode implements conf.Decoder.
func (f *Facing) Decode(n conf.Node) {
	if *f = (Facing{}); n.IsNumber() {
		n.Decode(&f.Angle)
	} else {
		n.Decode(&f.Whom)
	}
}

// MarshalJSON writes whichever was typed.
func (f Facing) MarshalJSON() ([]byte, error) {
	if f.Whom.Present() {
		return json.Marshal(f.Whom)
	}
	return json.Marshal(f.Angle)
}

// Weapon is what a member fights with.
type Weapon struct {
	About string `json:"about"`
	model.Arms
	Style    string      `json:"style" among:"fist one-hand two-hands bow staff"` // which clips it is swung with
	Damage   int         `json:"damage" range:"0 10000"`
	Requires int         `json:"requires" range:"0 1000"` // strength, for a bow
	Mass     float64     `json:"mass" range:"0.1 50"`     // kilograms behind its push
	Range    conf.Length `json:"range" range:"0.1 10"`    // of the old rule, between the two roots
}

// Decode implements conf.Decoder. A name or a path stands for a map with only "is".
func (w *Weapon) Decode(n conf.Node) {
	*w = Weapon{Arms: model.Arms{Shape: "sword", Length: 0.9}, Style: "one-hand", Mass: 2.5, Range: 2.7}
	file := Weapons.Follow(n)
	Weapons.Inherit(file, w)
	w.Check(file)
}
