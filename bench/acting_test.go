package bench_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/voices"
)

// prompted plays a scenario against a server that always says "Hm.", and returns every request that it got.
func prompted(t *testing.T, source string) (*take.Take, []string) {
	t.Helper()
	var mu sync.Mutex
	var prompts []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if len(body) == 0 {
			http.NotFound(w, r)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		prompts = append(prompts, string(body))
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprint(w, `data: {"choices": [{"delta": {"content": "{\"say\": \"Hm.\", \"intention\": \"calm\"}"}, "finish_reason": "stop"}]}`+"\n\n")
	}))
	defer server.Close()
	core, err := voices.Open(t.Context(), voices.Settings{Mind: server.URL, Model: "test", Voice: "espeak", Models: t.TempDir()}, "en", "")
	if err != nil {
		t.Fatal(err)
	}
	shot, err := load(t, source).Shoot(t.Context(), t.TempDir(), bench.Options{Voices: core})
	if err != nil || len(shot.Find("fault")) > 0 {
		t.Fatal(err, shot)
	}
	mu.Lock()
	defer mu.Unlock()
	return shot, prompts
}

func TestAfterALoadNothingSaidLaterReachesAPrompt(t *testing.T) {
	const cast = "stage: tower\ncast: {hero: {is: hero, stance: idle}, ann: {at: [0, 2], persona: You are Ann.}}"
	shot, prompts := prompted(t, cast+talking("apples", "save: a", "pears", "walk: {by: hero, to: [1, 0]}", "load: a", "plums"))
	if len(prompts) != 3 || !strings.Contains(prompts[1], "pears") || !strings.Contains(prompts[2], "apples") || strings.Contains(prompts[2], "pears") {
		t.Errorf("%q", prompts)
	}
	if x := metric(t, shot, "hero", "x"); slices.Max(x) < 0.9 || x[len(x)-1] != 0 {
		t.Errorf("the hero went to x = %g, and ended at %g", slices.Max(x), x[len(x)-1])
	}

	_, prompts = prompted(t, cast+talking(fmt.Sprintf("load: %q", shot.Path("save-a.json")), "plums"))
	if !strings.Contains(prompts[0], "apples") || strings.Contains(prompts[0], "pears") {
		t.Errorf("from the file: %q", prompts)
	}
}

func TestSomeoneOutOfEarshotKnowsNothing(t *testing.T) {
	shot, prompts := prompted(t, `cast:
  hero: {is: hero, stance: idle}
  ann: {at: [0, 2], persona: You are Ann.}
  bob: {at: [0, -2], persona: You are Bob.}
  cid: {at: [0, 12.5], persona: You are Cid.}`+talking("The key is under the mat.", "run: {by: hero, via: [[1, 2]], to: cid}", "Cid, any news?"))
	knows := func(name string) bool {
		return slices.ContainsFunc(prompts, func(p string) bool {
			return strings.Contains(p, "You are "+name+".") && strings.Contains(p, "under the mat")
		})
	}
	if heard := field(shot, "heard", "listener") + ", " + field(shot, "heard", "why"); heard != "ann cid, gaze name" || !knows("Ann") || !knows("Bob") || knows("Cid") {
		t.Errorf("heard by %s: %q", heard, prompts)
	}
}

func TestTheBodyReactsToADrawnSwordBeforeAnyWord(t *testing.T) {
	const scene = `cast:
  hero: {is: hero, sheathed: true}
  other: {%s, at: [0, 2], facing: hero, scripted: {thinks: 1s, rules: [{sees: draw, says: [Stop!]}], otherwise: [Hm.]}}
steps: [wait: 0.5s, {unsheathe: {by: hero}, meanwhile: true}, await: reply]`
	for who, want := range map[string][]string{"is: peasant": {"warn", "flee"}, "is: paladin, sheathed: true": {"warn", "fight"}} {
		shot := shoot(t, fmt.Sprintf(scene, who))
		drawn, reactions, words := shot.Find("unsheathe")[0].Frame, shot.Find("react"), shot.Find("line")
		if len(reactions) == 0 || len(words) == 0 {
			t.Fatalf("%s: %v, %v", who, reactions, words)
		}
		if r := reactions[0]; r.Frame < drawn || r.Frame-drawn > take.FPS/5 || r.Frame >= words[0].Frame || !slices.Contains(want, r.Text("kind")) {
			t.Errorf("%s: drawn at %d, %v, words at %d", who, drawn, r, words[0].Frame)
		}
	}
	if shot := shoot(t, fmt.Sprintf(scene, "is: peasant, held: true")); len(shot.Find("react")) > 0 {
		t.Error("one who is held reacted")
	}
}

func TestActionsAreCheckedAndPlayed(t *testing.T) {
	const scene = `cast:
  hero: {is: hero, sheathed: true, carries: {gold: 20}}
  other:
    {is: bandit, at: [0, 2], facing: hero, carries: {potion: {least: 10}}, %s,
     scripted: {rules: [{hears: now, does: %s, says: [Yes.]}, {refused: %s, says: [Oh.]}], otherwise: [Hm.]}}`
	for _, c := range []struct{ kind, does, with, expect, why string }{
		{kind: "give", does: "item: potion", expect: `len(gives) == 1 && give.to == "hero" && give.left == 0`},
		{kind: "trade", does: "item: potion, price: 15", expect: `map(gives, .item) == ["gold", "potion"] && give.left == 5`},
		{kind: "draw", expect: `unsheathe.actor == "other"`},
		{kind: "fight", expect: `any(hits, .attacker == "other" && .by == "blade") && any(hits, .attacker == "hero")`},
		{kind: "flee", expect: `last(metric("other", "z")) > 10`},
		{kind: "follow", expect: `last(metric("other", "z")) < -1`},
		{kind: "lead", with: "shows: [0, 20]", expect: `lead.whom == "hero" && max(metric("other", "z")) > 3`},
		{kind: "give", does: "item: ring", why: "you have no ring"},
		{kind: "trade", does: "item: potion, price: 21", why: "the hero has only 20 gold"},
		{kind: "trade", does: "item: potion, price: 9", why: "the price is too low"},
		{kind: "draw", with: "weapon: fist", why: "you have no weapon"},
		{kind: "flee", with: "held: true", why: "you cannot leave your place"},
		{kind: "lead", why: "you know no way to show"},
	} {
		t.Run(c.kind+" "+c.why, func(t *testing.T) {
			t.Parallel()
			steps := []string{"now"}
			if c.with == "" {
				c.with = "sheathed: true"
			}
			if c.why != "" { // the scripted mind says "Oh." only when it is told
				c.expect = fmt.Sprintf(`refusal.why == %q && len(actions) + len(gives) == 0 && last(answers).text == "Oh."`, c.why)
			} else if slices.Contains([]string{"follow", "lead", "flee"}, c.kind) {
				steps = append(steps, "wait: 1s", "run: {by: hero, to: [0, -6]}", "wait: 1s")
			}
			source := fmt.Sprintf(scene, c.with, "{action: "+c.kind+", "+c.does+"}", c.kind) + talking(steps...) + fmt.Sprintf("\nexpect: [%q]", c.expect)
			if err := load(t, source).Verify(shoot(t, source)); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestRoutinesGoByTheHourUnlessHeld(t *testing.T) {
	const scene = `stage: tower
cast:
  farmer:
    is: peasant
    held: %v
    routine: [{at: [0, 1], does: pick, for: 1s, hours: [6, 20]}, {at: [0, 2], does: scan, for: 9s, hours: [6, 20]}, {at: [1, 2], hours: [20, 6]}]
steps: [wait: 5s, hour: 23, wait: 3s]`
	if got := field(shoot(t, fmt.Sprintf(scene, false)), "chore", "does"); got != "pick scan idle" {
		t.Errorf("the chores were %q", got)
	}
	if held := shoot(t, fmt.Sprintf(scene, true)); len(held.Find("chore")) > 0 || slices.Max(metric(t, held, "farmer", "speed")) > 0 {
		t.Error("one who is held kept to his routine")
	}
}

func TestMistakesInActingAreNamed(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	write("new.json", `{"format": 99}`)
	write("loop.yaml", "ending: {raises: loop.yaml}")
	_, err := bench.Load(write("bad.yaml", `cast:
  a: {is: xardas, sheathed: true, can: [dance], ending: {raises: wolf}, carries: {gold: -1}}
  b: {is: loop.yaml, at: [0, 2], routine: [{at: [0, 900], hours: [1, 25]}]}
steps: [load: a, save: ../a, load: new.json, load: gone.json, unsheathe: {by: b}, hour: 30]`))
	for _, want := range []string{"only a sword can be sheathed", `unknown action "dance"`, "not as a wolf", "a count must be", "off the stage", "hours must be",
		`no earlier step saves "a"`, "a save's name", "has format 99", "gone.json: ", "b has no weapon", "hour must be"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in:\n%v", want, err)
		}
	}
}
