package pictures

import (
	"bytes"
	"context"
	_ "embed" // the page's template
	"fmt"
	"html/template"
	"path/filepath"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/render"
	"github.com/shortsbench/shorts/shorts/internal/plan"
)

//go:embed report.html
var pageSource string

// mostStrips bounds the time that a badly broken take costs.
const mostStrips = 100

// plotted are the metrics on the page, with their units, and the flags that belong on each.
var plotted = []struct {
	column, unit string
	flags        []string
}{
	{"gap", "m", []string{"float", "sink"}}, {"slide", "m a frame", []string{"slide"}}, {"pelvis_drop", "m", nil},
	{"jump", "m", []string{"pop"}}, {"gaze_error", "°", []string{"gaze_jerk"}}, {"lean", "°", nil},
	{"flinch", "°", []string{"flinch_slow"}}, {"speed", "m/s", nil},
}

type plot struct {
	Name, Unit, Points string
	Least, Most        float64
	Flags              []take.Flag
}

type strip struct {
	take.Flag
	Image string
}

// Report writes a page about a take into dir, with a strip of pictures for each flag and a plot of each metric. It returns the page's path.
func Report(ctx context.Context, f *footage.Footage, flags []take.Flag, dir string) (string, error) {
	strips, err := drawStrips(ctx, f, flags, dir)
	if err != nil {
		return "", err
	}
	metrics, err := f.Metrics()
	if err != nil {
		return "", err
	}
	plots := map[string][]plot{}
	for actor, columns := range metrics {
		for _, m := range plotted {
			p := newPlot(m.column, m.unit, columns[m.column])
			p.Flags = slices.DeleteFunc(slices.Clone(flags), func(f take.Flag) bool { return f.Actor != actor || !slices.Contains(m.flags, f.Kind) })
			plots[actor] = append(plots[actor], p)
		}
	}
	page, err := template.New("").Funcs(template.FuncMap{"span": func(f take.Flag) int { return f.To - f.From + 1 }}).Parse(pageSource)
	if err != nil {
		return "", err
	}
	var b bytes.Buffer
	if err := page.Execute(&b, map[string]any{"Take": f.Info, "Strips": strips, "Plots": plots}); err != nil {
		return "", err
	}
	path := filepath.Join(dir, "report.html")
	return path, whole.Write(path, b.Bytes())
}

func drawStrips(ctx context.Context, f *footage.Footage, flags []take.Flag, dir string) ([]strip, error) {
	film, err := render.New(plan.Strips(f, flags[:min(len(flags), mostStrips)]))
	if err != nil {
		return nil, err
	}
	strips := make([]strip, len(flags))
	for n, flag := range flags {
		if strips[n].Flag = flag; n >= mostStrips {
			continue
		}
		frames := make([]int, plan.StripFrames)
		for i := range frames {
			frames[i] = n*plan.StripFrames + i
		}
		grid, err := Grid(ctx, film, frames, len(frames), func(i int) string {
			return fmt.Sprint("frame ", min(max(flag.Frame+i-len(frames)/2, 0), f.Frames-1))
		})
		if err != nil {
			return nil, err
		}
		strips[n].Image = fmt.Sprintf("flag-%03d.jpg", n+1)
		if err := Save(filepath.Join(dir, strips[n].Image), grid); err != nil {
			return nil, err
		}
	}
	return strips, nil
}

// newPlot scales values to a height of 100, with x in frames.
func newPlot(name, unit string, values []float64) plot {
	p := plot{Name: name, Unit: unit}
	for _, v := range values {
		p.Least, p.Most = min(p.Least, v), max(p.Most, v)
	}
	var points strings.Builder
	for frame, v := range values {
		fmt.Fprintf(&points, "%d,%.1f ", frame, 95-90*(v-p.Least)/max(p.Most-p.Least, 0.01))
	}
	p.Points = points.String()
	return p
}
