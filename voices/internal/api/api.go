// Package api reaches OpenAI-compatible servers.
package api

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"

	"github.com/shortsbench/shorts/internal/conf"
)

// Fault is a loss that spoils one take, and that another take may not meet.
type Fault struct{ Kind, Detail string }

func (f *Fault) Error() string { return f.Kind + ": " + f.Detail }

// Server is one base URL, in one role: "mind", "ears" or "voice".
type Server struct{ Role, URL, Model string }

// key comes only from the role's own variable, so that no key goes to a host that it was not meant for.
func (s Server) key() string { return os.Getenv("SHORTS_" + strings.ToUpper(s.Role) + "_KEY") }

// Host is the server without any secret that its URL may hold.
func (s Server) Host() string {
	if u, err := url.Parse(s.URL); err == nil {
		return u.Host
	}
	return ""
}

// Patience is how long a server may be silent.
func Patience() time.Duration { return conf.Timeout("SHORTS_MODEL_TIMEOUT", 90*time.Second) }

// Options make the library retry what is safe to: 408, 409, 429, 5xx and a failed connection, before any answer has begun.
func (s Server) Options() []option.RequestOption {
	options := []option.RequestOption{option.WithBaseURL(s.URL), option.WithMaxRetries(5), option.WithMiddleware(noRetryWithoutCredit)}
	if s.key() != "" {
		options = append(options, option.WithAPIKey(s.key()))
	}
	return options
}

func noRetryWithoutCredit(req *http.Request, next option.MiddlewareNext) (*http.Response, error) {
	res, err := next(req)
	if err != nil || res.StatusCode != http.StatusTooManyRequests {
		return res, err
	}
	body, _ := io.ReadAll(io.LimitReader(res.Body, 1<<16)) // what was read is all that the error needs
	res.Body.Close()
	res.Body = io.NopCloser(bytes.NewReader(body))
	if bytes.Contains(body, []byte("insufficient_quota")) || bytes.Contains(body, []byte("credit_balance_exhausted")) {
		res.Header.Set("x-should-retry", "false")
	}
	return res, nil
}

// Reach makes sure that something answers at the server's address, and returns the first model that it lists, if it does.
func (s Server) Reach(ctx context.Context) (model string, err error) {
	ctx, stop := context.WithTimeout(ctx, Patience())
	defer stop()
	models := openai.NewModelService(s.Options()...)
	page, err := models.List(ctx, option.WithMaxRetries(0))
	if errors.As(err, new(*url.Error)) || errors.Is(err, context.DeadlineExceeded) {
		return "", fmt.Errorf("nothing answers for the %s at %s: start its server (`shorts up` runs local ones), or name another with --%s", s.Role, s.Host(), s.Role)
	}
	if err == nil && len(page.Data) > 0 {
		model = page.Data[0].ID
	}
	return model, nil // not every server lists its models
}

// Explain turns a failed request into a Fault, or into a plain error if every take would fail alike.
func (s Server) Explain(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	detail := err.Error()
	var refused *openai.Error
	if errors.As(err, &refused) {
		detail = fmt.Sprintf("%d %s", refused.StatusCode, cmp.Or(refused.Message, http.StatusText(refused.StatusCode)))
	}
	if request := new(*url.Error); errors.As(err, request) {
		detail = (*request).Err.Error()
	}
	if s.key() != "" {
		detail = strings.ReplaceAll(detail, s.key(), "[key]")
	}
	detail = fmt.Sprintf("the %s at %s: %.300s", s.Role, s.Host(), detail)
	switch {
	case refused == nil:
		return &Fault{"lost", detail}
	case refused.StatusCode == http.StatusUnauthorized || refused.StatusCode == http.StatusForbidden:
		return fmt.Errorf("%s; its key goes in SHORTS_%s_KEY", detail, strings.ToUpper(s.Role))
	case refused.StatusCode == http.StatusNotFound || refused.StatusCode == http.StatusBadRequest && refused.Type != "exceed_context_size_error",
		refused.Response.Header.Get("x-should-retry") == "false":
		return errors.New(detail)
	}
	return &Fault{"lost", detail}
}

// Watch returns a context that ends with a "timeout" Fault if alive is not called within Patience.
func (s Server) Watch(parent context.Context) (ctx context.Context, alive, done func()) {
	ctx, stop := context.WithCancelCause(parent)
	limit := Patience()
	timer := time.AfterFunc(limit, func() {
		stop(&Fault{"timeout", fmt.Sprintf("the %s at %s was silent for %v", s.Role, s.Host(), limit)})
	})
	return ctx, func() { timer.Reset(limit) }, func() { timer.Stop(); stop(nil) }
}
