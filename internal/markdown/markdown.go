// Package markdown keeps users' text inert in the pages that shorts writes.
package markdown

import "strings"

var escapes = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`,
	"|", `\|`, "<", "&lt;", ">", "&gt;", "&", "&amp;", "\n", " ")

// Text shows as typed in a paragraph or a table's cell.
func Text(s string) string { return escapes.Replace(s) }
