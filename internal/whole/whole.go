// Package whole writes files and folders so that a final name never holds a part.
package whole

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const mark = ".part-"

// Temp is a hidden name beside path, with the same ending.
func Temp(path string) string {
	return filepath.Join(filepath.Dir(path), mark+rand.Text()[:10]+filepath.Ext(path))
}

// Make has fill create a file or folder under a temporary name, and renames it
// to path if that went well.
func Make(path string, fill func(temp string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temp := Temp(path)
	err := fill(temp)
	if err == nil {
		err = flush(temp)
	}
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(temp))
	}
	return nil
}

// Write is os.WriteFile, whole or not at all.
func Write(path string, data []byte) error {
	if err := Make(path, func(temp string) error { return os.WriteFile(temp, data, 0o644) }); err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return nil
}

// flush puts a file on the disk before it is renamed, so that a power cut
// cannot leave the name on an empty file. Folders carry their own checksums.
func flush(path string) error {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// Sweep removes the parts that a killed process left in dir, once they are older than age.
func Sweep(dir string, age time.Duration) {
	entries, _ := os.ReadDir(dir) // no folder, nothing to sweep
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), mark) {
			continue
		}
		if info, err := e.Info(); err == nil && time.Since(info.ModTime()) >= age {
			_ = os.RemoveAll(filepath.Join(dir, e.Name())) // a leftover does no harm
		}
	}
}
