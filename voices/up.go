package voices

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/shortsbench/shorts/internal/child"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/voices/internal/speech"
)

// Stack is the local servers that are running. A role that has no model or no program is empty.
type Stack struct {
	Mind      string `json:"mind,omitempty"`
	Model     string `json:"model,omitempty"`
	Ears      string `json:"ears,omitempty"`
	EarsModel string `json:"ears_model,omitempty"`
	Voice     string `json:"voice,omitempty"` // Piper's own server
	// Missing says what each empty role lacks.
	Missing []string `json:"missing,omitempty"`
}

// running reads the note that Up leaves, if that Up still holds its lock.
func running(models string) (s Stack) {
	data, err := os.ReadFile(filepath.Join(models, "stack.json"))
	if err != nil {
		return s
	}
	lock := flock.New(filepath.Join(models, "stack.lock"))
	defer lock.Close()
	if free, err := lock.TryRLock(); err != nil || free || json.Unmarshal(data, &s) != nil {
		return Stack{}
	}
	return s
}

// server is one program to run. In its arguments, PORT stands for its port.
type server struct {
	program, health string
	args            []string
	url             *string
	suffix          string
}

// newest is the latest file of a kind in a folder, and its model's name.
func newest(dir, prefix, suffix string) (path, name string) {
	entries, _ := os.ReadDir(dir) // no folder, no model
	var latest time.Time
	for _, e := range entries {
		if info, err := e.Info(); err == nil && e.Name()[0] != '.' && strings.HasPrefix(e.Name(), prefix) && strings.HasSuffix(e.Name(), suffix) && info.ModTime().After(latest) {
			latest, path, name = info.ModTime(), filepath.Join(dir, e.Name()), strings.TrimSuffix(strings.TrimPrefix(e.Name(), prefix), suffix)
		}
	}
	return path, name
}

func (s *Stack) plan(dir string) (servers []server) {
	add := func(model, program, health, suffix string, url *string, args ...string) {
		switch path := findProgram(dir, program); {
		case model == "":
			s.Missing = append(s.Missing, fmt.Sprintf("%s has no model for %s; `shorts setup` fetches one", dir, program))
		case path == "":
			s.Missing = append(s.Missing, fmt.Sprintf("%s is not installed; `make models` installs it", program))
		default:
			servers = append(servers, server{path, health, append(args, "--host", "127.0.0.1", "--port", "PORT"), url, suffix})
		}
	}
	threads := fmt.Sprint(min(runtime.NumCPU(), 8))
	var mind, ears, voice string
	mind, s.Model = newest(dir, "", ".gguf")
	add(mind, "llama-server", "/health", "/v1", &s.Mind, "-m", mind, "-t", threads, "-np", "1", "-c", "4096", "--reasoning", "off")
	ears, s.EarsModel = newest(dir, "ggml-", ".bin")
	s.EarsModel = "whisper-" + s.EarsModel
	add(ears, "whisper-server", "/health", "/v1", &s.Ears, "-m", ears, "-t", threads, "-nt", "-nfa", "--inference-path", "/v1/audio/transcriptions")
	if names := speech.Voices(dir, ""); len(names) > 0 {
		voice = filepath.Join(dir, names[0]+".onnx")
	}
	add(voice, "piper", "/voices", "", &s.Voice, "-m", "piper.http_server", "-m", voice, "--data-dir", dir)
	if last := len(servers) - 1; last >= 0 && servers[last].url == &s.Voice { // its server is a module of the Python that runs it
		piper, _ := filepath.EvalSymlinks(servers[last].program)
		servers[last].program = filepath.Join(filepath.Dir(piper), "python3")
	}
	return servers
}

// Up runs the local servers on loopback until the context ends, and then stops
// them. It calls ready once all are healthy. Meanwhile Open finds them by itself.
func Up(ctx context.Context, settings Settings, ready func(Stack)) error {
	s, err := settings.configured()
	if err != nil {
		return err
	}
	var stack Stack
	servers := stack.plan(s.Models)
	if len(servers) == 0 {
		return errors.New("there is nothing to run:\n  " + strings.Join(stack.Missing, "\n  "))
	}
	lock, note := flock.New(filepath.Join(s.Models, "stack.lock")), filepath.Join(s.Models, "stack.json")
	defer lock.Close()
	brief, stopWaiting := context.WithTimeout(ctx, time.Second) // a command that only looks holds it for an instant
	defer stopWaiting()
	if held, _ := lock.TryLockContext(brief, 50*time.Millisecond); !held {
		return fmt.Errorf("another `shorts up` is running for %s", s.Models)
	}
	_ = os.Remove(note) // that of an Up which was killed, if there is one
	defer os.Remove(note)

	g, alive := errgroup.WithContext(ctx)
	g.Go(func() error {
		for _, server := range servers {
			if err := server.start(alive, g, s.Models); err != nil {
				return err
			}
		}
		data, err := json.Marshal(stack)
		if err = errors.Join(err, whole.Write(note, data)); err == nil {
			ready(stack)
		}
		return err
	})
	if err := g.Wait(); ctx.Err() == nil {
		return err
	}
	return nil
}

// start returns when the server is healthy. The group fails if it ever ends.
func (s server) start(ctx context.Context, g *errgroup.Group, dir string) error {
	probe, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	base := "http://" + probe.Addr().String()
	s.args[len(s.args)-1] = base[strings.LastIndex(base, ":")+1:]
	name := filepath.Base(s.program)
	log, err := os.Create(filepath.Join(dir, name+".log"))
	if err = errors.Join(err, probe.Close()); err != nil {
		return err
	}
	g.Go(func() error {
		defer log.Close()
		cmd := child.Command(ctx, s.program, s.args...)
		cmd.Stdout, cmd.Stderr = log, log
		err := cmd.Run()
		said, _ := os.ReadFile(log.Name())                                        // only to explain
		return fmt.Errorf("%s ended (%v)%s", name, err, child.Tail(string(said))) //nolint:errorlint // it may be nil
	})
	client := http.Client{Timeout: 2 * time.Second}
	for deadline := time.Now().Add(5 * time.Minute); time.Now().Before(deadline); {
		if res, err := client.Get(base + s.health); err == nil {
			if res.Body.Close(); res.StatusCode == http.StatusOK {
				*s.url = base + s.suffix
				return nil
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(200 * time.Millisecond):
		}
	}
	return fmt.Errorf("%s was not healthy after five minutes; see %s", name, log.Name())
}
