//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// repeat numbers each copy of a pattern.
func repeat(pattern string, n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, pattern, i, i+1)
	}
	return b.String()
}

func TestTooMuchIsRefusedWithinACapOnMemoryAndTime(t *testing.T) {
	const cast, script = "cast: {a: {is: hero}}\n", "kind: compare\nhook: Hi\nswitch: blade\n"
	const caps = "ulimit -d 1000000; ulimit -t 30; " // 1 GB, and seconds of processor time, which a busy machine does not stretch
	long := cast + "steps: [wait: 1]\nabout: " + strings.Repeat("x", 900_000) + "\n"
	for name, c := range map[string]struct{ text, other, want string }{
		"size":        {text: strings.Repeat("# on and on\n", 100_000), want: "over the limit of 1 MB"},
		"nesting":     {text: strings.Repeat("[", 9000) + strings.Repeat("]", 9000), want: "nested more than 32 deep"},
		"unclosed":    {text: strings.Repeat("[\n", 400_000), want: "not valid YAML"},
		"aliases":     {text: "a0: &a0 [x]\n" + repeat("a%[2]d: &a%[2]d [*a%[1]d"+strings.Repeat(", *a%[1]d", 9)+"]\n", 9), want: "once aliases are expanded"},
		"long alias":  {text: "a: &a " + strings.Repeat("x", 500_000) + "\nb: [" + strings.Repeat("*a, ", 50_000) + "]", want: "once aliases are expanded"},
		"keys":        {text: repeat("k%[1]d: %[2]d\n", 50_000), want: "more than 1000 keys"},
		"mistakes":    {text: cast + "steps:\n" + repeat("- w%[1]d: %[2]d\n", 2000), want: "more problems than these"},
		"long word":   {text: cast + "steps: []\nstage: " + strings.Repeat("x", 900_000), want: "too long"},
		"cast":        {text: "steps: []\ncast:\n" + repeat("  m%[1]d: {is: hero, at: [0, %[2]d]}\n", 900), want: "the limit is 24"},
		"steps":       {text: cast + "steps:\n" + strings.Repeat("- wait: 1\n", 2001), want: "the limit is 2000"},
		"beats":       {text: script + "beats:\n" + strings.Repeat("- image: other.yaml\n", 201), want: "the limit is 200"},
		"sweep":       {text: long + "sweep: {measure: {n: len(hits)}, over: {x: [" + repeat("%[1]d.%[2]d, ", 500) + "]}}", want: "more than 1000000 values"},
		"named often": {text: script + "beats:\n" + strings.Repeat("- scenario: other.yaml\n", 200), other: long, want: "more than 1000000 values"},
		"each other":  {text: "is: other.yaml\nlight: {}", other: "is: file.yaml", want: "based on itself"},
		"endless":     {text: cast + "steps: []\nstage: /dev/zero", want: "not an ordinary file"},
		"NaN":         {text: cast + "steps: [wait: .nan]", want: "expected a time"},
		"infinite":    {text: cast + "steps: [slow: .inf]", want: "expected a number"},
		"negative":    {text: cast + "steps: [wait: -1]", want: "wait must be from 0"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			for file, text := range map[string]string{"file.yaml": c.text, "other.yaml": c.other} {
				if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			cmd := exec.CommandContext(t.Context(), "sh", "-c", caps+"exec shorts check file.yaml")
			cmd.Dir = dir
			said, err := cmd.CombinedOutput()
			if cmd.ProcessState.ExitCode() != exitBadInput || !strings.Contains(string(said), c.want) || len(said) > 1<<18 {
				t.Errorf("want %q; got %v and %d bytes:\n%.600s", c.want, err, len(said), said)
			}
		})
	}
}
