package take

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/shortsbench/shorts/internal/whole"
)

// Write makes a new take in dir from its description, its log and its other
// files by name. It fills in Format, FPS and Files. If dir already holds a
// take, that one is left as it is and the error is fs.ErrExist.
func Write(dir string, info Info, events []Event, files map[string][]byte) error {
	var log bytes.Buffer
	for _, e := range events {
		if err := json.NewEncoder(&log).Encode(e); err != nil {
			return fmt.Errorf("the %s at frame %d: %w", e.Type, e.Frame, err)
		}
	}
	all := map[string][]byte{"events.jsonl": log.Bytes()}
	maps.Copy(all, files)
	info.Format, info.FPS, info.Files = Format, FPS, map[string]File{}
	for name, data := range all {
		info.Files[name] = File{int64(len(data)), fmt.Sprintf("%x", sha256.Sum256(data))}
	}
	description, err := json.MarshalIndent(info, "", " ")
	if err != nil {
		return err
	}
	all["take.json"] = append(description, '\n')

	whole.Sweep(filepath.Dir(dir), time.Hour)
	err = whole.Make(dir, func(temp string) error {
		err := os.Mkdir(temp, 0o755)
		for name, data := range all {
			if err == nil {
				err = os.WriteFile(filepath.Join(temp, name), data, 0o644)
			}
		}
		return err
	})
	if _, taken := os.Stat(filepath.Join(dir, "take.json")); err != nil && taken == nil {
		return errors.Join(err, os.ErrExist)
	}
	return err
}
