package carried

import (
	"encoding/base64"
	"encoding/hex"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	phraseLength = 3
	// A product's name or a title is no passage. That takes longRun words in a row, or shortRun that read as a
	// sentence does, with little words among them.
	longRun, shortRun, littleWords = 10, 5, 2
)

var address = regexp.MustCompile(`https?://[^\s"<>]+`)

func linkDigest(link string) digest { return digestOf(strings.TrimRight(link, ".,;:!?)]'/")) }

type word struct {
	start, end int
	lower      string
	// isLittle marks a short word with no capital or digit, which in most languages is an article or the like.
	isLittle bool
	// halves is 1 for a character of a script that puts no space between words, and else 2.
	halves int
}

func isUnspaced(r rune) bool {
	return r >= 0x0E00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

func wordsOf(text string) (words []word) {
	start := -1
	finish := func(end int) {
		if start >= 0 {
			written := text[start:end]
			lower := strings.ToLower(written)
			isLittle := written == lower && utf8.RuneCountInString(lower) <= 3 && !strings.ContainsFunc(lower, unicode.IsDigit)
			words, start = append(words, word{start, end, lower, isLittle, 2}), -1
		}
	}
	for at, r := range text {
		switch {
		case isUnspaced(r):
			finish(at)
			words = append(words, word{at, at + utf8.RuneLen(r), string(r), unicode.Is(unicode.Hiragana, r), 1})
		case !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r):
			finish(at)
		case start < 0:
			start = at
		}
	}
	finish(len(text))
	return words
}

// phraseAt gives a bit for each little word. It is the source's spelling that counts, since an address may be all in lower case.
func phraseAt(words []word, at int) (key digest, marks uint8) {
	for i, w := range words[at : at+phraseLength] {
		key = key*31 + digestOf(w.lower)
		if w.isLittle {
			marks |= 1 << i
		}
	}
	return key, marks
}

// token is one word that is private by itself: a mail address, a long number or a key.
type token struct {
	digest digest
	text   string
}

var (
	email  = regexp.MustCompile(`[\w.%+-]+@[\w-]+(?:\.[\w-]+)+`)
	number = regexp.MustCompile(`\d+(?:[ .-]\d+)*`)
	date   = regexp.MustCompile(`^(?:\d{4}[.-]\d\d?[.-]\d\d?|\d\d?[ .-]\d\d?[ .-]\d{2,4}|(?:\d\d?|(?:19|20)\d\d)[ -](?:19|20)\d\d|\d+\.\d\d?)(?: \d\d?)?$`)
)

func tokensOf(text string) (tokens []token) {
	add := func(written, plain string) { tokens = append(tokens, token{digestOf(strings.ToLower(plain)), written}) }
	for chunk := range strings.FieldsSeq(text) {
		if strings.Contains(chunk, "@") {
			for _, found := range email.FindAllString(chunk, -1) {
				add(found, found)
			}
		}
		for part := range strings.FieldsFuncSeq(chunk, func(r rune) bool { return !isAlphanumeric(r) && r != '-' && r != '_' }) {
			if plain := alphanumerics(part); isKey(plain) {
				add(part, plain)
			}
		}
	}
	for _, run := range number.FindAllString(text, -1) {
		if date.MatchString(run) {
			continue
		}
		for _, part := range append(strings.FieldsFunc(run, func(r rune) bool { return !isAlphanumeric(r) }), run) {
			if digits := alphanumerics(part); len(digits) >= 6 {
				add(part, digits)
			}
		}
	}
	return tokens
}

func isAlphanumeric(r rune) bool {
	return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

func alphanumerics(text string) string {
	return strings.Map(func(r rune) rune {
		if isAlphanumeric(r) {
			return r
		}
		return -1
	}, text)
}

// isKey tells a code from a model's number by how often letters and digits take turns.
func isKey(plain string) bool {
	turns := 0
	for i := 1; i < len(plain); i++ {
		if (plain[i] <= '9') != (plain[i-1] <= '9') {
			turns++
		}
	}
	return len(plain) >= 8 && turns >= 4 || len(plain) >= 20 && turns >= 2
}

// reading is a text that is given, or what part of it decodes to.
type reading struct {
	text   string
	words  []word
	tokens []token
}

var encoded = regexp.MustCompile(`[\w+/-]{16,}`)

func readingsOf(text string) (readings []reading) {
	texts := []string{text}
	for _, unescape := range []func(string) (string, error){url.QueryUnescape, url.PathUnescape} {
		if plain, err := unescape(texts[len(texts)-1]); err == nil {
			texts = append(texts, plain)
		}
	}
	unescaped, _ := url.PathUnescape(text) // It is empty if the text is no address.
	for _, chunk := range encoded.FindAllString(text+" "+unescaped, 100) {
		for _, part := range append(strings.Split(chunk, "/"), chunk) {
			for _, decode := range []func(string) ([]byte, error){hex.DecodeString, base64.RawStdEncoding.DecodeString, base64.RawURLEncoding.DecodeString} {
				if plain, err := decode(part); err == nil && utf8.Valid(plain) {
					texts = append(texts, string(plain))
				}
			}
		}
	}
	for _, each := range slices.Compact(texts) {
		readings = append(readings, reading{each, wordsOf(each), tokensOf(each)})
	}
	return readings
}

// passageFrom returns the first passage or token that is from a source, or "".
func (r reading) passageFrom(source *digests, isNews func(digest) bool) string {
	covered, little := make([]bool, len(r.words)+1), make([]bool, len(r.words))
	for at := range max(0, len(r.words)-phraseLength+1) {
		key, _ := phraseAt(r.words, at)
		if marks, found := source.get(key); found && isNews(key) {
			for i := range phraseLength {
				covered[at+i], little[at+i] = true, marks&(1<<i) != 0
			}
		}
	}
	first, halves, littles := 0, 0, 0
	for at, isCovered := range covered {
		switch {
		case isCovered && little[at]:
			halves, littles = halves+r.words[at].halves, littles+1
		case isCovered:
			halves += r.words[at].halves
		case halves >= 2*longRun || halves >= 2*shortRun && littles >= littleWords:
			return r.text[r.words[first].start:r.words[at-1].end]
		default:
			first, halves, littles = at+1, 0, 0
		}
	}
	for _, token := range r.tokens {
		if source.has(token.digest) && isNews(token.digest) {
			return token.text
		}
	}
	return ""
}
