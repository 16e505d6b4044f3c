package main

import (
	"bufio"
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
)

func TestEveryCommandHasExamplesThatItAccepts(t *testing.T) {
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("the help of %q has no example of it", cmd.CommandPath())
		}
		for line := range strings.Lines(cmd.Example) {
			typed, _, _ := strings.Cut(strings.TrimSpace(line), "  ") // then comes what it does
			args := strings.Fields(typed)
			if len(args) == 0 || args[0] != "shorts" {
				continue
			}
			if end := slices.IndexFunc(args, func(a string) bool { return strings.ContainsAny(a[:1], `|>&"'`) }); end > 0 {
				args = append(args[:end], "x") // the rest is the shell's
			}
			named, rest, err := new(app).root().Find(args[1:])
			if err == nil {
				err = named.ParseFlags(rest)
			}
			if err != nil {
				t.Errorf("%s: %v", typed, err)
			}
		}
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit(new(app).root())
}

func TestWatchRedrawsOnEachSave(t *testing.T) {
	dir := t.TempDir()
	save := func(name, text string) { // as editors do: under another name first
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path+"~", []byte(text), 0o644); err != nil || os.Rename(path+"~", path) != nil {
			t.Fatal(err)
		}
	}
	save("mine.yaml", "kind: compare\nhook: Look\nswitch: blade\nbeats: [scenario: scene.yaml]")
	save("scene.yaml", "cast: {a: {is: who.yaml}}\nsteps: [wait: 1]")
	ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
	defer stop()
	cmd := exec.CommandContext(ctx, "shorts", "still", "mine.yaml", "--at", "0.5", "--watch")
	cmd.Dir = dir
	out, err := cmd.StdoutPipe()
	if cmd.Stderr = cmd.Stdout; err != nil || cmd.Start() != nil {
		t.Fatal(err)
	}
	defer func() { stop(); _ = cmd.Wait() }() // it ends only by being stopped
	lines := bufio.NewScanner(out)
	round := func() (said string) {
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), "watching") {
				return said
			}
			said += lines.Text() + "\n"
		}
		t.Fatalf("it ended after: %s", said)
		return ""
	}
	picture := func() []byte {
		said := strings.Fields(round())
		data, err := os.ReadFile(filepath.Join(dir, said[len(said)-1]))
		if err != nil || !strings.Contains(said[len(said)-1], "draft") {
			t.Fatal(said, err)
		}
		return data
	}
	if said := round(); !strings.Contains(said, "who.yaml: no such file") {
		t.Fatal(said)
	}
	save("who.yaml", "is: hero")
	first := picture()
	save("who.yaml", "is: paladin")
	if bytes.Equal(picture(), first) {
		t.Error("the picture is as it was")
	}
}
