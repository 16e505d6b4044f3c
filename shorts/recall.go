package shorts

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/shorts/internal/script"
	"github.com/shortsbench/shorts/shorts/internal/stored"
	"github.com/shortsbench/shorts/voices"
)

// memo is what the output folder knows of a script, so that its takes are
// found later with no flags typed and no server running.
type memo struct {
	Format int `json:"format"`
	stored.Ref
	Lang       string       `json:"lang"`
	Conditions []conditions `json:"conditions"` // the one to prefer first
}

// conditions are those of a take that a command gives, and the script does not.
type conditions struct {
	Engines map[string]string `json:"engines"`
	Seed    *int64            `json:"seed"`
}

func (o *Options) memos() string { return filepath.Join(o.Out, ".scripts") }

// id names a script in one language, as its folder does.
func (p *production) id() string { return filepath.Base(p.dir()) }

func (o *Options) readMemo(id string) (m memo, err error) {
	m.Format = 1
	_, err = stored.Read(filepath.Join(o.memos(), id+".json"), m.Format, &m)
	return m, err
}

// thinks says whether the mind among some engines is a language model.
func thinks(engines map[string]string) bool {
	return engines["mind"] != "" && engines["mind"] != "scripted"
}

func describeEngines(engines map[string]string) string {
	var parts []string
	for _, role := range slices.Sorted(maps.Keys(engines)) {
		parts = append(parts, role+" "+engines[role])
	}
	return strings.Join(parts, ", ")
}

// answer says whether the conditions are among those that a command's own flags ask for.
func (c conditions) answer(o *Options) bool {
	s := o.Voices
	role := func(name, flag, model, builtin string) bool {
		has := c.Engines[name]
		return (flag == "" || (flag == builtin) == (has == builtin)) &&
			(model == "" || has == model || has == strings.TrimSuffix(filepath.Base(model), ".gguf"))
	}
	local := localVoice(c.Engines)
	return role("mind", s.Mind, s.Model, "scripted") && role("ears", s.Ears, s.EarsModel, "text") && role("voice", "", s.VoiceModel, "") &&
		(s.Voice == "" || s.Voice == local || strings.Contains(s.Voice, "://") && local == "") &&
		(o.Seed == nil || c.Seed != nil && *c.Seed == *o.Seed)
}

// openReels has a reel for each beat with takes. A command that may shoot opens
// the engines. With more == 0, the takes are those that were last shot of the script as it is now.
func (p *production) openReels(ctx context.Context, more int) (reels []*reel, err error) {
	if more == 0 && p.core == nil {
		if reels, err = p.recallReels(); err != nil {
			return nil, err
		} else if reels != nil {
			p.wake(ctx)
			return reels, nil
		}
	}
	if p.speaks() && p.core == nil {
		if p.core, err = p.openVoices(ctx, p.script.Lang); err != nil {
			return nil, err
		}
	}
	if reels, err = p.newReels(); err != nil {
		return nil, err
	}
	// A scripted take that a glance at the script happens to need does not hide a night of live ones.
	return reels, p.remember(more > 0 || more < 0 && (p.core == nil || p.core.Live()))
}

// recallReels returns nil unless the memo leads to takes with dialogue.
func (p *production) recallReels() ([]*reel, error) {
	m, err := p.readMemo(p.id())
	if err != nil || !p.speaks() && !slices.ContainsFunc(p.script.Beats, func(b script.Beat) bool { return b.Dialogue }) {
		return nil, err
	}
	seed := p.Seed
	for _, c := range m.Conditions {
		if !c.answer(&p.Options) {
			continue
		}
		p.core, p.Seed = voices.Recorded(p.script.Lang, c.Engines), c.Seed
		reels, err := p.newReels()
		if err != nil || slices.ContainsFunc(retakenOf(reels), func(r *reel) bool { numbers, _ := r.numbers(); return len(numbers) > 0 }) {
			return reels, err
		}
		p.core, p.Seed, p.folders = nil, seed, nil
	}
	return nil, nil
}

// knownReels is openReels for a command that only reads. It needs no engine to be there.
func (p *production) knownReels(ctx context.Context) ([]*reel, error) {
	if reels, err := p.recallReels(); reels != nil || err != nil {
		return reels, err
	}
	if p.speaks() { // the takes may be older than their memo, or have lost it
		p.core = voices.Recorded(p.script.Lang, nil)
		if core := p.tryVoices(ctx); core != nil {
			p.core = voices.Recorded(p.script.Lang, core.Engines())
		}
	}
	return p.newReels()
}

func retakenOf(reels []*reel) []*reel {
	return slices.DeleteFunc(slices.Clone(reels), func(r *reel) bool { return r == nil || !r.retaken() })
}

// wake puts the real engines in place of recorded ones if they happen to be running, so that the model can judge and translate.
func (p *production) wake(ctx context.Context) {
	if p.core.Live() || !thinks(p.core.Engines()) {
		return
	}
	if core := p.tryVoices(ctx); core != nil && maps.Equal(core.Engines(), p.core.Engines()) {
		p.core = core
	}
}

// tryVoices opens the engines if they answer at once, and is nil otherwise.
func (p *production) tryVoices(ctx context.Context) *voices.Core {
	ctx, stop := context.WithTimeout(ctx, 3*time.Second)
	defer stop()
	if core, err := p.openVoices(ctx, p.script.Lang); err == nil {
		return core
	}
	return nil
}

// remember puts the script and the present conditions into its memo, ahead of the others or behind them.
func (p *production) remember(ahead bool) error {
	if p.ref == "" {
		return nil
	}
	m, err := p.readMemo(p.id())
	if err != nil {
		return err
	}
	before, now := digest(m), conditions{Seed: p.Seed}
	if p.core != nil {
		now.Engines = p.core.Engines()
	}
	same := func(c conditions) bool { return digest(c) == digest(now) }
	if ahead {
		m.Conditions = slices.Insert(slices.DeleteFunc(m.Conditions, same), 0, now)
	} else if !slices.ContainsFunc(m.Conditions, same) {
		m.Conditions = append(m.Conditions, now)
	}
	if m.Ref, m.Lang = stored.NewRef(p.ref, p.script.Kind, p.Out), p.script.Lang; digest(m) == before {
		return nil
	}
	return stored.Write(filepath.Join(p.memos(), p.id()+".json"), m)
}

// openShot opens a script for a command that shoots no dialogue. Unless a
// language is asked for, it is the script's own, or else the one in which there are takes.
func openShot(ref string, o Options) (*production, error) {
	p, err := open(ref, "", o)
	if err != nil || o.Lang != "" || !p.speaks() {
		return p, err
	}
	known := func(lang string) bool {
		_, err := os.Stat(filepath.Join(p.memos(), fmt.Sprintf("%s%s.json", strings.TrimSuffix(p.id(), p.script.Lang), lang)))
		return err == nil
	}
	if i := slices.IndexFunc(conf.Languages, known); i >= 0 && !known(p.script.Lang) {
		o.Lang = conf.Languages[i]
		return open(ref, "", o)
	}
	return p, nil
}
