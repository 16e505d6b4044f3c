package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/shortsbench/shorts/bench/take" //nolint:depguard // to check every byte of a take
)

// longestWait bounds every wait of the tests that run commands side by side.
const longestWait = 4 * time.Minute

// worktop is a folder in which commands are run, with the script ask.yaml in it. Its name is an awkward one.
type worktop struct {
	testing.TB
	dir string
	env []string
}

func newWorktop(t testing.TB) *worktop {
	d := &worktop{TB: t, dir: filepath.Join(t.TempDir(), "it's a,[c]; 100% #тест")}
	d.env = []string{"SHORTS_MODELS=" + filepath.Join(d.dir, "models")}
	script, err := os.ReadFile("testdata/ask.yaml")
	d.check(err)
	d.check(os.Mkdir(d.dir, 0o755))
	d.write("ask.yaml", string(script))
	return d
}

func (d *worktop) check(err error) {
	if d.Helper(); err != nil {
		d.Fatal(err)
	}
}

func (d *worktop) write(name, text string) {
	d.check(os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o644))
}

// glob lists the paths that match a pattern under the worktop.
func (d *worktop) glob(pattern string) []string {
	found, err := filepath.Glob(filepath.Join(filepath.Dir(d.dir), "*", pattern))
	d.check(err)
	return found
}

// process is a command that has been started, and is killed when the test ends.
type process struct {
	*exec.Cmd
	d    *worktop
	logs string
	done chan struct{}
}

func (d *worktop) start(args ...string) *process {
	p := &process{Cmd: exec.Command("shorts", args...), d: d, logs: d.TempDir(), done: make(chan struct{})}
	p.Dir = d.dir
	for _, v := range os.Environ() {
		if !strings.HasPrefix(v, "SHORTS_") {
			p.Env = append(p.Env, v)
		}
	}
	p.Env = append(p.Env, d.env...)
	for name, to := range map[string]*io.Writer{"stdout": &p.Stdout, "stderr": &p.Stderr} {
		f, err := os.Create(filepath.Join(p.logs, name))
		d.check(err)
		defer f.Close()
		*to = f
	}
	d.check(p.Start())
	go func() { _ = p.Wait(); close(p.done) }()
	d.Cleanup(func() {
		if p.kill(); d.Failed() {
			d.Logf("shorts %q: %v\n%.3000s%.3000s", args, p.ProcessState, p.said("stdout"), p.said("stderr"))
		}
	})
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill() // it may have ended
	<-p.done
}

func (p *process) said(stream string) string {
	data, _ := os.ReadFile(filepath.Join(p.logs, stream))
	return string(data)
}

func (p *process) ended() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// exits waits for an exit code, and decodes stdout into a result unless that is nil.
func (p *process) exits(code int, result any) *process {
	p.d.Helper()
	p.d.await("the command to end", p.ended)
	if p.ProcessState.ExitCode() != code {
		p.d.Fatalf("%q: %v, want exit code %d", p.Args, p.ProcessState, code)
	}
	if result != nil {
		p.d.check(json.Unmarshal([]byte(p.said("stdout")), result))
	}
	return p
}

func (d *worktop) await(what string, happened func() bool) {
	d.Helper()
	for began := time.Now(); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > longestWait {
			d.Fatalf("waited %v for %s", longestWait, what)
		}
	}
}

// hasExactly checks that the takes are those numbered up to n, with these endings, that every byte of them is whole, and that no part is left.
func (d *worktop) hasExactly(n int, endings ...string) {
	d.Helper()
	var want []string
	for i := range n {
		for _, ending := range endings {
			want = append(want, fmt.Sprintf("take-%02d%s", i+1, ending))
		}
	}
	var got []string
	for _, dir := range d.glob("out/takes/*/take-*") {
		t, err := take.Open(dir)
		d.check(err)
		for name := range t.Files {
			_, err := t.Read(name)
			d.check(err)
		}
		got = append(got, filepath.Base(dir))
	}
	if parts := d.glob("out/takes/*/.part-*"); fmt.Sprint(got) != fmt.Sprint(want) || parts != nil {
		d.Fatalf("the takes are %v, want %v; parts: %v", got, want, parts)
	}
}

// fakeModel is a mind that says what say returns, at 30 tokens, or is overloaded if that is "". It is also ears that mishear.
func fakeModel(t testing.TB, say func(r *http.Request) string) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body) // after which the server notices a client that goes away
		w.Header().Set("Content-Type", "application/json")
		if strings.HasSuffix(r.URL.Path, "/models") {
			fmt.Fprintln(w, `{"data": [{"id": "night-owl"}]}`)
		} else if strings.HasSuffix(r.URL.Path, "/transcriptions") {
			fmt.Fprintln(w, `{"text": "Your stuff."}`)
		} else if text := say(r); text == "" {
			w.Header().Set("Retry-After-Ms", "1")
			http.Error(w, `{"error": {"message": "overloaded"}}`, http.StatusServiceUnavailable)
		} else {
			content, _ := json.Marshal(map[string]string{"say": text})
			chunk, _ := json.Marshal(map[string]any{"usage": map[string]int{"prompt_tokens": 20, "completion_tokens": 10},
				"choices": []any{map[string]any{"delta": map[string]string{"content": string(content)}, "finish_reason": "stop"}}})
			w.Header().Set("Content-Type", "text/event-stream")
			fmt.Fprintf(w, "data: %s\n\n", chunk)
		}
	}))
	t.Cleanup(server.Close)
	return server
}
