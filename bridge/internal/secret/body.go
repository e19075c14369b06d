package secret

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var credentialWords = strings.Fields(`auth authenticate authentication key session sid`)

func isCORS(header string) bool { return strings.HasPrefix(strings.ToLower(header), "access-control-") }

func isCredential(name, value string) bool {
	words := wordsOf(name)
	return !isCORS(name) && (namesSecret(words, value) || isToken(value) || slices.ContainsFunc(words, func(word string) bool { return slices.Contains(credentialWords, word) }))
}

// Header masks a header's value if it is a credential, and else what it holds of one.
func (k *Known) Header(name, value string) string {
	switch {
	case isCORS(name):
		return value
	case isCredential(name, value):
		return Mask
	}
	return k.Body(value)
}

// LearnHeaders notes the credentials among some headers, so that they are masked under any other name too.
func (k *Known) LearnHeaders(headers map[string]string) {
	for name, value := range headers {
		// The credential follows its scheme, such as Bearer.
		if last := value[strings.LastIndexByte(value, ' ')+1:]; isCredential(name, value) && !strings.Contains(last, `"`) {
			k.AddCredentials(last)
		}
	}
}

// longWord is a run of the characters that keys are made of.
var longWord = regexp.MustCompile(`[\w+/=.~-]{16,}`)

// Stored masks a value from a page's storage. Nothing says what such a value is, so whatever looks random goes too.
func (k *Known) Stored(name, value string) string {
	return longWord.ReplaceAllStringFunc(k.Header(name, value), func(word string) string {
		if strings.ContainsAny(word, "0123456789") && strings.Trim(word, "0123456789-.T") != "" && !isPlainPath(word) {
			return Mask
		}
		return word
	})
}

// Bodies arrive cut short and mislabelled, so each format is found by its shape and not parsed.
// In each expression the first group is a name, and the second its value.
var (
	formPair      = regexp.MustCompile(`(?:^|[&?\s])([\w.%\[\]-]{1,64})=([^&\s"'<>]+)`)
	quotedPair    = regexp.MustCompile(`([\w.\[\]-]{1,64})["']?\s*(?::|=>?)\s*\[?"((?:[^"\\\n]|\\.)+)`)
	singlePair    = regexp.MustCompile(`([\w.\[\]-]{1,64})["']?\s*[:=]\s*'([^'\n]+)`)
	nestedPair    = regexp.MustCompile(`\\"([\w.-]{1,64})\\"\s*:\s*\\"([^"\\]+)`)
	numberPair    = regexp.MustCompile(`([\w.-]{1,64})(?:"\s*:\s*|: )(\d{3,})`)
	multipartPair = regexp.MustCompile(`; name="([^"\r\n]{1,64})"\r?\n\r?\n([^\r\n]+)`)
	xmlPair       = regexp.MustCompile(`<([\w:-]{1,64})>([^<]+)</`)
	schemePair    = regexp.MustCompile(`\b(Bearer) ([\w.~+/=-]{8,})`)

	htmlField     = regexp.MustCompile(`(?i)<(?:input|meta)\b(?:[^>"']|"[^"]*"|'[^']*')*`)
	htmlValue     = regexp.MustCompile(`(?i)(\s(?:value|content)\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)`)
	htmlAttribute = regexp.MustCompile(`[^\s=]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|\S+))?`)
	anyURL        = regexp.MustCompile(`\b(?:https?|wss?)://[^\s"'<>\\]+`)
)

// Body masks the secrets in a request's or a response's body, or in a console line.
func (k *Known) Body(text string) string {
	if strings.ContainsAny(text, "=:<") || strings.Contains(text, "Bearer") {
		text = k.maskNamed(text)
	}
	return k.Anywhere(maskTokens(text))
}

// maskTokens hides the keys that are known by how they begin, wherever they stand. Any JSON in base64 begins as a JWT does.
func maskTokens(text string) string {
	if !slices.ContainsFunc(tokenPrefixes, func(prefix string) bool { return strings.Contains(text, prefix) }) {
		return text
	}
	return bareWord.ReplaceAllStringFunc(text, func(word string) string {
		if isToken(word) && (!strings.HasPrefix(word, "eyJ") || strings.Count(word, ".") >= 2) {
			return Mask
		}
		return word
	})
}

var bareWord = regexp.MustCompile(`[\w.-]{20,}`)

// Anywhere masks known values, and also the hidden ones that Text masks only as parameters.
func (k *Known) Anywhere(text string) string {
	_, _, keys := k.values()
	for _, value := range keys {
		text = replace(text, "", value)
	}
	return k.Text(text)
}

func (k *Known) maskNamed(text string) string {
	text = htmlField.ReplaceAllStringFunc(text, func(tag string) string {
		found := htmlValue.FindStringSubmatch(tag)
		if found == nil {
			return tag
		}
		value := strings.Trim(found[2], `"'`)
		for _, attribute := range htmlAttribute.FindAllString(htmlValue.ReplaceAllString(tag, ""), -1) {
			if words := wordsOf(attribute); namesSecret(words, value) || slices.Contains(words, "hidden") && !isPlainPath(value) {
				return htmlValue.ReplaceAllString(tag, `$1"`+Mask+`"`)
			}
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
		if namesSecret(wordsOf(name), value) || k.holds(value) || isToken(value) || isCardNumber(value) {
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
