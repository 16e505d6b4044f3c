package voices

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"time"

	"github.com/shortsbench/shorts/internal/diag"
)

// exchange is a request and its response, which is one JSON object or a stream of them.
type exchange struct {
	w         http.ResponseWriter
	r         *http.Request
	streaming bool
}

type object = map[string]any

// refusal is an error with a status of its own.
type refusal struct {
	status  int
	message string
}

func (r refusal) Error() string { return r.message }

func (x *exchange) send(status int, body object) error {
	x.w.Header().Set("Content-Type", "application/json")
	x.w.WriteHeader(status)
	x.write(body)
	return nil
}

// event sends one line of a stream at once.
func (x *exchange) event(kind string, fields object) {
	if !x.streaming {
		x.w.Header().Set("Content-Type", "application/x-ndjson")
		x.streaming = true
	}
	line := object{"type": kind}
	maps.Copy(line, fields)
	x.write(line)
}

// write has no error to give: a client that left, or stopped reading, ends the request's context.
func (x *exchange) write(o object) {
	c := http.NewResponseController(x.w)
	_ = c.SetWriteDeadline(time.Now().Add(30 * time.Second))
	_ = json.NewEncoder(x.w).Encode(o)
	_ = c.Flush()
	_ = c.SetWriteDeadline(time.Time{}) // a model may think for longer
}

// fail reports an error by its status, or as an event once a stream has begun.
func (x *exchange) fail(err error) {
	refused, fault := refusal{status: http.StatusInternalServerError}, &Fault{Kind: "error", Detail: err.Error()}
	switch {
	case errors.As(err, &fault), x.streaming:
		x.event("fault", object{"kind": fault.Kind, "detail": fault.Detail})
		return
	case errors.As(err, &refused):
	case errors.As(err, new(diag.Usage)):
		refused.status = http.StatusBadRequest
	}
	_ = x.send(refused.status, object{"error": err.Error()})
}
