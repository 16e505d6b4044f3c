package spoken

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/shortsbench/shorts/internal/seeded"
)

var examples = map[string][][2]string{
	"en": {
		{"11 × 1.5 = 17.", "eleven times one point five equals seventeen."},
		{"×0.6, x2 or 3x", "times zero point six, times two or three times"},
		{"−11 or -3, then +4", "minus eleven or minus three, then plus four"},
		{"78° and 1°", "seventy eight degrees and one degree"},
		{"(25%)", "(twenty five percent)"},
		{"215 cm, 215cm", "two hundred fifteen centimetres, two hundred fifteen centimetres"},
		{"19 m/s at 9.81 m/s²", "nineteen metres per second at nine point eight one metres per second squared"},
		{"1 m, 1.0 m, a 2 m pole, the 30-cm blade", "one metre, one point zero metres, a two metre pole, the thirty centimetre blade"},
		{"5–10 s, 5-10 s", "five to ten seconds, five to ten seconds"},
		{"from 30 - 60 m, or 2 – 4 s", "from thirty to sixty metres, or two to four seconds"},
		{"60 - 30, but 3 - 5 = -2", "sixty minus thirty, but three minus five equals minus two"},
		{"20 − 3 ÷ 2 ≈ 18", "twenty minus three divided by two about eighteen"},
		{"12,500 and 1,5", "twelve thousand five hundred and one point five"},
		{"the 1st, 22nd and 30th", "the first, twenty second and thirtieth"},
		{"2/3 of 60/4, at 3:1", "two thirds of sixty divided by four, at three to one"},
		{"speed² > 100", "speed squared more than one hundred"},
		{"It hit — 17 points: 5 more", "It hit — seventeen points: five more"},
		{"Bow_L_01 or PS5, it's a step-in", "Bow_L_01 or PS5, it's a step-in"},
		{"2000001", "two million one"},
	},
	"ru": {
		{"11 × 1,5 = 17.", "одиннадцать умножить на полтора равно семнадцать."},
		{"×0,6", "умножить на ноль целых шесть десятых"},
		{"от ×0,6 до ×1,5", "от нуля целых шести десятых до полутора"},
		{"−11, до −11", "минус одиннадцать, до минус одиннадцати"},
		{"78°, 21°, 22°", "семьдесят восемь градусов, двадцать один градус, двадцать два градуса"},
		{"25% и 111%", "двадцать пять процентов и сто одиннадцать процентов"},
		{"16 м, 215 см", "шестнадцать метров, двести пятнадцать сантиметров"},
		{"19 м/с", "девятнадцать метров в секунду"},
		{"до 15 м", "до пятнадцати метров"},
		{"С 2 м", "С двух метров"},
		{"с 41 м до 248 см", "с сорока одного метра до двухсот сорока восьми сантиметров"},
		{"в 1,5 раза, в 2,5 раза, в 2×", "в полтора раза, в два с половиной раза, в два раза"},
		{"1,5 с, до 1,5 с", "полторы секунды, до полутора секунд"},
		{"за 1 с, за 2 с стрела долетит", "за одну секунду, за две секунды стрела долетит"},
		{"урон 17 с мечом, 9 с 2 м", "урон семнадцать с мечом, девять с двух метров"},
		{"1,21 м", "одна целая двадцать одна сотая метра"},
		{"2,05 с", "две целых пять сотых секунды"},
		{"к 3 м, при 60%", "к трём метрам, при шестидесяти процентах"},
		{"между 2 и 500 м", "между двумя и пятьюстами метрами"},
		{"в 2 м от цели", "в двух метрах от цели"},
		{"на 15 метрах, на 15 метров", "на пятнадцати метрах, на пятнадцать метров"},
		{"1 стрела, 2 стрелы, 2 удара, 1 попадание", "одна стрела, две стрелы, два удара, одно попадание"},
		{"выпустил 21 стрелу", "выпустил двадцать одну стрелу"},
		{"2 точных стрелы из 30", "две точных стрелы из тридцати"},
		{"с 3 стрелами, с 1 ударом, из 1 стрелы", "с тремя стрелами, с одним ударом, из одной стрелы"},
		{"по 1 м, по 5 м", "по одному метру, по пять метров"},
		{"1–2 с, до 5–10 м", "одна две секунды, до пяти десяти метров"},
		{"1000 м, до 2000 м, 12 500 м", "тысяча метров, до двух тысяч метров, двенадцать тысяч пятьсот метров"},
		{"2-й удар, 3-я стрела, с 21-го, до 2-х", "второй удар, третья стрела, с двадцать первого, до двух"},
		{"1/3 и 2/5", "одна третья и две пятых"},
		{"шанс < 40%", "шанс меньше сорока процентов"},
		{"до 0 м", "до нуля метров"},
		{"Урон — 17", "Урон — семнадцать"},
	},
}

func TestWorkedExamples(t *testing.T) {
	for lang, all := range examples {
		for _, e := range all {
			if got := join(Words(e[0], lang, nil)...); got != e[1] {
				t.Errorf("%s\n got %s\nwant %s", e[0], got, e[1])
			}
		}
	}
}

func TestEachWordKeepsItsOwnSpeech(t *testing.T) {
	if got := strings.Join(Words("до 25 м/с — ×2", "ru", nil), "|"); got != "до|двадцати пяти|метров в секунду|—|умножить на два" {
		t.Error(got)
	}
}

func TestAnyTextHasSpeechForEachWord(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		pieces := strings.Split("0|1|2|15|000|999999999999|,|.|5| | | |-|–|/|×|x|%|м|с|до|й|th|и|°|стрелы|*|$|€|:|05|k|v|s|h|m|2026|March|марта|года|г|II|am|.io|#|R|руб", "|")
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "text"), "")
		for _, lang := range []string{"en", "ru", "es", "ja"} {
			if got := Words(text, lang, map[string]string{"м с": "", "1 2": "a b c"}); len(got) != len(strings.Fields(text)) {
				t.Fatalf("%q gave %q", text, got)
			}
		}
	})
}
