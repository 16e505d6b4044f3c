// Package seeded runs property tests on one fixed seed, so that they pass or
// fail alike everywhere. -rapid.seed on the command line tries another.
package seeded

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check is rapid.Check.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true", "rapid.shrinktime": "2s"} {
			if err := flag.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, property)
}

// Float draws evenly from a range, where rapid's own floats crowd round zero.
func Float(t *rapid.T, label string, lo, hi float64) float64 {
	const steps = 1 << 20
	scattered := uint32(rapid.IntRange(0, steps-1).Draw(t, label)) * 648055 % steps
	return lo + (hi-lo)*float64(scattered)/(steps-1)
}
