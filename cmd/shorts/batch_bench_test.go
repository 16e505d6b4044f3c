//go:build linux

package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/shortsbench/shorts/shorts"
)

// BenchmarkThousandTakes has a batch shoot 100 takes of a sample and then, in another folder, 1,000, which take 10 GB.
func BenchmarkThousandTakes(b *testing.B) {
	cpu := func(p *process) float64 { return (p.ProcessState.UserTime() + p.ProcessState.SystemTime()).Seconds() }
	for _, takes := range []int{100, 1000} {
		b.Run(fmt.Sprint(takes), func(b *testing.B) {
			d, began := newWorktop(b), time.Now()
			p := d.start("batch", "talk/lie", "--takes", fmt.Sprint(takes), "--shooters", "2", "--draft", "--quiet")
			<-p.done
			p.exits(0, nil)
			last, err := os.Stat(d.glob(fmt.Sprint("out/takes/*/take-", takes))[0])
			d.check(err)
			b.ReportMetric(float64(takes)/last.ModTime().Sub(began).Minutes(), "takes/min")
			b.ReportMetric(cpu(p)/float64(takes), "cpu-s/take")
			b.ReportMetric(float64(p.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1000, "peak-MB")

			began = time.Now()
			p = d.start("review", "talk/lie")
			<-p.done
			b.ReportMetric(time.Since(began).Seconds(), "review-s")
			b.ReportMetric(cpu(p.exits(0, nil)), "review-cpu-s")

			var r shorts.Ranking
			if d.start("review", "talk/lie", "--json").exits(0, &r); r.Usable != takes {
				b.Fatalf("%d takes are usable", r.Usable)
			}
			var bytes int64
			d.check(filepath.Walk(filepath.Join(d.dir, "out/takes"), func(_ string, info fs.FileInfo, err error) error {
				if err == nil {
					bytes += info.Size()
				}
				return err
			}))
			b.ReportMetric(float64(bytes)/1e6/float64(takes), "disk-MB/take")
		})
	}
}
