package pace

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/shortsbench/shorts/internal/seeded"
)

func upTo(n int) (frames []int) {
	for i := range n {
		frames = append(frames, i)
	}
	return frames
}

func TestAFreezeTakesUpTheTimeThatTheNarrationHasOver(t *testing.T) {
	got := Fit(upTo(90), []Beat{{Speech: 200, Freezes: []Freeze{{40, Open}}}})
	if want := 1 + lead + 200 + tail; len(got.Frames) != want || got.At(89) != want-1 {
		t.Errorf("%d frames, with the take's last at %d; want both to end at %d", len(got.Frames), got.At(89), want)
	}
	if held := got.Beats[0].Freezes[0]; held.From != 40 || got.Frames[held.To-1] != 40 || got.Frames[held.To] != 41 {
		t.Errorf("held %v", held)
	}
}

func TestAFreezeEndsOnItsWord(t *testing.T) {
	got := Fit(upTo(90), []Beat{{Speech: 200, Freezes: []Freeze{{10, 70}}}})
	if want := got.Beats[0].Speaks + 70; got.At(11) != want {
		t.Errorf("the take goes on at %d, want %d", got.At(11), want)
	}
}

func TestTheNarratorWaitsForTheDialogue(t *testing.T) {
	kept := slices.Delete(upTo(300), 100, 160)
	got := Fit(kept, []Beat{{Speech: 50, After: 280}})
	if b := got.Beats[0]; b.Speaks != 221+lead || b.To != b.Speaks+50+tail {
		t.Errorf("got %+v", b)
	}
}

func TestATakePlaysWholeAndInOrderUnderAnyNarration(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 300).Draw(t, "frames")
		beats, at := make([]Beat, rapid.IntRange(1, 4).Draw(t, "beats")), 0
		for i := range beats {
			beats[i] = Beat{Speech: rapid.IntRange(0, 200).Draw(t, "speech"), After: rapid.IntRange(0, n).Draw(t, "after")}
			for range rapid.IntRange(0, 3).Draw(t, "freezes") {
				at = rapid.IntRange(at, n-1).Draw(t, "at")
				beats[i].Freezes = append(beats[i].Freezes, Freeze{at, rapid.IntRange(Open, beats[i].Speech).Draw(t, "until")})
			}
		}
		got := Fit(upTo(n), beats)
		if !slices.Equal(slices.Compact(slices.Clone(got.Frames)), upTo(n)) {
			t.Fatalf("the take is shown as %v", got.Frames)
		}
		end := 0
		for i, b := range got.Beats {
			if b.From != end || b.Speaks < b.From || b.Speaks+beats[i].Speech > b.To {
				t.Fatalf("beat %d is %+v, after %d", i, b, end)
			}
			for j, held := range b.Freezes {
				if want := beats[i].Freezes[j].At; got.Frames[held.From] != want || got.Frames[held.To-1] != want {
					t.Fatalf("freeze %d of beat %d is %v, which does not hold frame %d", j, i, held, want)
				}
			}
			end = b.To
		}
		if end != len(got.Frames) {
			t.Fatalf("the beats end at %d of %d", end, len(got.Frames))
		}
	})
}
