package voices_test

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/internal/wav"
	"github.com/shortsbench/shorts/voices"
)

func script(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+text), 0o755); err != nil {
		t.Fatal(err)
	}
}

// voicesFolder is a folder of models with these voices, all empty.
func voicesFolder(t *testing.T, names ...string) string {
	t.Helper()
	dir := t.TempDir()
	for _, name := range names {
		script(t, filepath.Join(dir, name+".onnx"), "")
		script(t, filepath.Join(dir, name+".onnx.json"), "")
	}
	return dir
}

func TestEachSpeakerGetsAVoiceOrAnError(t *testing.T) {
	dir := voicesFolder(t, "en_GB-cori-high", "en_US-john-medium", "en_US-kristin-medium", "en_AU-own-low")
	hello := speak(t, open(t, voices.Settings{}, "en", ""), "Hello", voices.Voice{})
	if err := os.WriteFile(filepath.Join(dir, "hello.wav"), wav.Encode(hello.Samples, wav.Rate), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	script(t, "programs/piper/bin/piper", `basename "$2" .onnx > chosen; for last; do :; done; cp hello.wav "$last"`)
	core, err := voices.Open(t.Context(), voices.Settings{Models: dir}, "en", "")
	if err != nil {
		t.Fatal(err)
	}
	named := func(name string) voices.Voice { return voices.Voice{Piper: map[string]string{"en": name}} }
	for _, c := range []struct {
		voice    voices.Voice
		narrates bool
		want     string
	}{
		{voices.Voice{}, true, "en_GB-cori-high"},
		{voices.Voice{}, false, "en_US-john-medium"},
		{voices.Voice{Espeak: "f2"}, false, "en_US-kristin-medium"},
		{named("en_AU-own-low"), true, "en_AU-own-low"},
		{named("en_US-ljspeech-medium"), false, "is not installed: run `shorts setup voices --lang en`"},
		{named("john"), false, `there is no Piper voice "john"`},
	} {
		if c.narrates {
			_, err = core.Narrate(t.Context(), "Hello", c.voice, "")
		} else {
			_, err = core.Speak(t.Context(), "Hello", c.voice)
		}
		got, _ := os.ReadFile("chosen")
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), c.want) {
			t.Errorf("%+v: got %q, not %q", c.voice, got, c.want)
		}
	}
}

func TestAnUnknownVariantIsAnError(t *testing.T) {
	core := open(t, voices.Settings{}, "en", "")
	for variant, want := range map[string]string{"m3": "<nil>", "croak": "<nil>", "craok": `did you mean "croak"`} {
		if err := core.CheckVoice(voices.Voice{Espeak: variant}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", variant, err)
		}
	}
}

func TestAnotherProgramCalledPiperIsPassedOver(t *testing.T) {
	dir := voicesFolder(t, "en_US-john-medium")
	script(t, filepath.Join(dir, "path", "piper"), "echo Configure gaming mice")
	t.Setenv("PATH", filepath.Join(dir, "path")+string(os.PathListSeparator)+os.Getenv("PATH"))
	core, err := voices.Open(t.Context(), voices.Settings{Models: dir}, "en", "")
	if err != nil || core.Engines()["voice"] != "espeak-ng" {
		t.Errorf("%+v, %v", core, err)
	}
}

func TestSetupSaysWhatItDownloadsAndLeavesNoHalfProgram(t *testing.T) {
	model := strings.Repeat("x", 2_000_000)
	hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(model))))
		w.Header().Set("Content-Length", fmt.Sprint(len(model)))
		fmt.Fprint(w, model)
	}))
	t.Setenv("HF_ENDPOINT", hub.URL)
	dir := t.TempDir()
	script(t, filepath.Join(dir, "path", "python3"), `[ "$1" = -c ] || { mkdir -p "$4/bin"; echo disk full; exit 1; }`)
	t.Setenv("PATH", filepath.Join(dir, "path")+string(os.PathListSeparator)+os.Getenv("PATH"))
	var told string
	d := voices.Downloads{Mind: "none", Ears: "none", Languages: []string{"de-AT"}, Programs: true}
	d.Tell = func(line string) { told += line + "\n" }

	_, err := voices.Setup(t.Context(), voices.Settings{Models: dir}, d, nil)
	for _, want := range []string{"downloading de_DE-thorsten-medium.onnx (2 MB; CC0)", "installing Piper"} {
		if !strings.Contains(told, want) {
			t.Errorf("%q is not in %q", want, told)
		}
	}
	if left, _ := os.ReadDir(filepath.Join(dir, "programs")); len(left) > 0 || !strings.Contains(fmt.Sprint(err), "disk full") {
		t.Errorf("%v is left after: %v", left, err)
	}

	hub.Close()
	d.Languages = []string{"en"}
	_, err = voices.Setup(t.Context(), voices.Settings{Models: dir}, d, nil)
	if strings.Count(fmt.Sprint(err), "is there a network?") != 1 {
		t.Errorf("with no hub: %v", err)
	}
}
