package take

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/shortsbench/shorts/internal/whole"
)

// Write makes a new take in dir from its description, its log and its other
// files by name. It fills in Format, FPS and Files. If dir already holds a
// take, that one is left as it is and the error is fs.ErrExist.
func Write(dir string, info Info, events []Event, files map[string][]byte) error {
	return Assemble(dir, func(folder string) (_ Info, _ []Event, err error) {
		for name, data := range files {
			err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
		}
		return info, events, err
	})
}

// Assemble is Write for files that are too large to hold. The function fill
// writes them into the folder that it is given, and returns the description and the log.
func Assemble(dir string, fill func(folder string) (Info, []Event, error)) error {
	whole.Sweep(filepath.Dir(dir), time.Hour)
	err := whole.Make(dir, func(temp string) error {
		if err := os.Mkdir(temp, 0o755); err != nil {
			return err
		}
		info, events, err := fill(temp)
		if err != nil {
			return err
		}
		return seal(temp, info, events)
	})
	if _, taken := os.Stat(filepath.Join(dir, "take.json")); err != nil && taken == nil {
		return errors.Join(err, os.ErrExist)
	}
	return err
}

// seal adds the log and the description to a take's other files.
func seal(dir string, info Info, events []Event) error {
	var log bytes.Buffer
	for _, e := range events {
		if err := json.NewEncoder(&log).Encode(e); err != nil {
			return fmt.Errorf("the %s at frame %d: %w", e.Type, e.Frame, err)
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "events.jsonl"), log.Bytes(), 0o644); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	info.Format, info.FPS, info.Files = Format, FPS, map[string]File{}
	for _, e := range entries {
		if info.Files[e.Name()], err = measure(filepath.Join(dir, e.Name())); err != nil {
			return err
		}
	}
	if info.Video != nil && !filepath.IsAbs(info.Video.File) {
		info.Video = new(*info.Video)
		info.Video.SHA256 = info.Files[info.Video.File].SHA256
	}
	description, err := json.MarshalIndent(info, "", " ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "take.json"), append(description, '\n'), 0o644)
}

func measure(path string) (File, error) {
	sum, size, err := whole.Sum(path)
	return File{size, sum}, err
}
