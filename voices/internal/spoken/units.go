package spoken

import "strings"

// unit is said after a number. In English a star stands for the plural's s.
type unit struct {
	en   string
	ru   noun
	then string // follows the Russian noun unchanged
}

// units are keyed by each way of typing them, in either language.
var units = func() map[string]unit {
	all := map[string]unit{}
	for typed, u := range map[string]unit{
		"mm мм":       {"millimetre*", hard("миллиметр"), ""},
		"cm см":       {"centimetre*", hard("сантиметр"), ""},
		"m м":         {"metre*", hard("метр"), ""},
		"km км":       {"kilometre*", hard("километр"), ""},
		"ms мс":       {"millisecond*", soft("миллисекунд"), ""},
		"s sec с сек": {"second*", soft("секунд"), ""},
		"min мин":     {"minute*", soft("минут"), ""},
		"h ч":         {"hour*", hard("час"), ""},
		"g г":         {"gram*", hard("грамм"), ""},
		"kg кг":       {"kilogram*", hard("килограмм"), ""},
		"m/s м/с":     {"metre* per second", hard("метр"), "в секунду"},
		"cm/s см/с":   {"centimetre* per second", hard("сантиметр"), "в секунду"},
		"m/s² м/с²":   {"metre* per second squared", hard("метр"), "на секунду в квадрате"},
		"km/h км/ч":   {"kilometre* per hour", hard("километр"), "в час"},
		"° deg":       {"degree*", hard("градус"), ""},
		"°C °С":       {"degree* Celsius", hard("градус"), "Цельсия"},
		"°/s °/с":     {"degree* per second", hard("градус"), "в секунду"},
		"rad/s рад/с": {"radian* per second", hard("радиан"), "в секунду"},
		"%":           {"percent", hard("процент"), ""},
		"fps FPS":     {"frame* per second", hard("кадр"), "в секунду"},
		"Hz Гц":       {"hertz", noun{masculine, forms("герц герца герцу герц герцем герце"), forms("герцы герц герцам герцы герцами герцах")}, ""},
		"N Н":         {"newton*", hard("ньютон"), ""},
		"J Дж":        {"joule*", noun{masculine, forms("джоуль джоуля джоулю джоуль джоулем джоуле"), forms("джоули джоулей джоулям джоули джоулями джоулях")}, ""},
		"HP hp ХП хп": {"hit point*", noun{neuter, forms("очко очка очку очко очком очке"), forms("очки очков очкам очки очками очках")}, "здоровья"},
		"px":          {"pixel*", noun{masculine, forms("пиксель пикселя пикселю пиксель пикселем пикселе"), forms("пиксели пикселей пикселям пиксели пикселями пикселях")}, ""},
	} {
		for name := range strings.FieldsSeq(typed) {
			all[name] = u
		}
	}
	return all
}()
