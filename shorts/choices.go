package shorts

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/shorts/internal/stored"
)

// choices are what the user has said of a reel's takes. They lie beside them, in picks.json.
type choices struct {
	Format int `json:"format"`
	// Picks are by script, since two scripts may share a scenario and so its takes.
	Picks map[string]string  `json:"picks"`
	Takes map[string]verdict `json:"takes"`
}

type verdict struct {
	Rejected bool   `json:"rejected,omitempty"`
	Note     string `json:"note,omitempty"`
}

func choicesFile(folder string) string { return filepath.Join(folder, "picks.json") }

func readChoices(folder string) (choices, error) {
	c := choices{Format: 1}
	_, err := stored.Read(choicesFile(folder), c.Format, &c)
	if c.Picks == nil {
		c.Picks = map[string]string{}
	}
	if c.Takes == nil {
		c.Takes = map[string]verdict{}
	}
	return c, err
}

func (c choices) mark(a attempt) {
	v := c.Takes[a.name()]
	for i := range a.rows {
		a.rows[i].Rejected, a.rows[i].Note = v.Rejected, v.Note
	}
}

// highest is the last take that is spoken of. Its number is not used again, even if the take is gone.
func (c choices) highest() (n int) {
	for _, name := range c.Picks {
		n = max(n, takeNumber(name))
	}
	for name := range c.Takes {
		n = max(n, takeNumber(name))
	}
	return n
}

var takeNamePattern = regexp.MustCompile(`^(?:take-)?(\d{1,9})(?:-before|-after)?$`)

// takeNumber reads take-07, take-07-after or plain 7. It is 0 for anything else.
func takeNumber(name string) (n int) {
	if m := takeNamePattern.FindStringSubmatch(name); m != nil {
		n, _ = strconv.Atoi(m[1]) // the pattern has made sure
	}
	return n
}

// named finds the attempt that a user names.
func (r *reel) named(name string) (*attempt, error) {
	if a := r.find(takeNumber(name)); a != nil {
		return a, nil
	}
	if len(r.attempts) == 0 {
		return nil, r.noTakes()
	}
	return nil, diag.Usagef("there is no %s: the takes run from %s to %s", name, r.attempts[0].name(), r.attempts[len(r.attempts)-1].name())
}

func (r *reel) noTakes() error {
	if !r.shoots() {
		return fmt.Errorf("there is no take in %s", r.folder)
	}
	engines := ""
	if r.core != nil && len(r.core.Engines()) > 0 {
		engines = " with these engines (" + describeEngines(r.core.Engines()) + ")"
	}
	return fmt.Errorf("there is no take of this scenario%s, and %d stale ones; `shorts retake` shoots some", engines, len(r.stale()))
}

// ranked lists the attempts from the best down: by score and then the earliest, with the rejected and then the unusable last.
func (r *reel) ranked() []attempt {
	worth := func(a attempt) float64 {
		if a.eligible() {
			return 2000 + a.points()
		} else if a.usable() {
			return 1000 + a.points()
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(r.attempts), func(a, b attempt) int { return int(1000*worth(b)) - int(1000*worth(a)) })
}

// asked is this beat's part of Options.Take: a list of takes, each for every beat or, as in 2:take-05, for one.
func (r *reel) asked(takes string) (name string, err error) {
	for part := range strings.SplitSeq(takes, ",") {
		beat, take, forOne := strings.Cut(strings.TrimSpace(part), ":")
		switch n, _ := strconv.Atoi(beat); {
		case !forOne && name != "":
			return "", diag.Usagef("to name a take for each beat, put the beat first, as in 1:take-02,2:take-05")
		case !forOne:
			name = beat
		case n < 1 || n > len(r.script.Beats):
			return "", diag.Usagef("there is no beat %s: the script has %d", beat, len(r.script.Beats))
		case n == r.index+1:
			name = take
		}
	}
	return name, nil
}

// choose settles on the attempt that is named, or else on the user's pick, or else on the best.
func (r *reel) choose(takes string) error {
	if !r.retaken() {
		r.picked = r.attempts[0]
		return nil
	}
	name, err := r.asked(takes)
	pick := r.choices.Picks[r.script.Name]
	var a *attempt
	switch {
	case err != nil:
		return err
	case name != "":
		if a, err = r.named(name); err != nil {
			return err
		}
	case pick != "":
		if a = r.find(takeNumber(pick)); a == nil || !a.usable() {
			return fmt.Errorf("you picked %s, which is gone or of no use now: pick another, or undo the pick with `shorts pick --clear`", pick)
		}
	case len(r.attempts) == 0:
		return r.noTakes()
	default:
		if a = &r.ranked()[0]; a.usable() && !a.eligible() {
			return errors.New("you rejected every usable take; `shorts retake` shoots more")
		}
	}
	if faults := a.faults(); len(faults) > 0 {
		for i := 1; name == "" && i < len(r.attempts); i++ {
			faults = append(faults, r.attempts[i].faults()...)
		}
		return fmt.Errorf("no usable take:\n  %s", strings.Join(faults[max(len(faults)-6, 0):], "\n  "))
	}
	r.picked, r.byHand = *a, name != "" || pick != ""
	return nil
}

// pick chooses an attempt, and opens its takes.
func (r *reel) pick(takes string) (err error) {
	if err = r.choose(takes); err == nil && r.picked.takes == nil && r.retaken() {
		r.picked.takes, err = openTakes(r.dirs(r.picked.number))
	}
	return err
}
