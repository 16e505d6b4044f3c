package shorts

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/shortsbench/shorts/shorts/internal/transcript"
)

// Listing is how a script stands in the output folder, in one language.
type Listing struct {
	ID string `json:"id"` // the name of its short's folder
	// Script is its path, or a sample's name.
	Script  string            `json:"script"`
	Lang    string            `json:"lang"`
	Hook    string            `json:"hook"`
	Engines map[string]string `json:"engines"`
	// Shot and Usable count its takes with dialogue. A rejected one is not usable, and a compare's two are one.
	Shot   int `json:"shot"`
	Usable int `json:"usable"`
	// Picked is the take that a cut would use, or one for each beat with dialogue, parted by commas.
	Picked string `json:"picked"`
	ByHand bool   `json:"by_hand"`
	// Videos are its finished shorts and drafts, the newest first.
	Videos []Video `json:"videos"`
	// Problem says why it cannot be cut as it stands.
	Problem string `json:"problem,omitempty"`
}

// Video is an MP4, and when it was made.
type Video struct {
	Path string    `json:"path"`
	Made time.Time `json:"made"`
}

// Ranking is a script's takes: for each beat with dialogue, from the best down, and then the stale ones.
type Ranking struct {
	Listing
	Takes []RankedTake `json:"takes"`
}

// RankedTake is a take with what was said in it.
type RankedTake struct {
	Take
	Rank    int     `json:"rank"` // from 1 within its beat; 0 if it is stale
	Picked  bool    `json:"picked"`
	Seconds float64 `json:"seconds"` // once its thinking is cut
	Tokens  int     `json:"tokens"`
	// Sound is the path of a file in which its voices are heard.
	Sound string `json:"sound"`
	Turns []Turn `json:"turns"`
}

// Turn is a written line or a whole answer: its Speaker, Text, Start and End, the
// Pauses before and in it, the Answer as the mind gave it, what was Heard, and the Differences.
type Turn = transcript.Turn

// Review ranks a script's takes. It shoots nothing, and needs no server.
func Review(ctx context.Context, ref string, o Options) (*Ranking, error) {
	p, reels, err := openReviewed(ctx, ref, o)
	if err != nil {
		return nil, err
	}
	return p.rank(ctx, reels)
}

// openReviewed opens a script and its reels with dialogue.
func openReviewed(ctx context.Context, ref string, o Options) (*production, []*reel, error) {
	p, err := openShot(ref, o)
	if err != nil {
		return nil, nil, err
	}
	reels, err := p.knownReels(ctx)
	return p, retakenOf(reels), err
}

func (p *production) rank(ctx context.Context, reels []*reel) (*Ranking, error) {
	all := &Ranking{Takes: []RankedTake{}, Listing: Listing{ID: p.id(), Script: p.ref, Lang: p.script.Lang, Engines: map[string]string{},
		Hook: strings.ReplaceAll(p.script.Hook.In(p.script.Lang), "*", ""), Videos: videosIn(p.dir())}}
	if p.core != nil {
		all.Engines = p.core.Engines()
	}
	var picked []string
	for _, r := range reels {
		if _, err := r.load(ctx, nil); err != nil {
			return nil, err
		}
		if err := r.choose(""); err != nil {
			all.Problem = err.Error()
		} else {
			picked = append(picked, r.picked.name())
		}
		all.Shot, all.Usable, all.ByHand = all.Shot+len(r.attempts), all.Usable+r.count((*attempt).eligible), all.ByHand || r.byHand
		for place, a := range r.ranked() {
			for i, s := range a.summaries {
				t := RankedTake{Take: a.rows[i], Rank: place + 1, Picked: a.number == r.picked.number, Seconds: s.Seconds, Tokens: s.Tokens, Turns: s.Turns}
				if s.Sound != "" {
					t.Sound = filepath.Join(t.Dir, s.Sound)
				}
				all.Takes = append(all.Takes, t)
			}
		}
	}
	for _, r := range reels {
		for _, row := range r.stale() {
			all.Takes = append(all.Takes, RankedTake{Take: row, Turns: []Turn{}})
		}
	}
	all.Picked = strings.Join(picked, ",")
	return all, nil
}

func videosIn(dir string) []Video {
	videos := []Video{}
	entries, _ := os.ReadDir(dir) // no folder, no videos
	for _, e := range entries {
		if info, err := e.Info(); err == nil && strings.HasSuffix(e.Name(), ".mp4") && !strings.HasPrefix(e.Name(), ".") {
			videos = append(videos, Video{filepath.Join(dir, e.Name()), info.ModTime().Truncate(time.Millisecond)})
		}
	}
	slices.SortStableFunc(videos, func(a, b Video) int { return b.Made.Compare(a.Made) })
	return videos
}

// Scripts lists every script that has been shot into the output folder. One that cannot be read has a Problem, and hides no other.
func Scripts(ctx context.Context, o Options) ([]Listing, error) {
	if err := o.settle(); err != nil {
		return nil, err
	}
	all := []Listing{}
	for _, id := range o.scriptIDs() {
		if l := o.reviewID(ctx, id).Listing; o.Lang == "" || l.Lang == o.Lang {
			all = append(all, l)
		}
	}
	return all, ctx.Err()
}

func (o *Options) scriptIDs() (ids []string) {
	entries, _ := os.ReadDir(o.memos()) // no folder, no scripts
	for _, e := range entries {
		if id, ok := strings.CutSuffix(e.Name(), ".json"); ok && !strings.HasPrefix(id, ".part-") {
			ids = append(ids, id)
		}
	}
	return ids
}

// scriptOf is the script that a folder was made from, and the options that lead to that folder.
func (o Options) scriptOf(id string) (string, Options, error) {
	m, err := o.readMemo(id)
	o.Lang = m.Lang
	return m.From(o.Out), o, err
}

func (o *Options) reviewID(ctx context.Context, id string) (all *Ranking) {
	ref, own, err := o.scriptOf(id)
	if err == nil {
		all, err = Review(ctx, ref, own)
	}
	if err != nil {
		return &Ranking{Takes: []RankedTake{}, Listing: Listing{ID: id, Script: ref, Lang: own.Lang, Engines: map[string]string{},
			Videos: videosIn(filepath.Join(o.Out, id)), Problem: err.Error()}}
	}
	return all
}
