// Package cache keeps encoded stretches by their content, so that a new cut redoes only what changed.
// The folder is safe to delete between commands.
package cache

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/shortsbench/shorts/internal/whole"
)

const (
	mostBytes = 1 << 30
	inUse     = time.Hour // another command may still need a file that was touched this lately
)

// Cache is a folder.
type Cache struct{ Dir string }

// Sum is the hash of a file's content.
func Sum(path string) (string, error) {
	sum, _, err := whole.Sum(path)
	return sum, err
}

// program stands for the code that draws and mixes.
var program = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	return Sum(path)
})

// Name is the file, less its ending, for whatever depends on these values, and on nothing else but this program.
func Name(values ...any) (string, error) {
	self, err := program()
	h := sha256.New()
	err = errors.Join(err, json.NewEncoder(h).Encode(append(values, self)))
	return fmt.Sprintf("%x", h.Sum(nil)[:16]), err
}

// Path is where a named file is.
func (c Cache) Path(name string) string { return filepath.Join(c.Dir, name) }

// Has says whether a file is there, and if so keeps it from being trimmed for a while.
func (c Cache) Has(name string) bool {
	now := time.Now()
	return os.Chtimes(c.Path(name), now, now) == nil
}

// Read returns a file, or nil if it is not there.
func (c Cache) Read(name string) []byte {
	if !c.Has(name) {
		return nil
	}
	data, _ := os.ReadFile(c.Path(name)) // what cannot be read is made again
	return data
}

// Drop removes files that have turned out to be damaged.
func (c Cache) Drop(names ...string) {
	for _, name := range names {
		_ = os.Remove(c.Path(name)) // it may be gone already
	}
}

// Trim removes the files unused for longest, until the folder is within its size.
func (c Cache) Trim() {
	whole.Sweep(c.Dir, inUse)
	entries, _ := os.ReadDir(c.Dir) // no folder, nothing to trim
	var files []os.FileInfo
	for _, e := range entries {
		if info, err := e.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, f := range files {
		if total += f.Size(); total > mostBytes && time.Since(f.ModTime()) > inUse {
			_ = os.Remove(c.Path(f.Name())) // it can go next time
		}
	}
}
