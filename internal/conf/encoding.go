package conf

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// garbled is Russian in CP866 or KOI8-R read as Windows-1251: signs among the letters, or the cases swapped.
var garbled = regexp.MustCompile(`[а-я][¤¦¬®Ґ][а-я¤¦¬®Ґ]|[¤¦¬®Ґ]{2}|(^|\PL)[а-я][А-Я]{4}`)

// DecodeText turns a file as editors save it (UTF-8, UTF-16, Windows-1251 or
// Windows-1252; any line ends) into composed UTF-8 with plain newlines.
func DecodeText(data []byte) (string, error) {
	guess := guessEncoding(data)
	decoded, err := guess.NewDecoder().Bytes(data)
	if err != nil || bytes.ContainsRune(decoded, 0) || bytes.ContainsRune(decoded, utf8.RuneError) {
		return "", errors.New("the file is not text, or mixes encodings")
	}
	if guess == charmap.Windows1251 && garbled.Match(decoded) {
		return "", errors.New("the file is in an old encoding, such as that of the Windows console")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(norm.NFC.String(string(decoded))), nil
}

func guessEncoding(data []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros[1] > len(data)/8:
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > len(data)/8:
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	case utf8.Valid(data), mostlyUTF8(data):
		return utf.UTF8BOM
	}
	// Russian words are runs of high bytes; Western accents stand among ASCII letters.
	runs, accents := 0, 0
	for i := 1; i < len(data); i++ {
		a, b := min(data[i-1], data[i]), max(data[i-1], data[i])
		if a >= 0xc0 {
			runs++
		} else if b >= 0xc0 && a < 0x80 && unicode.IsLetter(rune(a)) {
			accents++
		}
	}
	if accents > runs {
		return charmap.Windows1252
	}
	return charmap.Windows1251
}

// mostlyUTF8 tells damaged UTF-8, which must be refused, from a one-byte encoding.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			balance--
		} else if r >= utf8.RuneSelf {
			balance++
		}
	}
	return balance > 0
}
