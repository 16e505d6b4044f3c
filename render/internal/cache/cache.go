// Package cache keeps encoded stretches by their content, so that a new cut redoes only what changed.
// The folder is safe to delete between commands.
package cache

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	h := sha256.New()
	_, err = io.Copy(h, f)
	return fmt.Sprintf("%x", h.Sum(nil)), err
}

// program stands for the code that draws and mixes.
var program = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	return Sum(path)
})

// Name is the file for whatever depends on these values, and on nothing else but this program.
func Name(values ...any) (string, error) {
	self, err := program()
	h := sha256.New()
	err = errors.Join(err, json.NewEncoder(h).Encode(append(values, self)))
	return fmt.Sprintf("%x.mp4", h.Sum(nil)[:16]), err
}

// Path is where a named file is.
func (c Cache) Path(name string) string { return filepath.Join(c.Dir, name) }

// Need has fill make a file unless it is there, and says whether it was.
func (c Cache) Need(name string, fill func(temp string) error) (had bool, err error) {
	if now := time.Now(); os.Chtimes(c.Path(name), now, now) == nil {
		return true, nil
	}
	return false, whole.Make(c.Path(name), fill)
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
