package figures

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/geom"
)

// Braces hold a figure if what is in them has a field, an index or a call.
// Any others, such as {sighs}, are text.
var braces = regexp.MustCompile(`\{([^{}]*[a-z_\])](?:\.[a-z]|[(\[])[^{}]*)\}`)

// CheckText reports the mistakes in a text's figures.
func CheckText(at conf.Node, text string, more ...string) {
	for _, m := range braces.FindAllStringSubmatch(text, -1) {
		Check(at, m[1], more...)
	}
}

// Typed is a text without its figures: what its author wrote.
func Typed(text string) string { return braces.ReplaceAllString(text, "") }

// Fill puts each figure's value in its place, written for a language.
func (l Log) Fill(text, lang string) (filled string, err error) {
	filled = braces.ReplaceAllStringFunc(text, func(figure string) string {
		value, failed := l.Eval(figure[1 : len(figure)-1])
		switch v := value.(type) {
		case string:
			return v
		case int:
			return Format(float64(v), lang)
		case float64:
			if !math.IsNaN(v) && !math.IsInf(v, 0) {
				return Format(v, lang)
			}
		}
		if failed == nil {
			err = fmt.Errorf("%s is not a number or a word", figure)
		} else {
			err = fmt.Errorf("%s: %w", figure, failed)
		}
		return figure
	})
	return filled, err
}

// Format writes a number with up to two decimals below 10, and none from there up.
func Format(x float64, lang string) string {
	if math.Abs(x) >= 10 {
		return Exact(geom.Round(x, 0), lang)
	}
	return Exact(geom.Round(x, 2), lang)
}

// Exact writes a number in full, with a true minus sign and the language's decimal mark.
func Exact(x float64, lang string) string {
	s := strings.Replace(strconv.FormatFloat(x, 'f', -1, 64), "-", "−", 1)
	if lang == "ru" {
		return strings.Replace(s, ".", ",", 1)
	}
	return s
}
