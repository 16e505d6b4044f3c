package subtitles

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shortsbench/shorts/internal/phrase"
)

// Leans says whether a word belongs with the next, as a preposition or a
// conjunction does, and so should not end a page or a line.
func Leans(word string) bool { return phrase.Leans(word) }

func pauses(word string) bool { return strings.TrimRight(word, ".,:;!?…—") != word }

func stops(word string) bool { return strings.TrimRight(word, ".!?…") != word }

const mostOnAPage = 5

// Pages parts words into caption pages of two to five. It breaks at
// punctuation where it can, and unless nothing else fits, never after a word
// that leans, inside a set phrase, or between a number and its unit.
// Each page is a range of the words, and fits says whether one has room.
func Pages(words []string, fits func(from, to int) bool) [][2]int {
	return pages(words, mostOnAPage, fits)
}

func pages(words []string, most int, fits func(from, to int) bool) (ranges [][2]int) {
	// cost[i] is that of the best way to page words[i:], whose first page ends at next[i].
	cost, next := make([]float64, len(words)+1), make([]int, len(words))
	bonds := make([]float64, len(words)+1)
	for i := range bonds {
		bonds[i] = 100 * phrase.Bond(words, i)
	}
	for from := len(words) - 1; from >= 0; from-- {
		cost[from] = math.Inf(1)
		for to := from + 1; to <= min(from+most, len(words)) && (to == from+1 || fits(from, to)); to++ {
			c := cost[to] + 10 + 8/float64((to-from)*(to-from))
			if to == from+1 {
				c += 20
			}
			if to < len(words) && !pauses(words[to-1]) {
				c += 6
			}
			if slices.ContainsFunc(words[from:to-1], pauses) && most <= mostOnAPage {
				c += 12
			}
			whole := (from == 0 || stops(words[from-1])) && (to == len(words) || stops(words[to-1]))
			if !whole && slices.ContainsFunc(words[from:to-1], stops) && most <= mostOnAPage {
				c += 25 // a scrap of one sentence beside another
			}
			c += bonds[to]
			if c < cost[from] {
				cost[from], next[from] = c, to
			}
		}
	}
	for from := 0; from < len(words); from = next[from] {
		ranges = append(ranges, [2]int{from, next[from]})
	}
	return ranges
}

// Shares gives each page its part, from 0 to 1, of the time that all the words have, by its length.
func Shares(words []string, pages [][2]int) [][2]float64 {
	before := make([]float64, len(words)+1)
	for i, word := range words {
		before[i+1] = before[i] + float64(utf8.RuneCountInString(word)+1)
	}
	shares := make([][2]float64, len(pages))
	for i, p := range pages {
		shares[i] = [2]float64{before[p[0]] / before[len(words)], before[p[1]] / before[len(words)]}
	}
	return shares
}
