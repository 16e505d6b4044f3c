package voices

import (
	"cmp"
	"math"
	"slices"

	"github.com/shortsbench/shorts/voices/internal/address"
)

// Scene is who is present, and where. Whoever is left out hears nothing. A nil Scene has everyone in one spot.
type Scene []Presence

// Presence is one character in a Scene.
type Presence struct {
	ID string `json:"id"`
	// At is [x, z] on the ground, in metres.
	At [2]float64 `json:"at"`
	// Facing is a direction on the ground, of any length. With none, everyone counts as in front.
	Facing [2]float64 `json:"facing"`
	// LooksAt is whom its gaze is on. The default is whoever is within 15° of its Facing.
	LooksAt string `json:"looks_at"`
	// Carries are the items that a live model may give or sell.
	Carries []string `json:"carries"`
}

func (s Scene) find(id string) Presence {
	if i := slices.IndexFunc(s, func(p Presence) bool { return p.ID == id }); i >= 0 {
		return s[i]
	}
	return Presence{}
}

func (p Presence) distance(q Presence) float64 { return math.Hypot(q.At[0]-p.At[0], q.At[1]-p.At[1]) }

// aside is how many degrees another is from straight ahead.
func (p Presence) aside(q Presence) float64 {
	x, z := q.At[0]-p.At[0], q.At[1]-p.At[1]
	if p.Facing == [2]float64{} || p.At == q.At {
		return 0
	}
	return math.Abs(math.Atan2(p.Facing[0]*z-p.Facing[1]*x, p.Facing[0]*x+p.Facing[1]*z)) * 180 / math.Pi
}

// around are the others within earshot of a character, nearest first.
func (c *Conversation) around(id string, scene Scene) (near []string) {
	from := scene.find(id)
	for _, who := range c.cast {
		if p := scene.find(who.ID); who.ID != id && (scene == nil || p.ID != "" && from.ID != "" && from.distance(p) <= c.Earshot) {
			near = append(near, who.ID)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(from.distance(scene.find(a)), from.distance(scene.find(b))) })
	return near
}

func (c *Conversation) heardBy(to, why string, near []string) Heard {
	h := Heard{Witnesses: slices.DeleteFunc(append([]string{}, near...), func(id string) bool { return id == to })}
	if len(h.Witnesses) < len(near) {
		h.To, h.Why = to, why
	}
	return h
}

// Address says who would get a line, and changes nothing. Of those within
// earshot, it is for one whose name is used as an address, or else the one
// looked at, the speaker's current partner, or the nearest in front.
func (c *Conversation) Address(l Line, scene Scene) Heard {
	const gazeWithin, frontWithin = 15, 90 // degrees
	near, from := c.around(l.By, scene), scene.find(l.By)
	if l.To != "" {
		return c.heardBy(l.To, "told", near)
	}
	names, gaze, nearest, least := make([][]string, len(near)), "", "", math.Inf(1)
	for i, id := range near {
		who, aside := c.find(id), from.aside(scene.find(id))
		if names[i] = append([]string{who.Name}, who.Aliases...); nearest == "" && aside <= frontWithin {
			nearest = id
		}
		if from.Facing != [2]float64{} && aside <= gazeWithin && aside < least-1 { // of two in line, the nearer
			gaze, least = id, aside
		}
	}
	if i := address.Find(l.Text, names); i >= 0 {
		return c.heardBy(near[i], "name", near)
	}
	for _, choice := range [][2]string{{cmp.Or(from.LooksAt, gaze), "gaze"}, {c.state.Partners[l.By], "partner"}} {
		if slices.Contains(near, choice[0]) {
			return c.heardBy(choice[0], choice[1], near)
		}
	}
	return c.heardBy(nearest, "nearest", near)
}
