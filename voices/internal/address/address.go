// Package address tells a name that is called ("Lee, come here") from one that is mentioned ("Lee sent me"), in English and Russian.
package address

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"github.com/shortsbench/shorts/internal/words"
)

func set(list string) func(string) bool {
	all := strings.Fields(list)
	return func(w string) bool { return slices.Contains(all, w) }
}

var (
	// greeting is a word that can stand in one clause with a name that is called.
	greeting = set(`hey hi hello oh o ah well so now and but yes no ok okay please sorry thanks thank you listen good morning evening day night
		greetings farewell goodbye bye dear old master sir lord lady mister general captain
		эй о ах ну а и но да нет ладно пожалуйста извини прости спасибо ты слушай послушай привет здравствуй здравствуйте добрый доброе
		утро день вечер прощай пока дорогой старый старина мастер господин госпожа генерал капитан`)
	// opener is a word after a first name that shows it was called, for when recognition gives no commas.
	opener = set(`you your you're i i'm i've i'll we my what where why how please give tell come follow show help listen look wait stop go take let let's
		ты вы я мы что где почему зачем как сколько пожалуйста дай дайте отдай скажи скажите расскажи иди идем пойдем покажи помоги слушай стой подожди веди`)
	auxiliary = set(`do did are can could will would have were`)
	// After "my friend," a name says who that is, and before "who" or "and" it is being described or listed.
	possessive = set(`my his her our their the мой моя его ее наш наша их`)
	continues  = set(`who whose and or который которая и или`)
	third      = set(`he him his she her он она его ее ему ей него нее нем`)

	sentence = regexp.MustCompile(`[^.!?…]+[.!?…]*`)
	comma    = regexp.MustCompile(`[,;:—–]| - `)
	quoted   = regexp.MustCompile(`"[^"]*"|«[^»]*»|“[^”]*”`)
)

// Find returns which of several people, each with its names, a line calls first, or -1.
func Find(text string, people [][]string) int {
	sentences := sentence.FindAllString(quoted.ReplaceAllString(text, " quotation "), -1)
	for s, whole := range sentences {
		var clauses [][]string
		for _, part := range comma.Split(whole, -1) {
			if w := words.Split(part); len(w) > 0 {
				clauses = append(clauses, w)
			}
		}
		for i, clause := range clauses {
			who, before, after := lead(clause, people)
			bare := len(clauses) == 1 && before == 0 && len(after) == 0
			switch {
			case who < 0:
			case bare && s > 0 && strings.HasSuffix(sentences[s-1], "?") && !strings.HasSuffix(whole, "?"): // "Who sent me? Lee."
			case bare && s+1 < len(sentences) && strings.HasSuffix(whole, "?") && slices.ContainsFunc(words.Split(sentences[s+1]), third): // "Lee? He left."
			case !slices.ContainsFunc(after, func(w string) bool { return !greeting(w) }):
				if !aside(clauses, i, people) {
					return who
				}
			case i == 0 && (opener(after[0]) || len(after) > 1 && auxiliary(after[0]) && after[1] == "you"):
				return who
			}
		}
	}
	return -1
}

// lead finds a name that has only greetings before it in its clause. It returns how many, and the words after it.
func lead(clause []string, people [][]string) (who, before int, after []string) {
	for before = range clause {
		for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, misheard} {
			for who, names := range people {
				for _, name := range names {
					want := words.Split(name)
					if end := before + len(want); len(want) > 0 && end <= len(clause) && slices.EqualFunc(clause[before:end], want, same) {
						return who, before, clause[end:]
					}
				}
			}
		}
		if !greeting(clause[before]) {
			break
		}
	}
	return -1, 0, nil
}

// misheard allows a long name one wrong letter, but no ending: in Russian that is another case, and so a mention.
func misheard(heard, name string) bool {
	last := func(s string) rune {
		r, _ := utf8.DecodeLastRuneInString(s)
		return r
	}
	declined := strings.HasPrefix(heard, name) || words.Cyrillic(name) > 0.5 && last(heard) != last(name) && strings.ContainsRune("аяуюеыи", last(heard))
	return heard == name || utf8.RuneCountInString(name) >= 5 && !declined && levenshtein.ComputeDistance(heard, name) == 1
}

// aside says whether a name that has a clause to itself belongs to the clauses around it.
func aside(clauses [][]string, i int, people [][]string) bool {
	if i+1 < len(clauses) && continues(clauses[i+1][0]) {
		next, _, _ := lead(clauses[i+1][1:], people)
		if relative := !slices.Contains([]string{"and", "or", "и", "или"}, clauses[i+1][0]); relative && i > 0 || next >= 0 {
			return true
		}
	}
	if i == 0 {
		return false
	}
	previous := clauses[i-1]
	listed, _, _ := lead(previous[len(previous)-1:], people)
	if listed >= 0 && continues(clauses[i][0]) { // the last of a list
		return true
	}
	return i+1 < len(clauses) && (listed >= 0 || len(previous) <= 3 && possessive(previous[0]) && !opener(clauses[i+1][0]))
}
