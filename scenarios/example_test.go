package scenarios_test

import (
	"fmt"
	"io/fs"
	"log"

	"gopkg.in/yaml.v3"

	"github.com/shortsbench/shorts/scenarios"
)

func ExampleFS() {
	text, err := fs.ReadFile(scenarios.FS(), "compare/blade.yaml")
	if err != nil {
		log.Fatal(err)
	}
	var script struct {
		Kind string
		Hook map[string]string
	}
	if err := yaml.Unmarshal(text, &script); err != nil {
		log.Fatal(err)
	}
	fmt.Println("a", script.Kind, "script with a hook in", len(script.Hook), "languages")
	// Output: a compare script with a hook in 2 languages
}
