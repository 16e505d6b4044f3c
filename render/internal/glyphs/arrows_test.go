package glyphs

import (
	"testing"

	"github.com/go-text/typesetting/fontscan"
)

func TestArrowsNeedNoSystemFont(t *testing.T) {
	f, err := Open("")
	if err != nil {
		t.Fatal(err)
	}
	f.system = func() *fontscan.FontMap { return nil }
	with, without := f.Shape("1→2↑"), f.Shape("12")
	if len(f.Missing) > 0 || len(with.Outlines) != len(without.Outlines)+2 || with.Width < without.Width+1.5 {
		t.Errorf("%d outlines over %g ems, and %q missing", len(with.Outlines), with.Width, f.Missing)
	}
}
