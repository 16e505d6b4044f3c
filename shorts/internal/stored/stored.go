// Package stored reads and writes the small JSON files that outlive a command. Each has a "format".
package stored

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/shortsbench/shorts/internal/whole"
)

// Read fills a value from a file of a format up to the newest, and says whether the file was there.
func Read(path string, newest int, into any) (found bool, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	var head struct{ Format int }
	switch err = json.Unmarshal(data, &head); {
	case head.Format > newest:
		return true, fmt.Errorf("%s needs a newer shorts: it is in format %d, and this one reads up to %d", path, head.Format, newest)
	case err == nil && head.Format < 1:
		err = errors.New(`it has no "format"`)
	case err == nil:
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return true, fmt.Errorf("%s is damaged: %w; mend it, or move it away", path, err)
	}
	return true, nil
}

// Write replaces a file whole.
func Write(path string, value any) error {
	var b bytes.Buffer
	out := json.NewEncoder(&b)
	out.SetIndent("", " ")
	out.SetEscapeHTML(false)
	if err := out.Encode(value); err != nil {
		return err
	}
	return whole.Write(path, b.Bytes())
}

// Ref is a script, as a command in another folder or on another machine can find it.
type Ref struct {
	// Script is an absolute path, or a sample's name.
	Script string `json:"script"`
	// Relative is the same path from the output folder, which holds when the two are moved or mounted together.
	Relative string `json:"relative,omitempty"`
}

// NewRef describes what a command line named, which turned out to be a script of some kind.
func NewRef(ref, kind, out string) Ref {
	path, err := filepath.Abs(ref)
	if info, missing := os.Stat(ref); err != nil || missing != nil || info.IsDir() {
		return Ref{Script: kind + "/" + filepath.Base(ref)}
	}
	relative, _ := filepath.Rel(out, path) // there is none between two drives
	return Ref{path, filepath.ToSlash(relative)}
}

// From is the script's path or name here.
func (r Ref) From(out string) string {
	path := filepath.Join(out, filepath.FromSlash(r.Relative))
	if _, err := os.Stat(path); err == nil && r.Relative != "" {
		return path
	}
	return r.Script
}
