// Package spoken writes out a text's numbers, signs and units as they are said, in English and Russian.
package spoken

import (
	"regexp"
	"strings"
	"unicode"
)

// Words is what is said for each of strings.Fields(text): several words, one, or only punctuation.
func Words(text, lang string) []string {
	fields := strings.Fields(text)
	l := scan(fields)
	if lang == "ru" {
		l.russian()
	} else {
		l.english()
	}
	said := make([]string, len(fields))
	for i, t := range l {
		before := l.at(i - 1)
		if t.said != "" && said[t.field] != "" && (t.written() || before.written()) && !t.closes() && !before.opens() {
			said[t.field] += " "
		}
		said[t.field] += t.said
	}
	return said
}

type kind int

const (
	none kind = iota // beyond either end of the line
	number
	word
	sign
)

// token is a number, a word or one sign. Its said starts as its text.
type token struct {
	kind       kind
	field      int
	text, said string
}

func (t *token) written() bool { return t.said != t.text }
func (t *token) closes() bool {
	return strings.ContainsAny(t.said, `.,:;!?…)»”"`) && t.kind == sign
}
func (t *token) opens() bool   { return strings.ContainsAny(t.said, `(«“"`) && t.kind == sign }
func (t *token) lower() string { return strings.ToLower(t.text) }

type line []token

// A word may hold digits after its first letter (Bow_L_01, v1.2), and a slash or a square if it is a unit.
var tokens = regexp.MustCompile(`(\d+(?:[.,]\d+)*)|(°/[sс]|°[CС]|(?:[kкcс]?[mм]|rad|рад)/[shсч]²?|\pL(?:[\pL\pM_]|\d+(?:\.\d+)*|['’-]\pL)*)|<=|>=|->|.`)

func scan(fields []string) (l line) {
	for i, field := range fields {
		if rest, ok := strings.CutPrefix(field, "x"); ok && rest != "" && unicode.IsDigit(rune(rest[0])) {
			field = "×" + rest
		}
		for _, m := range tokens.FindAllStringSubmatch(timesTyped.ReplaceAllString(field, "$1×$2"), -1) {
			t := token{sign, i, m[0], m[0]}
			if m[1] != "" {
				t.kind = number
			} else if m[2] != "" {
				t.kind = word
			}
			l = append(l, t)
		}
	}
	return l
}

var timesTyped = regexp.MustCompile(`(\d)[xх*](\d|\PL*$)`)

func (l line) at(i int) *token {
	if i < 0 || i >= len(l) {
		return &token{field: -1}
	}
	return &l[i]
}

// joined says whether no space comes before a token.
func (l line) joined(i int) bool { return l.at(i-1).field == l.at(i).field }

// between says whether a sign has a quantity before it and a number after it.
func (l line) between(i int) bool {
	before := l.at(i - 1)
	_, measured := units[before.text]
	return l.at(i+1).kind == number && (before.kind == number || measured && l.at(i-2).kind == number)
}

// operator is the usual form of the sign at i, or "" if there it is punctuation.
func (l line) operator(i int) string {
	t, next := l.at(i), l.at(i+1)
	leads := next.kind == number && l.joined(i+1)
	switch t.text {
	case "-", "–", "—":
		switch tight := l.joined(i); {
		case leads && tight && l.between(i):
			return "–" // a range
		case leads && t.text != "—" && (!tight || l.at(i-1).kind == sign), t.text == "-" && l.between(i):
			return "−"
		}
		return ""
	case "x", "х", "*", "·", "/", ":":
		if !l.between(i) || t.text == ":" && (!leads || !l.joined(i)) {
			return ""
		}
		return map[string]string{"x": "×", "х": "×", "*": "×", "·": "×", "/": "÷", ":": ":"}[t.text]
	case "~", "#":
		if next.kind != number {
			return ""
		}
	}
	if usual, ok := map[string]string{"<=": "≤", ">=": "≥", "->": "→", "~": "≈", "#": "№"}[t.text]; ok {
		return usual
	}
	return t.text
}

// signs are said alike wherever they stand. In Russian each asks for a case of the number after it.
var signs = map[string]struct {
	en, ru string
	asks   grammaticalCase
}{
	"×": {"times", "умножить на", accusative},
	"÷": {"divided by", "разделить на", accusative},
	"+": {"plus", "плюс", nominative},
	"−": {"minus", "минус", nominative},
	"±": {"plus or minus", "плюс-минус", nominative},
	"=": {"equals", "равно", nominative},
	"≠": {"is not", "не равно", nominative},
	"≈": {"about", "примерно", nominative},
	"<": {"less than", "меньше", genitive},
	">": {"more than", "больше", genitive},
	"≤": {"at most", "не больше", genitive},
	"≥": {"at least", "не меньше", genitive},
	"→": {"becomes", "превращается в", accusative},
	"–": {"to", "", nominative},
	":": {"to", "к", dative},
	"√": {"the square root of", "корень из", genitive},
	"²": {"squared", "в квадрате", nominative},
	"³": {"cubed", "в кубе", nominative},
	"№": {"number", "номер", nominative},
	"½": {"a half", "одна вторая", nominative},
	"⅓": {"a third", "одна треть", nominative},
	"⅔": {"two thirds", "две трети", nominative},
	"¼": {"a quarter", "одна четверть", nominative},
	"¾": {"three quarters", "три четверти", nominative},
}

// amount is a number as typed. One with two decimal marks, such as a version, is not one.
type amount struct {
	whole    int
	decimals string
}

var (
	grouped = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	plain   = regexp.MustCompile(`^(\d{1,12})(?:[.,](\d{1,6}))?$`)
)

func parse(text string) (a amount, ok bool) {
	m := plain.FindStringSubmatch(text)
	if m == nil {
		return a, false
	}
	for _, digit := range m[1] {
		a.whole = 10*a.whole + int(digit-'0')
	}
	return amount{a.whole, m[2]}, true
}

// fraction reads a simple one, such as 2/3, that starts at i.
func (l line) fraction(i int) (above, below int, ok bool) {
	a, first := parse(l.at(i).text)
	b, second := parse(l.at(i + 2).text)
	return a.whole, b.whole, first && second && l.at(i+1).text == "/" && l.joined(i+1) && l.joined(i+2) &&
		a.decimals+b.decimals == "" && 0 < a.whole && a.whole < b.whole && b.whole <= 10
}

func join(parts ...string) string { return strings.Join(strings.Fields(strings.Join(parts, " ")), " ") }

func among(word, list string) bool { return word != "" && strings.Contains(" "+list+" ", " "+word+" ") }

func endsIn(word, endings string) bool {
	for ending := range strings.FieldsSeq(endings) {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}
