//go:build services && unix

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	tabs "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// browser is a tab of a real Chromium, in front and with the focus.
type browser struct {
	*worktop
	ctx context.Context
}

func openBrowser(d *worktop, url string) *browser {
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.DisableGPU, chromedp.WindowSize(1400, 900),
		chromedp.WSURLReadTimeout(longestWait), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("mute-audio", true), chromedp.Flag("disable-audio-output", true), // its clock runs with no sound card
		chromedp.Flag("autoplay-policy", "no-user-gesture-required"), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	if path, err := exec.LookPath("chromium"); err == nil {
		options = append(options, chromedp.ExecPath(path))
	}
	ctx, stopBrowser := chromedp.NewExecAllocator(context.WithoutCancel(d.Context()), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	d.Cleanup(func() { closeTab(); stopBrowser() })
	starting := time.AfterFunc(longestWait, stopBrowser)
	d.check(chromedp.Do(ctx))
	starting.Stop()
	b := &browser{d, ctx}
	b.do(chromedp.Navigate(url), chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		if _, err := chromedp.Call(ctx, tabs.BringToFront, cdp.Empty{}); err != nil {
			return err
		}
		_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
		return err
	}))
	d.Cleanup(func() {
		if d.Failed() {
			state, err := evaluate[string](b, `JSON.stringify({state: document.body.dataset.state, focus: document.activeElement.outerHTML.slice(0, 200),
				focused: document.hasFocus(), message: message.textContent, search: search.value, theatre: theatre.open,
				media: [audio, video].map(m => [m.src, m.currentTime, m.paused, m.readyState, m.error?.message]),
				cards: [...document.querySelectorAll("article")].map(c => c.dataset.take + " " + c.className), text: document.body.innerText}, null, 1)`)
			d.Logf("the page: %s %v", state, err)
		}
	})
	return b
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, stop := context.WithTimeout(b.ctx, longestWait)
	defer stop()
	b.check(chromedp.Do(ctx, steps...))
}

func evaluate[T any](b *browser, expression string) (T, error) {
	ctx, stop := context.WithTimeout(b.ctx, longestWait)
	defer stop()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression))
}

// until waits for the page to be idle and for a condition to hold. The condition must be one that lasts.
func (b *browser) until(condition string) {
	b.Helper()
	b.await(condition, func() bool {
		holds, err := evaluate[bool](b, `document.body.dataset.state == "idle" && Boolean(`+condition+`)`)
		b.check(err)
		return holds
	})
}

// press sends keys as a keyboard does, each with its text. chromedp.KeyEvent sends the text apart, and so types a key that the page has taken.
func (b *browser) press(keys string) {
	b.Helper()
	b.until("true")
	b.do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		for _, r := range keys {
			k := kb.Keys[r]
			down := input.DispatchKeyEventParams{Type: "keyDown", Key: k.Key, Code: k.Code, Text: k.Text, WindowsVirtualKeyCode: k.Windows}
			up := input.DispatchKeyEventParams{Type: "keyUp", Key: k.Key, Code: k.Code, WindowsVirtualKeyCode: k.Windows}
			for _, event := range []input.DispatchKeyEventParams{down, up} {
				if _, err := chromedp.Call(ctx, input.DispatchKeyEvent, event); err != nil {
					return err
				}
			}
		}
		return nil
	}))
}

func (b *browser) click(selector string) {
	b.Helper()
	b.until(fmt.Sprintf(`document.querySelector(%q)`, selector))
	at, err := evaluate[[2]float64](b, fmt.Sprintf(`{ const e = document.querySelector(%q); e.scrollIntoView({block: "center"});
		const r = e.getBoundingClientRect(); [r.x + r.width / 2, r.y + r.height / 2] }`, selector))
	b.check(err)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

// stored waits for the picks on disk to be these.
func (b *browser) stored(want string) {
	b.Helper()
	b.await("the picks to be "+want, func() bool {
		var got struct{ Picks, Takes any }
		for _, path := range b.glob("out/takes/*/picks.json") {
			data, _ := os.ReadFile(path)
			_ = json.Unmarshal(data, &got) // what cannot be read is not what is wanted
		}
		return fmt.Sprint(got) == want
	})
}

func TestServiceThePagePlaysPicksAndCuts(t *testing.T) {
	d := newWorktop(t)
	const hostile = `Never <img src=x onerror="window.hacked=1"> boy.`
	var calls atomic.Int32
	server := fakeModel(t, func(*http.Request) string { return []string{"Never, boy.", "Go away.", hostile}[(calls.Add(1)-1)%3] })
	d.start("retake", "ask.yaml", "--takes", "3", "--mind", server.URL, "--ears", server.URL).exits(0, nil)
	server.Close()
	web := d.start("review", "--web")
	d.await("the page's address", func() bool { return strings.Contains(web.said("stdout"), "\n") })
	b := openBrowser(d, strings.Fields(web.said("stdout"))[0])
	card := func(take string) string { return fmt.Sprintf(`[data-take="take-%s"]`, take) }
	has := func(selector string) string { return fmt.Sprintf(`document.querySelector(%q)`, selector) }

	b.until(`document.querySelectorAll("article").length == 3 && ` + has(card("01")+".picked.selected del"))
	b.until(has(card("03")) + `.textContent.includes("<img src=x") && !window.hacked && !` + has("article img"))

	// The sound's clock runs and the transcript follows it. What was lit is noted, since that passes.
	_, err := evaluate[bool](b, `window.lit = new Set(); window.seeks = [];
		new MutationObserver(() => document.querySelectorAll(".turn.now .speaker").forEach(e => lit.add(e.textContent))).observe(takes, {subtree: true, attributes: true});
		document.addEventListener("click", () => seeks.push(audio.currentTime)); true`)
	d.check(err)
	b.press(" ")
	b.until(`audio.src.includes("take-01/voices.wav") && audio.ended && audio.currentTime > 1`)
	b.click(card("01") + " .turn:not(.written)")
	b.until(`lit.has("mage") && seeks[0] > 0.5 && Math.abs(seeks[0] - ` + has(card("01")+" .turn:not(.written)") + `.dataset.start) < 0.25`)

	// A search keeps its text and the focus through a redraw, which a note from the terminal brings about.
	b.press("/go aw")
	d.start("pick", "ask.yaml", "2", "--note-only", "--note", "gruff").exits(0, nil)
	b.until(has(card("02")+" .note") + `?.value == "gruff"`)
	b.press("ay")
	b.until(`search.value == "go away" && document.querySelectorAll("article").length == 1`)
	b.press(kb.Enter + "p")
	b.stored("{map[ask:take-02] map[take-02:map[note:gruff]]}")

	// Keys that come faster than the server answers are all obeyed, in order.
	b.press("/" + kb.Escape + "kkxnflat" + kb.Enter)
	b.stored("{map[ask:take-02] map[take-01:map[rejected:true] take-02:map[note:gruff] take-03:map[note:flat]]}")

	b.click(card("02") + " .preview")
	b.until(`theatre.open && video.src.includes("previews/beat-1-take-02.mp4") && video.videoWidth == 540`)
	b.press("d")
	b.until(has(".short") + ` && !theatre.open`)
	description, err := os.ReadFile(filepath.Join(d.dir, "out/talk-ask-en/ask.draft.description.txt"))
	if err != nil || !strings.Contains(string(description), "Take 2 of 3, picked by the author") {
		t.Errorf("%s, %v", description, err)
	}
	b.click(".short .poster")
	b.until(`video.src.includes("ask.draft.mp4") && video.currentTime > 0`)

	b.do(chromedp.EmulateViewport(360, 740))
	b.until(`innerWidth == 360 && document.documentElement.scrollWidth <= 360`)
}
