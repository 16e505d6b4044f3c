// Package script reads and checks a script: what short to make of which footage.
package script

import (
	"cmp"
	"slices"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/catalogue"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/figures"
	"github.com/shortsbench/shorts/scenarios"
	"github.com/shortsbench/shorts/voices"
)

// Shelf is the samples among which a name is looked for: those of the kind that
// it names or belongs to, or else of the kind that is wanted.
func Shelf(ref, wanted string) conf.Shelf {
	for _, kind := range []string{wanted, "talk", "compare", "explain"} {
		shelf := conf.Shelf{FS: scenarios.FS(), Dir: kind, Kind: "script"}
		if _, found := shelf.Bytes(ref); found && kind != "" {
			return shelf
		}
	}
	return conf.Shelf{FS: scenarios.FS(), Dir: cmp.Or(wanted, "compare"), Kind: "script"}
}

// Script is a short, as its author wrote it. Its kind only sets defaults:
// a compare plays each scenario twice, and the takes of a talk are scored.
type Script struct {
	Name string    `json:"-"`
	Node conf.Node `json:"-"`

	Kind  string `json:"kind" need:"yes" among:"compare explain talk"`
	About string `json:"about"`
	Language
	Seed        *int64    `json:"seed"`
	Hook        conf.Text `json:"hook" need:"yes"`
	Title       conf.Text `json:"title"`
	Description conf.Text `json:"description"`
	Tags        []string  `json:"tags" most:"15"`

	Beats []Beat `json:"beats" most:"200"`
	// A script of one beat may name that beat's footage itself.
	Scenario conf.Node `json:"scenario"`
	Take     conf.Node `json:"take"`
	// These are the defaults of its beats.
	Engine conf.Name   `json:"engine"` // it plays the scenarios, in place of the bench
	Switch []conf.Name `json:"switch"`
	Vary   conf.Node   `json:"vary"`
	Labels Labels      `json:"labels"`
	Layout Layout      `json:"layout"`

	Formats []Format `json:"format" most:"3"`
	// OwnFormat is the first that the script itself names, whatever the flags say.
	OwnFormat Format `json:"-"`
	FPS       int    `json:"fps" among:"30 60"`
	Safe      string `json:"safe" among:"normal strict"`
	Brand
	Music music `json:"music"`

	Narrator  voices.Voice `json:"narrator"`
	VoiceOver Recording    `json:"voiceover"` // one recording of all the narration
	Data      Data         `json:"data"`

	Point    conf.Text `json:"point"` // what a good take shows, for the judge
	Score    Wishes    `json:"score"`
	Patience bool      `json:"patience"` // a meter for each temper
	Epilogue conf.Text `json:"epilogue"` // the words on an ending's final picture
}

// Format is one of cut.Formats.
type Format string

// Decode implements conf.Decoder.
func (f *Format) Decode(n conf.Node) {
	*f = cut.Tall
	if !n.IsScalar() {
		n.Expected("a format")
	} else if n.Among("format", cut.Formats) {
		*f = Format(n.String())
	}
}

// music is "none", "default" or a file.
type music cut.Music

func (m *music) Decode(n conf.Node) {
	switch word := n.String(); {
	case !n.IsScalar():
		n.Expected("none, default or the path of a sound file")
	case word == "none":
		m.Off = true
	case word != "default":
		m.File = n.File()
	}
}

// Flags are what a command says in place of a script's own keys. Each may be left out.
type Flags struct {
	Lang, Layout string
	Logo         string // a path, or "none"
	Formats      []string
	FPS          int
}

// Load reads a script from a path or by a sample's name. The list holds every mistake and warning.
func Load(ref, kind string, flags Flags) (*Script, diag.List) {
	var problems diag.List
	s := Decode(Shelf(ref, kind).Open(ref, &problems), flags)
	s.Name = conf.Stem(ref)
	return s, problems
}

// Decode reads a script that is already parsed.
func Decode(n conf.Node, flags Flags) *Script {
	s := &Script{Node: n, FPS: take.FPS, Formats: []Format{cut.Tall}}
	if n.Present() {
		s.Brand = readBrand(n.Problems())
	}
	n.Decode(s)
	s.chooseLanguage(flags.Lang)
	s.override(flags)
	s.findBeats()
	for i := range s.Beats {
		s.resolveBeat(i)
	}
	s.checkSpeech()
	s.resolveRecordings()
	s.checkNames()
	s.checkOwnTexts()
	s.checkDefaults()
	return s
}

func (s *Script) override(flags Flags) {
	s.Layout, s.FPS = cmp.Or(Layout(flags.Layout), s.Layout), cmp.Or(flags.FPS, s.FPS)
	if flags.Logo == "none" {
		s.Logo = ""
	} else if flags.Logo != "" {
		s.Logo = Logo(flags.Logo)
	}
	if len(s.Formats) == 0 {
		s.Node.Get("format").Errorf("the list of formats is empty")
	}
	s.OwnFormat = cmp.Or(append(slices.Clone(s.Formats), cut.Tall)...)
	if len(flags.Formats) > 0 {
		s.Formats = nil
	}
	for _, format := range flags.Formats {
		s.Formats = append(s.Formats, Format(format))
	}
	named := map[Format]bool{}
	s.Formats = slices.DeleteFunc(s.Formats, func(f Format) bool {
		again := named[f]
		named[f] = true
		return again
	})
}

// findBeats makes a script that names its footage itself one of a single beat.
func (s *Script) findBeats() {
	if s.Node.Get("beats").Present() {
		refuse(s.Node, `a script with "beats"`, "put it in a beat", "scenario", "take")
	} else if s.Scenario.Present() || s.Take.Present() {
		own := s.Node.Without(slices.DeleteFunc(keysIn(s.Node), func(key string) bool { return key == "scenario" || key == "take" })...)
		s.Beats = []Beat{{Node: own, Source: Source{Ref: s.Scenario, Media: Media{Take: s.Take}}}}
	}
	if len(s.Beats) > 0 || !slices.Contains([]string{"compare", "explain", "talk"}, s.Kind) {
		return
	}
	needs := "beats"
	if s.Kind == "talk" {
		needs = "scenario"
	}
	s.Node.Errorf("%s needs %q", s.What(), needs)
}

func keysIn(n conf.Node) (keys []string) {
	for _, p := range n.Pairs() {
		keys = append(keys, p.Key.String())
	}
	return keys
}

// checkOwnTexts checks those that belong to no beat.
func (s *Script) checkOwnTexts() {
	for _, text := range []conf.Text{s.Title, s.Description, s.End.Text} {
		s.Need(text, s.Lang)
	}
	s.Point.Need(s.Lang)
	for _, d := range s.Data {
		s.checkExpressions(&Source{}, d.Value)
	}
	opening := &Source{}
	if len(s.Beats) > 0 {
		opening = &s.Beats[0].Source
	}
	s.checkTexts(opening, s.Hook, s.Epilogue, s.Labels.Before, s.Labels.After)
	if figures.Expressions(s.End.Text.In(s.Lang)) != nil {
		s.End.Text.Hintf("put it in a beat", "an end card reads no log, so it can hold no figure")
	}
}

// checkDefaults finds what the script says for its beats and no beat can use.
func (s *Script) checkDefaults() {
	if len(s.Beats) == 0 {
		return
	}
	none := func(has func(Beat) bool) bool { return !slices.ContainsFunc(s.Beats, has) }
	if none(func(b Beat) bool { return len(b.Sides) > 1 }) {
		refuse(s.Node, "a script of single pictures", "it is for a beat with two sides or more", "layout")
	}
	if none(func(b Beat) bool { return b.Say.Present() }) {
		refuse(s.Node, `a script with no "say"`, "there is nothing to narrate", "narrator")
	}
	if none(func(b Beat) bool { return b.Origin == Bench || b.Origin == Engine }) {
		refuse(s.Node, "a script of ready footage", `it is for a beat with a "scenario"`, "engine", "switch", "vary")
	}
	if none(Beat.mayHaveDialogue) {
		refuse(s.Node, "a script without dialogue", "it is for a scenario or a take in which someone speaks",
			"score", "point", "patience", "epilogue")
	}
	if none(func(b Beat) bool { return b.Paired() }) {
		refuse(s.Node, `a script with no "before" and "after"`, `a picture has its own "label"`, "labels")
	}
	if s.Vary.Present() {
		refuse(s.Node, `a script with "vary"`, "give it to the beats that it is for", "switch")
	}
	if none(func(b Beat) bool { return b.Origin == Engine || b.Origin == Files }) {
		for _, kind := range s.Score.Require {
			kind.Among("event", figures.EventTypes)
		}
		checkSwitches(s.Switch, conf.Node{})
	}
}

// mayHaveDialogue is false only if that is known: an engine's takes and imported ones are not read here.
func (b Beat) mayHaveDialogue() bool {
	if b.Origin == Bench {
		unread := len(b.Scenario.Cast()) == 0 // it has mistakes of its own
		return unread || b.Scenario.HasDialogue()
	}
	imported := slices.ContainsFunc(b.Sides, func(s Side) bool { return s.Take.Present() })
	return imported || b.Origin == Engine
}

// What is the script's kind, as messages name it.
func (s *Script) What() string {
	if s.Kind == "explain" {
		return "an explain script"
	}
	return "a " + s.Kind + " script"
}

// Texts are all that the script puts on screen, in its language.
func (s *Script) Texts() (texts []string) {
	all := []conf.Text{s.Hook, s.Epilogue, s.End.Text}
	for _, b := range s.Beats {
		all = append(all, b.texts()...)
	}
	for _, t := range all {
		texts = append(texts, t.In(s.Lang))
	}
	return slices.DeleteFunc(texts, func(t string) bool { return t == "" })
}

// Canvas is the script's in one format.
func (s *Script) Canvas(format Format) cut.Canvas {
	return cut.NewCanvas(string(format), s.FPS, s.Safe == "strict")
}

// Bare is a script of one side of the bench, with nothing written over it.
func Bare(lang string) *Script {
	source := Source{Origin: Bench, Sides: []Side{{Name: "after", Scenario: bench.Follow(conf.Node{})}}}
	return &Script{Language: Language{Lang: lang, Words: catalogue.BuiltIn(lang)}, Brand: Brand{Theme: cut.DefaultTheme()}, Beats: []Beat{{Source: source}}}
}
