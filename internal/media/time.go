package media

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/shortsbench/shorts/internal/conf"
)

var clock = regexp.MustCompile(`^(?:(\d{1,3}):)?(\d{1,4}):([0-5]\d(?:[.,]\d+)?)$`)

// ParseTime reads a place in a clip, in seconds. It is typed as any other time, or as a player shows it: 1:23.5 or 1:02:03.
func ParseTime(text string) (float64, error) {
	parts := clock.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return conf.ParseSeconds(text)
	}
	var seconds float64
	for _, part := range parts[1:] {
		x, _ := strconv.ParseFloat(strings.Replace(part, ",", ".", 1), 64) // no hours are 0
		seconds = 60*seconds + x
	}
	return seconds, nil
}
