package voices

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/voices/internal/convert"
	"github.com/shortsbench/shorts/voices/internal/hub"
)

// Downloads name models on the Hugging Face hub. What is left empty is the default, and "none" is skipped.
type Downloads struct {
	// Mind is OWNER/REPO/FILE.gguf, or the OWNER/REPO of a SmolLM2 model to convert from its safetensors.
	Mind string
	// Ears is OWNER/REPO/ggml-NAME.bin, or the OWNER/REPO of a Whisper model to convert.
	Ears string
	// Voices are Piper's, such as en_US-john-medium.
	Voices []string
}

// Setup fetches local models into the settings' folder of models, and returns
// the paths that are there. One model failing does not stop the others.
func Setup(ctx context.Context, settings Settings, d Downloads, progress func(name string, done, total int)) (paths []string, err error) {
	s, err := settings.configured()
	if err != nil {
		return nil, err
	}
	if progress == nil {
		progress = func(string, int, int) {}
	}
	f := fetcher{ctx, s.Models, progress}
	keep := func(path string, failed error) {
		if err = errors.Join(err, failed); failed == nil && path != "" {
			paths = append(paths, path)
			err = errors.Join(err, touch(path))
		}
	}
	keep(f.model(cmp.Or(d.Mind, "Qwen/Qwen3-4B-GGUF/Qwen3-4B-Q4_K_M.gguf"), "%s.gguf", convert.Llama, "tokenizer.json", "tokenizer_config.json"))
	keep(f.model(cmp.Or(d.Ears, "ggerganov/whisper.cpp/ggml-small-q5_1.bin"), "ggml-%s.bin", convert.Whisper, "vocab.json"))
	if len(d.Voices) == 0 {
		d.Voices = []string{"en_US-john-medium", "ru_RU-denis-medium", "ru_RU-dmitri-medium"}
	}
	for _, name := range d.Voices {
		keep(f.voice(name))
	}
	return paths, cmp.Or(ctx.Err(), err)
}

// touch makes a model the newest of its kind, which is the one that Up runs. A voice's time is part of its identity.
func touch(path string) error {
	if filepath.Ext(path) == ".onnx" {
		return nil
	}
	return os.Chtimes(path, time.Now(), time.Now())
}

type fetcher struct {
	ctx      context.Context
	dir      string
	progress hub.Progress
}

// model fetches a file, or a repository's weights and these other files to convert.
func (f fetcher) model(name, converted string, conversion func(dir, to string) error, files ...string) (string, error) {
	parts := strings.SplitN(name, "/", 3)
	switch {
	case name == "none":
		return "", nil
	case len(parts) < 2 || !filepath.IsLocal(name):
		return "", diag.Usagef("a model is named OWNER/REPO/FILE or OWNER/REPO, not %q", name)
	case len(parts) == 3:
		to := filepath.Join(f.dir, path.Base(name))
		return to, hub.Fetch(f.ctx, parts[0]+"/"+parts[1], parts[2], to, f.progress)
	}
	to := filepath.Join(f.dir, strings.Replace(converted, "%s", strings.TrimPrefix(parts[1], "whisper-"), 1))
	if _, err := os.Stat(to); err == nil {
		return to, nil
	}
	source := filepath.Join(f.dir, ".source-"+parts[1])
	for _, file := range append(files, "config.json", "model.safetensors") {
		if err := hub.Fetch(f.ctx, name, file, filepath.Join(source, file), f.progress); err != nil {
			return "", err
		}
	}
	if err := whole.Make(to, func(temp string) error { return conversion(source, temp) }); err != nil {
		return "", err
	}
	return to, os.RemoveAll(source)
}

func (f fetcher) voice(name string) (string, error) {
	parts := strings.Split(name, "-")
	if name == "none" {
		return "", nil
	} else if len(parts) != 3 || strings.ContainsAny(name, `/\`) {
		return "", diag.Usagef("a Piper voice is named like en_US-john-medium, not %q", name)
	}
	lang, _, _ := strings.Cut(name, "_")
	file, to := path.Join(lang, parts[0], parts[1], parts[2], name+".onnx"), filepath.Join(f.dir, name+".onnx")
	if err := hub.Fetch(f.ctx, "rhasspy/piper-voices", file, to, f.progress); err != nil {
		return "", err
	}
	return to, hub.Fetch(f.ctx, "rhasspy/piper-voices", file+".json", to+".json", f.progress)
}
