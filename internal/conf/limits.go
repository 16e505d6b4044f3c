package conf

import (
	"fmt"

	"gopkg.in/yaml.v3"
)

// Limits far above real use. They keep the reading of any file within a few seconds and a few hundred MB.
const (
	maxBytes = 1 << 20
	maxDepth = 32
	maxKeys  = 1000    // in one map
	maxNodes = 200_000 // in one file, after aliases are expanded
	// maxSpent is for a file and all that it names, each counted as often as it is named or swept.
	maxSpent = 1_000_000
	// nodeBytes is the length of text that counts as one more value.
	nodeBytes = 16
)

// bounded refuses alias bombs, aliases that hold themselves, and files that are otherwise too much.
func (f *file) bounded(n *yaml.Node, depth int, budget *int) bool {
	*budget -= 1 + len(n.Value)/nodeBytes
	switch {
	case depth > maxDepth:
		f.report(n.Line, n.Column, fmt.Sprintf("nested more than %d deep", maxDepth), "", false)
		return false
	case *budget < 0:
		f.report(n.Line, n.Column, fmt.Sprintf("more than %d values once aliases are expanded", maxNodes), "", false)
		return false
	case n.Kind == yaml.MappingNode && len(n.Content) > 2*maxKeys:
		f.report(n.Line, n.Column, fmt.Sprintf("more than %d keys in one place", maxKeys), "", false)
		return false
	case n.Alias != nil:
		return f.bounded(n.Alias, depth+1, budget)
	}
	for _, child := range n.Content {
		if !f.bounded(child, depth+1, budget) {
			return false
		}
	}
	return true
}

// spend counts values that are read on behalf of a node, and reports it if they are the first past the limit.
func (n Node) spend(values int) (within bool) {
	before := *n.f.spent
	if *n.f.spent += values; before <= maxSpent && *n.f.spent > maxSpent {
		n.Hintf("a file counts each time that it is named, and a sweep once for each combination", "with all that it names, this is more than %d values", maxSpent)
	}
	return *n.f.spent <= maxSpent
}
