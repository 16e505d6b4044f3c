package voices_test

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/internal/wav"
	"github.com/shortsbench/shorts/voices"
	"github.com/shortsbench/shorts/voices/internal/sound"
)

func narrator(t *testing.T, lang, cache string) *voices.Core {
	t.Helper()
	core, err := voices.Open(t.Context(), voices.Settings{Voice: "espeak", Mind: "scripted", Ears: "text", Models: t.TempDir()}, lang, cache)
	if err != nil {
		t.Fatal(err)
	}
	return core
}

func narrate(t *testing.T, core *voices.Core, text string, v voices.Voice, recording string) *voices.Speech {
	t.Helper()
	s, err := core.Narrate(t.Context(), text, v, recording)
	if err != nil {
		t.Fatal(err)
	}
	var typed []string
	at := 0.0
	for _, w := range s.Words {
		if w.Start < at-1e-9 || w.End < w.Start || w.End > s.Seconds()+0.011 {
			t.Errorf("%v is out of order in %v", w, s.Words)
		}
		typed, at = append(typed, w.Text), w.End
	}
	if !slices.Equal(typed, strings.Fields(text)) {
		t.Fatalf("the words of %q are %q", text, typed)
	}
	return s
}

// record makes a file of a line as a microphone would: faint, late, over hiss and hum, in stereo at 44.1 kHz.
func record(t *testing.T, s *voices.Speech, path string) string {
	t.Helper()
	cmd := exec.Command("ffmpeg", "-v", "error", "-y", "-i", "pipe:", "-filter_complex",
		"[0]volume=0.1,adelay=1200,apad=pad_dur=1[v];anoisesrc=a=0.001:seed=1[n];sine=50,volume=0.02[h];[v][n][h]amix=3:first:normalize=0", "-ac", "2", "-ar", "44100", "file:"+path)
	cmd.Stdin = strings.NewReader(string(wav.Encode(s.Samples, wav.Rate)))
	if log, err := cmd.CombinedOutput(); err != nil {
		t.Fatal(err, string(log))
	}
	return path
}

func TestNarrationTimesFiguresAsTheyAreSaid(t *testing.T) {
	for lang, text := range map[string]string{"en": "So — 777 × 1.5 is it [[now]] <b>", "ru": "Итак — 777 × 1,5 и всё в ЖКХ"} {
		w := narrate(t, narrator(t, lang, ""), text, voices.Voice{}, "").Words
		if dash, long, short := w[1].End-w[1].Start, w[2].End-w[2].Start, w[5].End-w[5].Start; dash != 0 || long < 1 || short > 0.3 {
			t.Errorf("%v", w)
		}
	}
}

func TestARecordingIsCleanedTrimmedLevelledAndTimed(t *testing.T) {
	for lang, text := range map[string]string{"en": "The tip moves at 19 m/s. So the hit does 17 damage.", "ru": "Остриё летит 19 м/с. Поэтому удар наносит 17 урона."} {
		core := narrator(t, lang, "")
		said := narrate(t, core, text, voices.Voice{Espeak: "f3", Pitch: 2, Pace: 0.85}, "")
		got := narrate(t, core, text, voices.Voice{}, record(t, said, filepath.Join(t.TempDir(), "-it's a,[b] тест.flac")))
		if math.Abs(got.Seconds()-said.Seconds()) > 0.3 {
			t.Errorf("%.2f s became %.2f s", said.Seconds(), got.Seconds())
		}
		for i, w := range got.Words {
			if math.Abs(w.Start-said.Words[i].Start) > 0.12 {
				t.Errorf("%v is recorded at %v", said.Words[i], w)
			}
		}
		_, want := sound.Levels(sound.Energy(said.Samples, 480))
		if quiet, loud := sound.Levels(sound.Energy(got.Samples, 480)); loud < want/1.4 || loud > want*1.4 || quiet > loud/100 {
			t.Errorf("the level is %.3f for %.3f, over noise of %.4f", loud, want, quiet)
		}
	}
}

func TestARecordingThatCannotBeTheLineIsRefused(t *testing.T) {
	const text = "The blade sweeps through the air, and only what it touches is hurt."
	core, dir := narrator(t, "en", ""), t.TempDir()
	file := func(name string, data []byte) string {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	saying := func(name, text string) string {
		return file(name, wav.Encode(narrate(t, core, text, voices.Voice{}, "").Samples, wav.Rate))
	}
	tone := make([]float32, 3*wav.Rate)
	for i := range tone {
		tone[i] = float32(math.Sin(float64(i)/10)) / 4
	}
	for path, want := range map[string]string{
		file("silent.wav", wav.Encode(make([]float32, wav.Rate), wav.Rate)):              "it is silent",
		file("tone.wav", wav.Encode(tone, wav.Rate)):                                     "only a steady noise",
		file("notes.mp3", []byte("to do")):                                               "ffmpeg cannot read it",
		file("cues.srt", []byte("1\n00:00:01,000 --> 00:00:02,000\nHi\n")):               "no sound track",
		saying("brief.wav", "Yes."):                                                      "these words take about",
		saying("other.wav", "A paladin in heavy armour laughs at a common hunting bow."): "does not sound like these words",
		dir: "is not a file",
	} {
		if _, err := core.Narrate(t.Context(), text, voices.Voice{}, path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v, not %q", path, err, want)
		}
	}
}

func TestNarrationIsKeptByContent(t *testing.T) {
	const text = "It does 17 damage."
	core, dir := narrator(t, "en", t.TempDir()), t.TempDir()
	said := narrate(t, core, text, voices.Voice{}, "")
	path := record(t, said, filepath.Join(dir, "line.wav"))
	first := narrate(t, core, text, voices.Voice{}, path)
	if err := os.Rename(path, path+".moved"); err != nil {
		t.Fatal(err)
	}
	record(t, narrate(t, core, text, voices.Voice{Pace: 0.7}, ""), path)
	if slower := narrate(t, core, text, voices.Voice{}, path); slower.Seconds() < 1.2*first.Seconds() {
		t.Errorf("a file replaced in place lasts %.2f s, as the old one lasted %.2f s", slower.Seconds(), first.Seconds())
	}
	t.Setenv("PATH", "")
	if again := narrate(t, core, text, voices.Voice{}, path+".moved"); !slices.Equal(again.Samples, first.Samples) {
		t.Error("the kept recording differs")
	}
}
