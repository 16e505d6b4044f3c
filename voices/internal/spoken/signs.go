package spoken

import (
	"strconv"
	"strings"
)

// between says whether a sign has a quantity before it and a number after it.
func (l line) between(i int) bool {
	before := l.at(i - 1)
	_, measured := units[before.text]
	return l.at(i+1).kind == number && (before.kind == number || measured && l.at(i-2).kind == number)
}

// quantity says whether a token is a number, or part of a price, a time or a date that has been read.
func (l line) quantity(i int) bool {
	t := l.at(i)
	return t.kind == number || t.kind == settled && strings.ContainsAny(t.text, "0123456789$€£")
}

// spacedRange says whether a dash with a space on each side leads from a number up to a larger one,
// as in "30 - 60". Before an equals sign it is a minus.
func (l line) spacedRange(i int) bool {
	from, to := l.at(i-1), l.at(i+1)
	if from.kind != number || to.kind != number || l.joined(i) || l.joined(i+1) {
		return false
	}
	low, lowErr := strconv.ParseFloat(from.text, 64)
	high, highErr := strconv.ParseFloat(to.text, 64)
	return lowErr == nil && highErr == nil && low < high && !l.equated(i+1)
}

// operator is the usual form of the sign at i, or "" if there it is punctuation.
func (l line) operator(i int) string {
	t, next := l.at(i), l.at(i+1)
	if t.kind == settled {
		return ""
	}
	leads := l.quantity(i+1) && l.joined(i+1)
	switch t.text {
	case "-", "–", "—":
		switch tight := l.joined(i); {
		case tight && l.joined(i+1) && (l.between(i) || l.quantity(i-1) && l.quantity(i+1)):
			return "–" // a range
		case t.text != "—" && l.spacedRange(i):
			return "–"
		case leads && t.text != "—" && (!tight || l.at(i-1).kind == sign), t.text == "-" && l.between(i):
			return "−"
		}
		return ""
	case "x", "х", "*", "·", "/", ":":
		if !l.between(i) || t.text == ":" && (!leads || !l.joined(i)) {
			return ""
		}
		return map[string]string{"x": "×", "х": "×", "*": "×", "·": "×", "/": "÷", ":": ":"}[t.text]
	case "~", "#", "^":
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
	"^": {"to the power of", "в степени", nominative},
	"²": {"squared", "в квадрате", nominative},
	"³": {"cubed", "в кубе", nominative},
	"№": {"number", "номер", nominative},
	"½": {"a half", "одна вторая", nominative},
	"⅓": {"a third", "одна треть", nominative},
	"⅔": {"two thirds", "две трети", nominative},
	"¼": {"a quarter", "одна четверть", nominative},
	"¾": {"three quarters", "три четверти", nominative},
}
