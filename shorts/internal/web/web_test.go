package web

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// picker is a studio with one script, which counts its picks.
type picker struct {
	Studio
	picks int
}

func (*picker) IDs() []string { return []string{"talk-lie-en"} }
func (p *picker) Pick(context.Context, string, Order) (any, error) {
	p.picks++
	return p.picks, nil
}

func TestOnlyThePageIsAnsweredAndOnlyFromTheOutputFolder(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "out")
	for _, name := range []string{"private.txt", "out/a b/voices.wav", "out/page.html", "out/.batch/plan.txt"} {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, []byte(name), 0o644) != nil {
			t.Fatal("cannot write", path)
		}
	}
	if err := os.Symlink(filepath.Join(dir, "private.txt"), filepath.Join(out, "link.txt")); err != nil {
		t.Fatal(err)
	}
	studio := &picker{}
	handler := guard((&server{Studio: studio, out: out}).routes())
	const pick, asJSON = "POST /api/scripts/talk-lie-en/pick", "Content-Type: application/json"
	for _, c := range []struct {
		want             int
		request, headers string
	}{
		{200, "GET /", ""},
		{200, "GET /", "Host: localhost:9000"},
		{200, "GET /", "Sec-Fetch-Site: cross-site,Sec-Fetch-Dest: document"}, // a link
		{206, "GET /files/a%20b/voices.wav", "Range: bytes=2-3"},
		{200, pick, asJSON + ",Origin: http://127.0.0.1:7000"},

		{403, "GET /", "Host: site.example:7000"},
		{403, "GET /", "Host: localhost.site.example"},
		{403, "GET /files/a%20b/voices.wav", "Sec-Fetch-Site: cross-site"},
		{403, pick, asJSON + ",Origin: http://site.example"},
		{403, pick, asJSON + ",Origin: http://127.0.0.1:7001"},
		{403, pick, asJSON + ",Origin: null"},
		{415, pick, "Content-Type: text/plain"},
		{404, "POST /api/scripts/..%2F..%2Fprivate/pick", asJSON},
		{404, "GET /files/..%2Fprivate.txt", ""},
		{404, "GET /files/link.txt", ""},
		{404, "GET /files/page.html", ""},
		{404, "GET /files/.batch/plan.txt", ""},
		{404, "GET /files/a%20b", ""},
	} {
		method, path, _ := strings.Cut(c.request, " ")
		r, w := httptest.NewRequest(method, "http://127.0.0.1:7000"+path, strings.NewReader("{}")), httptest.NewRecorder()
		for header := range strings.SplitSeq(c.headers, ",") {
			if name, value, _ := strings.Cut(header, ": "); name == "Host" {
				r.Host = value
			} else {
				r.Header.Set(name, value)
			}
		}
		handler.ServeHTTP(w, r)
		if body, _ := io.ReadAll(w.Body); w.Code != c.want || w.Code == http.StatusOK && w.Header().Get("Content-Security-Policy") == "" {
			t.Errorf("%s with %q: %d, want %d: %.100s", c.request, c.headers, w.Code, c.want, body)
		}
	}
	if studio.picks != 1 {
		t.Errorf("%d picks got through", studio.picks)
	}
}
