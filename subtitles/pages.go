package subtitles

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

var leaners = strings.Fields(`a an the and or but nor if as at by for from in into of on onto to with than that is are was
	а и но или да что чтобы если как в во к ко с со у о об от до из за на над по под при про для без через не ни`)

// Leans says whether a word belongs with the next, as a preposition or a
// conjunction does, and so should not end a page or a line.
func Leans(word string) bool { return slices.Contains(leaners, strings.ToLower(word)) }

func pauses(word string) bool { return strings.TrimRight(word, ".,:;!?…—") != word }

const mostOnAPage = 5

// Pages parts words into caption pages of two to five. It breaks at
// punctuation where it can, and never after a word that leans unless nothing
// else fits. Each page is a range of the words, and fits says whether one has room.
func Pages(words []string, fits func(from, to int) bool) [][2]int {
	return pages(words, mostOnAPage, fits)
}

func pages(words []string, most int, fits func(from, to int) bool) (ranges [][2]int) {
	// cost[i] is that of the best way to page words[i:], whose first page ends at next[i].
	cost, next := make([]float64, len(words)+1), make([]int, len(words))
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
			if to < len(words) && Leans(words[to-1]) {
				c += 100
			}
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
