package shorts

import (
	"context"
	"fmt"
	"strings"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/shorts/internal/stored"
)

// longestNote is in bytes.
const longestNote = 4000

// Choice is what the user says of a take.
type Choice struct {
	// Action is "pick", which is the default, "reject", "note", which does nothing
	// else, or "clear", which undoes a take's pick or rejection, or with no Take the script's pick.
	Action string `json:"action"`
	Take   string `json:"take"`
	// Beat is from 1. It is needed only if several beats have dialogue.
	Beat int `json:"beat"`
	// Note replaces the take's, unless it is nil.
	Note *string `json:"note"`
}

// Pick stores a choice beside the takes, which it never changes, and ranks them anew. A pick holds through later retakes.
func Pick(ctx context.Context, ref string, c Choice, o Options) (*Ranking, error) {
	p, reels, err := openReviewed(ctx, ref, o)
	if err != nil {
		return nil, err
	}
	r, err := reelOf(reels, c.Beat)
	if err != nil {
		return nil, err
	}
	if _, err := r.load(ctx, nil); err != nil {
		return nil, err
	}
	if err := r.decide(c); err != nil { // a mistake leaves no trace, not even a folder
		return nil, err
	}
	err = r.locked(ctx, func() (err error) {
		if r.choices, err = readChoices(r.folder); err == nil {
			err = r.decide(c)
		}
		if err != nil {
			return err
		}
		return stored.Write(choicesFile(r.folder), r.choices)
	})
	if err != nil {
		return nil, err
	}
	return p.rank(ctx, reels)
}

func reelOf(reels []*reel, beat int) (*reel, error) {
	var beats []string
	for _, r := range reels {
		if r.index+1 == beat || beat == 0 && len(reels) == 1 {
			return r, nil
		}
		beats = append(beats, fmt.Sprint(r.index+1))
	}
	if len(reels) == 0 {
		return nil, diag.Usage("nobody speaks in this script, so all its takes are alike and there is nothing to pick")
	}
	return nil, diag.Usagef("name a beat that has dialogue with --beat: %s", strings.Join(beats, ", "))
}

// decide changes the reel's choices.
func (r *reel) decide(c Choice) error {
	picks, script := r.choices.Picks, r.script.Name
	if c.Action == "clear" && c.Note == nil && (c.Take == "" || r.find(takeNumber(c.Take)) == nil && picks[script] == takeName(takeNumber(c.Take))) {
		delete(picks, script)
		return nil
	}
	if c.Take == "" {
		return diag.Usage("name a take, such as take-02")
	}
	a, err := r.named(c.Take)
	if err != nil {
		return err
	}
	v := r.choices.Takes[a.name()]
	switch c.Action {
	case "", "pick":
		if !a.usable() {
			return fmt.Errorf("%s cannot be picked:\n  %s", a.name(), strings.Join(a.faults(), "\n  "))
		}
		picks[script], v.Rejected = a.name(), false
	case "reject", "clear":
		if v.Rejected = c.Action == "reject"; picks[script] == a.name() {
			delete(picks, script)
		}
	case "note":
	default:
		return diag.Usagef("unknown action %q: %s", c.Action, diag.Suggest(c.Action, []string{"pick", "reject", "clear", "note"}))
	}
	if c.Note != nil {
		if v.Note = strings.TrimSpace(*c.Note); len(v.Note) > longestNote {
			return diag.Usagef("the note has %d bytes, and the limit is %d", len(v.Note), longestNote)
		}
	}
	if r.choices.Takes[a.name()] = v; v == (verdict{}) {
		delete(r.choices.Takes, a.name())
	}
	return nil
}
