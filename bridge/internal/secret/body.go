package secret

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var credentialWords = strings.Fields(`auth authenticate authentication key session sid`)

// Header masks a header's value if it is a credential, and else what it holds of one.
func (k *Known) Header(name, value string) string {
	words := wordsOf(name)
	if strings.HasPrefix(strings.ToLower(name), "access-control-") {
		return value
	}
	if namesSecret(words) || isToken(value) || slices.ContainsFunc(words, func(word string) bool { return slices.Contains(credentialWords, word) }) {
		return Mask
	}
	return k.Body(value)
}

// Bodies arrive cut short and mislabelled, so each format is found by its shape and not parsed.
// In each expression the first group is a name, and the second its value.
var (
	formPair      = regexp.MustCompile(`(?:^|[&?\s])([\w.%\[\]-]{1,64})=([^&\s"'<>]+)`)
	quotedPair    = regexp.MustCompile(`([\w.\[\]-]{1,64})["']?\s*[:=]\s*\[?"((?:[^"\\\n]|\\.)+)`)
	singlePair    = regexp.MustCompile(`([\w.\[\]-]{1,64})["']?\s*[:=]\s*'([^'\n]+)`)
	nestedPair    = regexp.MustCompile(`\\"([\w.-]{1,64})\\"\s*:\s*\\"([^"\\]+)`)
	numberPair    = regexp.MustCompile(`"([\w.-]{1,64})"\s*:\s*(\d{3,})`)
	multipartPair = regexp.MustCompile(`; name="([^"\r\n]{1,64})"\r?\n\r?\n([^\r\n]+)`)
	xmlPair       = regexp.MustCompile(`<([\w:-]{1,64})>([^<]+)</`)
	schemePair    = regexp.MustCompile(`\b(Bearer) ([\w.~+/=-]{8,})`)

	htmlField = regexp.MustCompile(`(?i)<(?:input|meta)\b(?:[^>"']|"[^"]*"|'[^']*')*`)
	htmlValue = regexp.MustCompile(`(?i)(\s(?:value|content)\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)`)
	anyURL    = regexp.MustCompile(`\b(?:https?|wss?)://[^\s"'<>\\]+`)
)

// Body masks the secrets in a request's or a response's body, or in a console line.
func (k *Known) Body(text string) string {
	if strings.ContainsAny(text, "=:<") || strings.Contains(text, "Bearer") {
		text = k.maskNamed(text)
	}
	_, hidden := k.values()
	for _, value := range hidden {
		if isDistinct(value) {
			text = replace(text, "", value)
		}
	}
	return k.Text(text)
}

func (k *Known) maskNamed(text string) string {
	text = htmlField.ReplaceAllStringFunc(text, func(tag string) string {
		words := wordsOf(htmlValue.ReplaceAllString(tag, ""))
		if slices.Contains(words, "hidden") || namesSecret(words) {
			return htmlValue.ReplaceAllString(tag, `$1"`+Mask+`"`)
		}
		return tag
	})
	for _, pair := range []*regexp.Regexp{multipartPair, formPair, nestedPair, quotedPair, singlePair, numberPair, xmlPair, schemePair} {
		text = k.maskPairs(text, pair)
	}
	return anyURL.ReplaceAllStringFunc(text, URL)
}

func (k *Known) maskPairs(text string, pair *regexp.Regexp) string {
	var masked strings.Builder
	copied := 0
	for _, at := range pair.FindAllStringSubmatchIndex(text, -1) {
		name, value := text[at[2]:at[3]], text[at[4]:at[5]]
		if pair == formPair {
			name, value = decoded(name, url.QueryUnescape), decoded(value, url.QueryUnescape)
		} else {
			value = decoded(value, func(text string) (string, error) { return strconv.Unquote(`"` + text + `"`) })
		}
		if namesSecret(wordsOf(name)) || k.holds(value) || isToken(value) || isCardNumber(value) {
			masked.WriteString(text[copied:at[4]] + Mask)
			copied = at[5]
		}
	}
	return masked.String() + text[copied:]
}

func decoded(text string, decode func(string) (string, error)) string {
	if plain, err := decode(text); err == nil {
		return plain
	}
	return text
}
