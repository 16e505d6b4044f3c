package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/internal/child"
	"github.com/shortsbench/shorts/internal/wav"
)

// The ears say how long the sound was that they got. ffmpeg's own generator stands for the microphone.
func TestRehearseHearsARecordingAndTheMicrophone(t *testing.T) {
	ears := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if file, _, err := r.FormFile("file"); err == nil {
			data, _ := io.ReadAll(file)
			samples, rate, _ := wav.Decode(data)
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprintf(w, `{"text": "%d seconds"}`, len(samples)/rate)
		}
	}))
	defer ears.Close()
	dir := t.TempDir()
	recording := filepath.Join(dir, "it's a:b тест.m4a")
	if log, err := child.Command(t.Context(), "ffmpeg", "-f", "lavfi", "-i", "sine=d=2:r=44100", "-ac", "2", "file:"+recording).CombinedOutput(); err != nil {
		t.Fatalf("%s", log)
	}
	for _, c := range [][3]string{
		{"/file " + recording, "", "(heard: 2 seconds)\nBran: Move along."},
		{"/mic", "lavfi:sine=d=3", "(heard: 3 seconds)\nBran: Move along."},
		{"/mic", "lavfi:anullsrc=d=1", "the recording is silent"},
		{"/mic", "lavfi:none", "name it with --microphone"},
		{"/file testdata/guard.yaml", "", "has no sound that ffmpeg can read"},
	} {
		said, _ := child.Command(t.Context(), "shorts", "rehearse", "testdata/guard.yaml", c[0], "--microphone", c[1], "--mute",
			"--mind", "scripted", "--voice", "espeak", "--ears", ears.URL, "--models", dir, "--out", dir).CombinedOutput()
		if !strings.Contains(string(said), c[2]) {
			t.Errorf("%s %s: %s", c[0], c[1], said)
		}
	}
}
