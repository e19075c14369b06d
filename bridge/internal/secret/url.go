// Package secret masks credentials in URLs, headers and bodies.
package secret

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Mask stands for a value that is not shown.
const Mask = "[masked]"

// maskFor is never longer than what it hides, so masking cannot push a reply over its limit.
func maskFor(value string) string {
	if len(value) < len(Mask) {
		return "***"[:min(len(value), 3)]
	}
	return Mask
}

var (
	secretParts = strings.Fields(`token secret password passwd passphrase passcode apikey accesskey privatekey credential signature
		authorization sessionid sessid csrf xsrf cardnum cardno creditcard ccnum securitycode onetimecode verificationcode authcode smscode
		codeverifier samlresponse assertion cookie`)
	secretWords = strings.Fields(`pass pwd pw otp totp cvv cvv2 cvc jwt bearer cc`)
	// In a URL these name a secret or something plain, such as a country's code: the value tells which.
	doubtfulWords = strings.Fields(`code key auth sig sid session ticket nonce state hash hmac`)
)

// ambiguous words have an everyday sense too, as in pin_title or frying_pan. Such a word names a secret only if the
// words round it say so, or the value has as many digits as that secret would.
var ambiguous = []struct {
	word, phrase *regexp.Regexp
	digits       int
}{
	{regexp.MustCompile(`\b(pin|mfa|2fa|csc)\b`), regexp.MustCompile(`\b(pin|mfa|2fa|csc)` + fillers + `$`), 4},
	{regexp.MustCompile(`\bone ?time`), regexp.MustCompile(`\bone ?time(` + fillers + `$|.*(code|pass|pin|key)\b)`), 8},
	{regexp.MustCompile(`\bpan\b`), regexp.MustCompile(`(^|^(name|id) |\b(card|payment|account|masked) )pan` + fillers + `$`), 12},
}

const fillers = `( (code|key|number|num|no|nr|digits?|confirm\w*|new|old|again|hash|value|input|field|\d+))*`

// wordsOf splits userPin, user_pin and user[pin] alike.
func wordsOf(name string) []string {
	var spaced []byte
	for i := range len(name) {
		switch c := name[i]; {
		case c >= 'A' && c <= 'Z':
			if i > 0 && name[i-1] >= 'a' && name[i-1] <= 'z' {
				spaced = append(spaced, ' ')
			}
			spaced = append(spaced, c|0x20)
		case isAlphanumeric(c):
			spaced = append(spaced, c)
		default:
			spaced = append(spaced, ' ')
		}
	}
	return strings.Fields(string(spaced))
}

func isAlphanumeric(c byte) bool { return c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z' }

func namesSecret(words []string, value string) bool {
	joined, spaced := strings.Join(words, ""), strings.Join(words, " ")
	for _, term := range ambiguous {
		isNumber := len(value) >= term.digits && strings.Trim(value, "0123456789 +-") == ""
		if term.word.MatchString(spaced) && (isNumber || term.phrase.MatchString(spaced)) {
			return true
		}
	}
	return slices.ContainsFunc(secretParts, func(part string) bool { return strings.Contains(joined, part) }) ||
		slices.ContainsFunc(words, func(word string) bool { return slices.Contains(secretWords, word) })
}

func isSecretParameter(name, value string) bool {
	words := wordsOf(name)
	doubtful := len(words) > 0 && slices.Contains(doubtfulWords, words[len(words)-1])
	if doubtful && words[len(words)-1] == "code" && voucher.MatchString(value) {
		doubtful = false
	}
	return namesSecret(words, value) || doubtful && looksRandom(value, 6) && !readsAsName(value) || isToken(value) || isCardNumber(value)
}

// voucher is a code that was made to be read, such as SUMMER10: a word that can be spoken, and a short number.
var voucher = regexp.MustCompile(`^(?:\d{1,4}[_-]?)?(?:` + spoken + `|` + strings.ToLower(spoken) + `)[_-]?\d{0,4}(?:OFF|off)?$`)

const spoken = `[A-Z]?(?:[B-DF-HJ-NP-TV-XZ]{1,3}[AEIOUY]{1,2}){1,4}[B-DF-HJ-NP-TV-Z]{1,3}[AEIOUY]?`

// isPlainPath reports whether a value is a place on a site, made of words and numbers, with no secret in it.
func isPlainPath(value string) bool {
	if !strings.HasPrefix(value, "/") || URL(value) != value {
		return false
	}
	parts := strings.FieldsFunc(value, func(r rune) bool { return r < utf8.RuneSelf && !isAlphanumeric(byte(r)) })
	return !slices.ContainsFunc(parts, func(part string) bool {
		isMixed := strings.ContainsAny(part, "0123456789") && strings.Trim(part, "0123456789") != ""
		return len(part) > 24 || isMixed && (len(part) >= 12 || part != strings.ToLower(part) && part != strings.ToUpper(part))
	})
}

func looksRandom(value string, length int) bool {
	return len(value) >= length && strings.ContainsAny(value, "0123456789") || len(value) >= length+10
}

// namePart is a word or a short number of a name that a programmer chose.
var namePart = regexp.MustCompile(`^(?:\d{1,4}|[a-z]{1,3}|[a-z]{0,3}(?:[aeiouy]{1,3}[b-df-hj-np-tv-xz]{0,4}){1,6})$`)

// readsAsName reports whether a value is made of words, as customer_statements, sales_2026 and sortOrder are.
func readsAsName(value string) bool {
	parts := wordsOf(value)
	isWord := func(part string) bool { return len(part) >= 4 && part[0] > '9' }
	words := len(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return !isWord(part) }))
	return words > 0 && 2*words+1 >= len(parts) && !slices.ContainsFunc(parts, func(part string) bool { return !namePart.MatchString(part) })
}

// isID reports whether a value is a record's number or a date.
func isID(value string) bool { return len(value) < 20 && strings.Trim(value, "0123456789-.:/ T") == "" }

var tokenPrefixes = strings.Fields(`eyJ ghp_ gho_ ghs_ github_pat_ glpat- sk- sk_live_ sk_test_ xoxb- xoxp- AKIA AIza ya29.`)

func isToken(value string) bool {
	return len(value) >= 20 && strings.ContainsAny(value, "0123456789") &&
		slices.ContainsFunc(tokenPrefixes, func(prefix string) bool { return strings.HasPrefix(value, prefix) })
}

const maxName = 64

// Parameters masks the secret parameters of every URL in a text, in one pass.
func Parameters(text string) string {
	var masked strings.Builder
	copied := 0
	for at := 0; ; {
		equals := strings.IndexByte(text[at:], '=')
		if equals < 0 {
			break
		}
		equals, at = at+equals, at+equals+1
		start := equals
		for start > 0 && equals-start < maxName && (isAlphanumeric(text[start-1]) || strings.IndexByte("_-.[]%", text[start-1]) >= 0) {
			start--
		}
		if start == 0 || start == equals || strings.IndexByte("?&#;", text[start-1]) < 0 {
			continue
		}
		end := at
		for end < len(text) && text[end] > ' ' && strings.IndexByte(`&#?;"'<>\)`, text[end]) < 0 {
			end++
		}
		if value := text[at:end]; value != "" && (isSecretParameter(text[start:equals], value) || nestsSecret(value)) {
			masked.WriteString(text[copied:at])
			masked.WriteString(maskFor(value))
			copied = end
		}
		at = end
	}
	if copied == 0 {
		return text
	}
	return masked.String() + text[copied:]
}

// nestsSecret looks into a parameter that is itself a URL, such as where to go after signing in.
func nestsSecret(value string) bool {
	if !strings.Contains(value, "%3D") {
		return false
	}
	inner := nestedMarks.Replace(value)
	return Parameters(inner) != inner
}

var (
	nestedMarks = strings.NewReplacer("%3D", "=", "%3F", "?", "%26", "&", "%23", "#")
	// A path segment after one of these is a link's key.
	keyedPaths = strings.Fields(`reset token verif confirm invit magic activat unsubscribe webhook`)
)

// URL masks an address's password, its secret parameters and any token in its path.
func URL(address string) string {
	end := strings.IndexAny(address, "?#")
	if end < 0 {
		end = len(address)
	}
	segments := strings.Split(address[:end], "/")
	for i, segment := range segments {
		if at := strings.LastIndexByte(segment, '@'); i == 2 && segments[1] == "" && at > 0 {
			segments[i] = maskFor(segment[:at]) + segment[at:]
		} else if i > 0 && (isToken(segment) || isKey(segment) && followsKeyword(segments[i-1])) {
			segments[i] = Mask
		}
	}
	return Parameters(strings.Join(segments, "/") + address[end:])
}

func isKey(segment string) bool {
	return len(segment) >= 16 && strings.ContainsAny(segment, "0123456789") && !strings.Contains(segment, ".htm")
}

func followsKeyword(previous string) bool {
	previous = strings.ToLower(previous)
	return slices.ContainsFunc(keyedPaths, func(word string) bool { return strings.Contains(previous, word) })
}
