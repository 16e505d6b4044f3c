package bench

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"

	"github.com/shortsbench/shorts/bench/internal/identity"
	"github.com/shortsbench/shorts/bench/internal/scenario"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/voices"
)

// Identity is what some runs of a scenario play, in one language and by one set of engines.
// Unlike a take's hash it leaves out the scenario's name, its descriptions, other languages' texts
// and the version of the simulation: a take with dialogue is a recording, and outlives all those.
type Identity struct {
	// Digests each stand for the scene, so two scenes that share one are the same. The first is of
	// what the user typed, and holds through an upgrade. The second is of what that resolves to,
	// and holds when the same is typed in another way.
	Digests []string

	lens   identity.Lens
	infos  []take.Info
	slow   []identity.Slow
	sample string // the scenario's name, if it is built in
	typed  any
	// The first release had neither of these.
	varied    bool // its runs set values
	respelled bool // its script respells names in its language
	// asked has, for each run, the switches that the user turned on or off.
	asked []map[string]bool
}

// Identify describes the scene that ShootInto would play.
func (s *Scenario) Identify(runs []Run, o Options) (*Identity, error) {
	o.Number = 1
	infos, err := s.describe(runs, o)
	if err != nil {
		return nil, err
	}
	first := infos[0]
	lens := identity.Lens{Lang: first.Lang, Voice: first.Engines["voice"]}
	id := &Identity{lens: lens, infos: infos, typed: lens.Typed(s.spec.Node)}
	if s.isBuiltIn() { // the user typed only its name
		id.sample, id.typed = s.name, s.name
	}
	typed := []any{first.Lang, first.Engines, first.Seed, o.Slow, o.Switches, id.typed}
	if names := s.respelledNames(lens); len(names) > 0 {
		id.respelled = true
		typed = append(typed, names)
	}
	played := []any{first.Lang, first.Engines, first.Seed, o.Slow}
	for i, run := range runs {
		typed = append(typed, run.Name, fmt.Sprint(run.Switches))
		for _, v := range run.Values {
			id.varied = true
			typed = append(typed, v.Key.String(), lens.Typed(v.Value))
		}
		played = append(played, run.Name, infos[i].Switches, lens.Played(infos[i]))
		id.asked = append(id.asked, s.askedSwitches(o.Switches, run.Switches))
	}
	typedDigest, typedErr := digest(typed)
	playedDigest, playedErr := digest(played)
	id.Digests = []string{typedDigest, playedDigest}
	for _, r := range o.Slow {
		id.slow = append(id.slow, identity.Slow(r))
	}
	return id, errors.Join(typedErr, playedErr)
}

// respelledNames are the script's respellings of words that the scenario has.
// One that only the narrator needs leaves the takes as they are.
func (s *Scenario) respelledNames(lens identity.Lens) map[string]string {
	names := voices.Voice{Pronounce: s.respellings}.Names(lens.Lang)
	if len(names) == 0 {
		return nil
	}
	text := fmt.Sprint(lens.Typed(s.spec.Node))
	for _, line := range s.Lines() {
		text += " " + line.In(lens.Lang)
	}
	text = strings.ToLower(text)
	maps.DeleteFunc(names, func(name, _ string) bool {
		return !strings.Contains(text, strings.ToLower(name))
	})
	return names
}

func (s *Scenario) isBuiltIn() bool {
	_, found := scenario.Shelf.Bytes(s.name)
	return found && s.spec.Node.Dir() == ""
}

// askedSwitches are those that the user's scenario sets, under some others.
func (s *Scenario) askedSwitches(others ...map[string]bool) map[string]bool {
	asked := map[string]bool{}
	if !s.isBuiltIn() {
		for _, p := range s.spec.Node.Get("switches").Pairs() {
			asked[p.Key.String()] = s.spec.Switches[p.Key.String()]
		}
	}
	for _, switches := range others {
		maps.Copy(asked, switches)
	}
	return asked
}

func digest(values []any) (string, error) {
	data, err := json.Marshal(values)
	return fmt.Sprintf("%.16x", sha256.Sum256(data)), err
}

// Matches says whether the takes of one attempt, of which no digest was kept, are of this scene.
func (id *Identity) Matches(number int, takes []*take.Take) bool {
	for i, t := range takes {
		wanted := id.infos[i]
		sameSeed := t.Seed-int64(number) == wanted.Seed-1
		sameVoices := t.Lang == wanted.Lang && maps.Equal(t.Engines, wanted.Engines)
		if !sameSeed || !sameVoices || t.Run != wanted.Run {
			return false
		}
		if !id.sameSwitches(i, t) || !id.sameScenario(i, t) || !identity.SlowedBy(t, id.slow) {
			return false
		}
	}
	return true
}

// sameSwitches takes a switch that the take does not know for one that was off, if the user asks for it.
func (id *Identity) sameSwitches(run int, t *take.Take) bool {
	for name, on := range id.infos[run].Switches {
		_, known := t.Switches[name]
		_, asked := id.asked[run][name]
		if (known || asked) && t.Switches[name] != on {
			return false
		}
	}
	return true
}

func (id *Identity) sameScenario(run int, t *take.Take) bool {
	wanted := id.infos[run]
	switch {
	case reflect.DeepEqual(id.lens.Played(t.Info), id.lens.Played(wanted)):
		return true
	case id.varied || id.respelled:
		return false
	case id.sample != "":
		return identity.IsFirstSample(id.sample, t.Info)
	}
	return id.lens.Same(id.typed, t.Info, wanted)
}
