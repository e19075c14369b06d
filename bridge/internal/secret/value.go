package secret

import (
	"regexp"
	"slices"
	"strings"
)

// Value masks what a script gave. It is data, so a short secret goes too where it stands by itself; but a name such as
// "tokens" is not enough to mask a count or a word.
func (k *Known) Value(text string) string {
	typed, _, _ := k.values()
	text = Parameters(k.Anywhere(maskTokens(text)))
	for _, value := range typed {
		if len(value) >= 3 && strings.Contains(text, escapes.Replace(value)) {
			alone := regexp.MustCompile(`(?m)((?:^|["'=:,;|\t[]) ?)` + regexp.QuoteMeta(escapes.Replace(value)) + `( ?(?:$|["',;&|\t\]]|\\[n"]))`)
			text = alone.ReplaceAllString(text, "${1}"+maskFor(value)+"${2}")
		}
	}
	for _, pair := range []*regexp.Regexp{cookiePair, nestedPair, quotedPair} {
		for _, found := range pair.FindAllStringSubmatch(text, maxKnown*50) {
			if name, value := found[1], found[2]; namesSecret(wordsOf(name), value) && isOpaque(value) {
				text = strings.ReplaceAll(text, found[0], strings.TrimSuffix(found[0], value)+maskFor(value))
			}
		}
	}
	return text
}

var cookiePair = regexp.MustCompile(`([\w.-]{1,64})=([^\s&;"'<>\\]+)`)

// isOpaque reports whether a value is one word that means nothing to a reader.
func isOpaque(value string) bool {
	return isDistinct(value) && !strings.Contains(value, " ") && !readsAsName(value) && !isPlainPath(value)
}

// credentialsIn picks them out of a cookie or a stored item, which may be JSON.
func credentialsIn(name, value string) (found []string) {
	if strings.ContainsAny(value, "{[") {
		for _, pair := range slices.Concat(quotedPair.FindAllStringSubmatch(value, -1), nestedPair.FindAllStringSubmatch(value, -1)) {
			if namesSecret(wordsOf(pair[1]), pair[2]) || isCredential(pair[1], pair[2]) && isOpaque(pair[2]) {
				found = append(found, pair[2])
			}
		}
	} else if value = strings.Trim(value, `"`); isCredential(name, value) || len(value) >= 20 && isOpaque(value) {
		found = append(found, value)
	}
	return found
}
