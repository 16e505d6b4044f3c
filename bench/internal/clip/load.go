package clip

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/scenarios"
)

// Shelf holds a file of clips for each kind of body.
var Shelf = conf.Shelf{FS: scenarios.FS(), Dir: "clips", Kind: "set of clips"}

// Set is one body's clips by name. "fist/swing" stands in for "swing" when the weapon's style is "fist".
type Set map[string]*Clip

// Find returns a clip for a weapon's style, or nil.
func (s Set) Find(style, name string) *Clip { return cmp.Or(s[style+"/"+name], s[name]) }

var sets sync.Map

// files are a body's own, such as human, and then those that add to it, such as human-acting.
func files(body string) []string {
	more := slices.DeleteFunc(Shelf.Names(), func(name string) bool { return !strings.HasPrefix(name, body+"-") })
	return append([]string{body}, more...)
}

// Source is the text of all of a body's clips.
func Source(body string) (text []byte) {
	for _, name := range files(body) {
		data, _ := Shelf.Bytes(name)
		text = append(text, data...)
	}
	return text
}

// For returns the built-in clips of a kind of body.
func For(body string) Set {
	if s, loaded := sets.Load(body); loaded {
		return s.(Set)
	}
	var problems diag.List
	var roots []conf.Node
	for _, name := range files(body) {
		roots = append(roots, Shelf.Builtin(name, &problems))
	}
	s := decode(roots...)
	if len(problems) > 0 {
		panic("the built-in clips are broken:\n" + problems.Error())
	}
	sets.Store(body, s)
	return s
}

type spec struct {
	Like      string      `json:"like"` // a clip above to start from
	Tempo     float64     `json:"tempo"`
	Pose      string      `json:"pose"` // for the channels that have no keys
	Length    float64     `json:"length"`
	Loop      bool        `json:"loop"`
	Mirror    bool        `json:"mirror"` // each key comes again half a cycle on, left for right
	Speed     float64     `json:"speed"`
	Lies      bool        `json:"lies"`
	BothHands bool        `json:"both-hands"`
	Blow      [3]float64  `json:"blow"` // strike, hit, spent
	Keys      []conf.Node `json:"keys"`
}

// decode reads files in order. A later one may use an earlier one's poses and clips.
func decode(roots ...conf.Node) Set {
	poses, set, specs := map[string]controls{}, Set{}, map[string]spec{}
	for _, root := range roots {
		for _, p := range root.Get("poses").Pairs() {
			all := poses[p.Value.Get("pose").String()]
			eachChannel(p.Value, func(ch channel, v value) { all[ch] = v })
			poses[p.Key.String()] = all
		}
		for _, p := range root.Get("clips").Pairs() {
			s := specs[p.Value.Get("like").String()]
			p.Value.Decode(&s)
			specs[p.Key.String()], set[p.Key.String()] = s, s.build(p.Key.String(), poses)
		}
	}
	return set
}

func eachChannel(n conf.Node, use func(channel, value)) {
	for _, p := range n.Without("t", "pose").Pairs() {
		if p.Key.Among("channel", channelNames[:]) {
			var numbers []float64
			var v value
			p.Value.Decode(&numbers)
			copy(v[:], numbers)
			use(channel(slices.Index(channelNames[:], p.Key.String())), v)
		}
	}
}

func (s spec) build(name string, poses map[string]controls) *Clip {
	slow := 1 / cmp.Or(s.Tempo, 1)
	c := &Clip{Name: name, Length: s.Length * slow, Loop: s.Loop, Speed: s.Speed / slow, Lies: s.Lies, bothHands: s.BothHands,
		Strike: s.Blow[0] * slow, Hit: s.Blow[1] * slow, Spent: s.Blow[2] * slow}
	add := func(ch channel, time float64, v value) {
		t := slices.DeleteFunc(c.tracks[ch], func(k key) bool { return k.time == time })
		c.tracks[ch] = append(t, key{time: time, value: v})
	}
	for _, k := range s.Keys {
		var time float64
		k.Get("t").Decode(&time)
		time *= slow
		if k.Get("pose").Present() {
			for ch, v := range poses[cmp.Or(map[string]string{"own": s.Pose}[k.Get("pose").String()], k.Get("pose").String())] {
				add(channel(ch), time, v)
			}
		}
		eachChannel(k, func(ch channel, v value) {
			if add(ch, time, v); s.Mirror {
				twin, w := mirrored(ch, v)
				add(twin, c.wrap(time+c.Length/2), w)
			}
		})
	}
	for ch, t := range c.tracks {
		if len(t) == 0 {
			t = track{{value: poses[s.Pose][ch]}}
		} else if c.Loop {
			for _, k := range slices.Clone(t) {
				t = append(t, key{time: k.time - c.Length, value: k.value}, key{time: k.time + c.Length, value: k.value})
			}
		}
		slices.SortFunc(t, func(a, b key) int { return cmp.Compare(a.time, b.time) })
		t.smooth()
		c.tracks[ch] = t
	}
	for c.Speed > 0 && c.Passing < c.Length/2 && c.tracks[leftFoot].at(c.Passing)[2] > 0 {
		c.Passing += 0.002
	}
	return c
}

func mirrored(ch channel, v value) (channel, value) {
	switch {
	case ch >= leftHand:
		return leftHand + ((ch - leftHand) ^ 1), value{-v[0], v[1], v[2], -v[3], v[4]}
	case ch == hips:
		return ch, value{-v[0], v[1], v[2]}
	case ch == blade || ch == face:
		return ch, v
	}
	return ch, value{-v[0], v[1], -v[2]}
}
