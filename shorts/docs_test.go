package shorts

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/voices"
)

const exampleRules = `A block fenced as yaml is a whole file if it has "kind" and "hook", or "cast" and "steps", or starts with
"# NAME.yaml"; it must pass check, and the page's other blocks can name it. Any other block is a fragment: its keys and
values must fit one place in a file. Fence the YAML of another program as yml.`

var (
	yamlBlock = regexp.MustCompile("(?ms)^ *```yaml\n(.*?)^ *```")
	blockName = regexp.MustCompile(`^ *# ([\w-]+\.yaml)\b`)
	// readersOwn is the mistake of naming a clip, a table or a scenario that the reader is to bring.
	readersOwn = regexp.MustCompile(`[./].*(no such file|cannot find the)`)
)

func TestEveryExampleInTheDocsIsSound(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	places, blocks := newPlaces(t), 0
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		blocks += len(yamlBlock.FindAll(text, -1))
		for _, err := range places.page(t, string(text)) {
			t.Errorf("%s:%v\n%s", page, err, exampleRules)
		}
	}
	if blocks < 10 {
		t.Errorf("only %d examples were found", blocks)
	}
}

func TestAWrongExampleIsFound(t *testing.T) {
	places := newPlaces(t)
	for text, want := range map[string]string{
		"- wait: 1s\n- swing: {at: b}":                              "",
		"old: {is: xardas, voice: {pitch: -2}}":                     "",
		"kind: compare\nhook: Hi\nbeats: [clip: mine.mp4]":          "",
		"kind: compare\nhook: Hi\nbeats: [scenario: nera-miss]":     "near-miss",
		"cast: {a: {is: hero}}\nsteps: [swing: {by: a, at: ghost}]": "ghost",
		"- wiat: 1s":          "wiat",
		"voice: {pitch: -20}": "pitch",
		"hook: a: b":          "not valid YAML",
	} {
		err := errors.Join(places.page(t, "```yaml\n"+text+"\n```")...)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s\nwant %q in: %v", text, want, err)
		}
	}
}

// places are the maps with fixed keys that a file can hold. None of their keys is needed.
type places []*jsonschema.Schema

func newPlaces(t *testing.T) (all places) {
	t.Helper()
	var schema struct {
		Definitions map[string]any `json:"definitions"`
	}
	if err := json.Unmarshal(Schema(), &schema); err != nil {
		t.Fatal(err)
	}
	settings := conf.NewSchema()
	settings.Of(voices.Settings{})
	for name, shape := range settings.Definitions {
		schema.Definitions[name] = shape
	}
	data, err := json.Marshal(schema)
	if err != nil {
		t.Fatal(err)
	}
	c := compiler(t, regexp.MustCompile(`,"required":\[[^\]]*\]`).ReplaceAll(data, nil))
	for _, name := range slices.Sorted(maps.Keys(schema.Definitions)) {
		s := c.MustCompile("schema.json#/definitions/" + name)
		all = append(all, slices.DeleteFunc(append(slices.Clone(s.AnyOf), s), func(s *jsonschema.Schema) bool { return len(s.Properties) == 0 })...)
	}
	return all
}

// page returns the mistakes in a page's examples, each after its line's number.
func (p places) page(t *testing.T, page string) (mistakes []error) {
	dir, paths := t.TempDir(), map[string]int{}
	for _, at := range yamlBlock.FindAllStringSubmatchIndex(page, -1) {
		text, line := page[at[2]:at[3]], 1+strings.Count(page[:at[2]], "\n")
		var problems diag.List
		n := conf.Parse("example", []byte(text), &problems)
		has := func(a, b string) bool { return n.Get(a).Present() && n.Get(b).Present() }
		name, named := fmt.Sprintf("example-%d.yaml", line), blockName.FindStringSubmatch(text)
		if named != nil {
			name = named[1]
		}
		err := problems.Err()
		switch path := filepath.Join(dir, name); {
		case err != nil:
		case name != "shorts.yaml" && paths[path] == 0 && named != nil, has("kind", "hook"), has("cast", "steps"):
			if paths[path] != 0 { // a later version of the same file
				path = filepath.Join(dir, fmt.Sprint(line, name))
			}
			paths[path], err = line, os.WriteFile(path, []byte(text), 0o644)
		default:
			var value any
			if value, err = asJSON([]byte(text)); err == nil {
				err = p.fit(value)
			}
		}
		if err != nil {
			mistakes = append(mistakes, fmt.Errorf("%d: %w", line, err))
		}
	}
	for path, line := range paths {
		problems, err := Check(path, "")
		if err != nil {
			t.Fatal(err)
		}
		for _, problem := range problems {
			if !problem.Warning && !readersOwn.MatchString(problem.Message) {
				mistakes = append(mistakes, fmt.Errorf("%d: %s", line+max(problem.Line-1, 0), problem))
			}
		}
	}
	return mistakes
}

// fit finds a place for a fragment: for each of a list's items, or of the things that a map gives names to.
func (p places) fit(value any) error {
	var errs []error
	if items, ok := value.([]any); ok {
		for _, item := range items {
			errs = append(errs, p.fit(item))
		}
		return errors.Join(errs...)
	}
	given, _ := value.(map[string]any)
	keys := slices.Sorted(maps.Keys(given))
	for _, s := range p {
		if !slices.ContainsFunc(keys, func(key string) bool { return s.Properties[key] == nil }) {
			err := s.Validate(value)
			if errs = append(errs, err); err == nil {
				return nil
			}
		}
	}
	if errs != nil || given == nil {
		return errors.Join(errs...)
	}
	for _, inner := range given {
		if _, isMap := inner.(map[string]any); !isMap || p.fit(inner) != nil {
			return fmt.Errorf("no place in a file takes the keys %q together, with these values", keys)
		}
	}
	return nil
}
