package conf

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/shortsbench/shorts/internal/diag"
)

var fileName = regexp.MustCompile(`\.[A-Za-z]\w{1,4}$`)

// Named lists a YAML file and each file that a value in it may name, with what those name in turn.
// It knows no keys, so it holds for any kind of file. A path in it need not exist yet.
func Named(path string) []string {
	const most = 1000
	paths := []string{filepath.Clean(path)}
	var walk func(n Node)
	walk = func(n Node) {
		if n.IsScalar() && len(n.String()) < 1000 && len(paths) < most && !slices.Contains(paths, n.Path()) {
			if info, err := os.Stat(n.Path()); err == nil && info.Mode().IsRegular() || err != nil && fileName.MatchString(n.String()) {
				paths = append(paths, n.Path())
			}
		}
		for i, child := range n.y.Content {
			if n.y.Kind != yaml.MappingNode || i%2 == 1 {
				walk(Node{child, n.f})
			}
		}
	}
	for i := 0; i < len(paths); i++ {
		if i > 0 && Stem(paths[i]) == filepath.Base(paths[i]) {
			continue // not YAML
		}
		if n, _ := ReadFile(paths[i], new(diag.List)); n.Present() { // one that cannot be read names nothing
			walk(n)
		}
	}
	return paths
}
