package render_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/render"
)

// One frame of the smallest film: a hook over a blank pane. The planners of package shorts write the real cut lists.
func ExampleFilm_Pictures() {
	const frames = 30
	film, err := render.New(&cut.List{
		Frames: frames, Lang: "en", Theme: cut.DefaultTheme(), Safe: cut.Safe,
		Shots:    []cut.Shot{{Cameras: make([]cut.Camera, frames), Panes: []cut.Pane{{Video: &cut.Video{}}}}},
		Overlays: []cut.Overlay{{Kind: cut.Hook, End: frames, Text: "The sword *hits*"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	err = film.Pictures(context.Background(), []int{15}, 540, func(_ int, img *image.RGBA) error {
		fmt.Println(img.Bounds().Size(), "with", len(film.Warnings()), "missing glyphs")
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: (540,960) with 0 missing glyphs
}
