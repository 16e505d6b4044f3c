// Package web is the review page and its server, which answers only that page, on loopback.
package web

import (
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"slices"
	"time"
)

//go:embed page
var page embed.FS

// Studio is what the page shows and does. An id names a script in one language.
type Studio interface {
	IDs() []string
	Scripts(ctx context.Context) (any, error)
	Review(ctx context.Context, id string) (any, error)
	// Turns are those of one take, with their words' times.
	Turns(ctx context.Context, id string, beat int, take string) (any, error)
	Pick(ctx context.Context, id string, o Order) (any, error)
	// Render makes a video of a kind, "cut", "draft" or "preview", and returns its path.
	Render(ctx context.Context, id string, o Order, progress func(done, total int)) (string, error)
}

// Order is the body of a POST.
type Order struct {
	Action string  `json:"action"`
	Beat   int     `json:"beat"`
	Take   string  `json:"take"`
	Note   *string `json:"note"`
}

type server struct {
	Studio
	out  string
	jobs *jobs
}

// Serve answers on a listener until the context ends. It serves no file but those under out.
func Serve(ctx context.Context, l net.Listener, out string, studio Studio) error {
	ctx, stop := context.WithCancel(ctx)
	s := &server{studio, out, &jobs{ctx: ctx, studio: studio}}
	defer s.jobs.running.Wait() // so that no ffmpeg outlives the command
	defer stop()
	h := &http.Server{Handler: guard(s.routes()), ReadHeaderTimeout: 30 * time.Second, BaseContext: func(net.Listener) context.Context { return ctx }}
	context.AfterFunc(ctx, func() { _ = h.Close() }) // Serve says how that went
	if err := h.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return ctx.Err()
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	assets, _ := fs.Sub(page, "page") // the name is well formed
	mux.Handle("GET /", http.FileServerFS(assets))
	mux.HandleFunc("GET /files/{path...}", s.file)
	api := func(pattern string, answer func(r *http.Request, id string, o Order) (any, error)) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			var o Order
			if id := r.PathValue("id"); id != "" && !slices.Contains(s.IDs(), id) {
				http.Error(w, "there is no such script in the output folder", http.StatusNotFound)
			} else if r.Method == http.MethodPost && json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<16)).Decode(&o) != nil {
				http.Error(w, "the body is not the JSON of an order", http.StatusBadRequest)
			} else if result, err := answer(r, id, o); err != nil {
				http.Error(w, err.Error(), http.StatusUnprocessableEntity)
			} else {
				reply(w, r, result)
			}
		})
	}
	api("GET /api/scripts", func(r *http.Request, _ string, _ Order) (any, error) {
		all, err := s.Scripts(r.Context())
		return map[string]any{"out": s.out, "scripts": all}, err
	})
	api("GET /api/scripts/{id}", func(r *http.Request, id string, _ Order) (any, error) { return s.Review(r.Context(), id) })
	api("GET /api/scripts/{id}/turns/{beat}/{take}", func(r *http.Request, id string, _ Order) (any, error) {
		var beat int
		if _, err := fmt.Sscan(r.PathValue("beat"), &beat); err != nil {
			return nil, err
		}
		return s.Turns(r.Context(), id, beat, r.PathValue("take"))
	})
	api("POST /api/scripts/{id}/pick", func(r *http.Request, id string, o Order) (any, error) { return s.Pick(r.Context(), id, o) })
	api("POST /api/scripts/{id}/render", func(_ *http.Request, id string, o Order) (any, error) { return s.jobs.add(id, o) })
	api("GET /api/jobs", func(*http.Request, string, Order) (any, error) { return s.jobs.list(), nil })
	return mux
}

// reply tags its JSON, so that a poll that finds nothing new carries nothing.
func reply(w http.ResponseWriter, r *http.Request, result any) {
	data, err := json.Marshal(result)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	tag := fmt.Sprintf(`"%.12x"`, sha256.Sum256(data))
	if w.Header().Set("ETag", tag); r.Method == http.MethodGet && r.Header.Get("If-None-Match") == tag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(data) // the page has gone
}
