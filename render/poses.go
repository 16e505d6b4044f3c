package render

import (
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/render/internal/raster"
	"github.com/shortsbench/shorts/render/internal/scene"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// posed is a drawer's means to picture poses.
type posed struct {
	scene scene.Scene
	panes [2]struct {
		stage    string
		scenery  *raster.Scenery // held here, since workers far apart in a film would push each other's out of the store
		backdrop raster.Backdrop // unused if the pane above has the same
		layer    raster.Layer
	}
}

// drawPosed hands over the bands of a shot's panes that show poses. They take
// each band in turn, so that the scenery's is drawn once and is still in the cache.
func (d *drawer) drawPosed(p *posed, shot *cut.Shot, frame int, use func(y int, rows []yuv.Pixel)) error {
	f, height := d.film, d.height/len(shot.Panes)
	var backdrop *raster.Backdrop
	for i := range shot.Panes {
		pane, own := &shot.Panes[i], &p.panes[i]
		if pane.Video != nil {
			continue
		}
		t := f.takes[pane.Take]
		shown, err := f.store.footage.get(t.Dir, func() (*footage.Footage, error) { return footage.Open(t) })
		if err != nil {
			return err
		}
		if own.stage != string(t.Stage) {
			own.stage = string(t.Stage)
			own.scenery, _ = f.store.sceneries.get(own.stage, func() (*raster.Scenery, error) { return raster.NewScenery(shown.Set), nil })
		}
		if backdrop == nil || own.stage != p.panes[0].stage {
			backdrop = &own.backdrop
			backdrop.Draw(own.scenery, shot.Cameras[frame], d.width, height)
		}
		own.layer.Reset(backdrop)
		p.scene.Layer, p.scene.Accent, p.scene.Debug = &own.layer, f.list.Theme.Color(pane.Tone), pane.Debug
		if p.scene.Late = 0; len(pane.Late) > 0 {
			p.scene.Late = pane.Late[frame]
		}
		p.scene.Draw(shown, pane.Frame(frame))
		p.scene.Marks(shown, pane.Frame(frame), frame, pane.Marks)
	}
	for band := 0; backdrop != nil && band < backdrop.Bands(); band++ {
		for i := range shot.Panes {
			if pane := &shot.Panes[i]; pane.Video == nil {
				rows, y := p.panes[i].layer.Band(band), i*height+band*raster.BandRows
				yuv.Dim(rows, dimming(pane, frame))
				d.overlays.Band(rows, y)
				use(y, rows)
			}
		}
	}
	return nil
}
