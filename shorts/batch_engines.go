package shorts

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/url"
	"strings"

	"github.com/shortsbench/shorts/shorts/internal/ledger"
	"github.com/shortsbench/shorts/shorts/internal/script"
	"github.com/shortsbench/shorts/voices"
)

// shareable is the settings as other machines should have them: complete, but with no password and no folder of this one's.
func shareable(s voices.Settings) (voices.Settings, error) {
	s, err := s.Configured()
	for _, address := range []*string{&s.Mind, &s.Ears, &s.Voice} {
		if u, err := url.Parse(*address); err == nil && u.Host != "" {
			u.User, u.RawQuery = nil, ""
			*address = u.String()
		}
	}
	s.Models = ""
	return s, err
}

// settings are this process's own flags, and the batch's where it has none.
func (c *crew) settings(plan *ledger.Plan) voices.Settings {
	s, of := c.Voices, plan.Voices
	s.Mind, s.Ears, s.Voice = cmp.Or(s.Mind, of.Mind), cmp.Or(s.Ears, of.Ears), cmp.Or(s.Voice, of.Voice)
	s.Model, s.EarsModel, s.VoiceModel = cmp.Or(s.Model, of.Model), cmp.Or(s.EarsModel, of.EarsModel), cmp.Or(s.VoiceModel, of.VoiceModel)
	return s
}

// engines opens those that a script's batch began with, wherever this process finds them, and never any others.
func (c *crew) engines(ctx context.Context, plan *ledger.Plan, of *ledger.Script) (*voices.Core, error) {
	want := of.Engines
	if kept, ok := c.cores.Load(of.Lang); ok && (want == nil || maps.Equal(kept.(*voices.Core).Engines(), want)) {
		return kept.(*voices.Core), nil
	}
	if want == nil {
		core, err := c.openVoices(ctx, of.Lang)
		if err == nil {
			c.cores.Store(of.Lang, core)
		}
		return core, err
	}
	var cause error
	for _, s := range []voices.Settings{c.Voices, c.settings(plan)} {
		o := c.Options
		o.Voices = pinned(s, want)
		core, err := o.openVoices(ctx, of.Lang)
		if err == nil && core.Live() && core.Engines()["mind"] != want["mind"] { // the server lists another model first now
			o.Voices.Model = want["mind"]
			core, err = o.openVoices(ctx, of.Lang)
		}
		if err == nil && maps.Equal(core.Engines(), want) {
			c.cores.Store(of.Lang, core)
			return core, nil
		}
		if cause = err; err == nil {
			cause = fmt.Errorf("there are only these now: %s", describeEngines(core.Engines()))
		}
	}
	return nil, fmt.Errorf("the batch keeps the engines that it began with (%s), and %w", describeEngines(want), cause)
}

// pinned holds settings to the engines that need no server, so that one that is started or installed meanwhile is not used.
func pinned(s voices.Settings, engines map[string]string) voices.Settings {
	if !thinks(engines) {
		s.Mind = "scripted"
	}
	if engines["ears"] == "text" {
		s.Ears = "text"
	}
	s.Voice = cmp.Or(localVoice(engines), s.Voice)
	return s
}

// localVoice is the value of --voice that gives the engines' voice, unless that is a server.
func localVoice(engines map[string]string) string {
	for _, name := range []string{"espeak", "piper"} {
		if strings.HasPrefix(strings.ToLower(engines["voice"]), name) {
			return name
		}
	}
	return ""
}

// findGame says now if a beat that the user's game has yet to play has no program to play it.
func (r *reel) findGame() error {
	if r.beat.Origin != script.Engine || r.written(1) {
		return nil
	}
	o, err := r.order()
	if err == nil {
		_, err = o.engine.Program()
	}
	return err
}
