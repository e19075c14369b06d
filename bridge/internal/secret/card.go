package secret

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

var (
	digitGroups = regexp.MustCompile(`\d+(?:[ \t.-]{1,3}\d+)*`)
	// issued holds the first digits and the lengths of Visa, Mastercard and Mir, Amex, Diners, JCB, and Discover,
	// UnionPay and Maestro.
	issued = regexp.MustCompile(`^(?:4\d{15}(?:\d{3})?|(?:5\d|2[2-7])\d{14}|3[47]\d{13}|3[068]\d{12}|35\d{14}|6\d{15,18})$`)
)

// HasCardNumber reports whether a text holds a payment card's number, whole or in the groups that people write.
func HasCardNumber(text string) bool { return CardNumbers(text) != nil }

// CardNumbers gives the digits of each.
func CardNumbers(text string) (numbers []string) {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Zs, r) {
			return ' '
		}
		return r
	}, width.Narrow.String(text))
	for _, run := range digitGroups.FindAllString(plain, -1) {
		groups := strings.FieldsFunc(run, func(r rune) bool { return r < '0' || r > '9' })
		if digits := strings.Join(groups, ""); isIssued(digits) {
			numbers = append(numbers, digits)
			continue
		}
		// Within a longer run, as when the expiry date follows, only a card's own grouping counts.
		for first := range groups {
			for last := first; last < min(len(groups), first+4) && len(groups[last]) >= 4; last++ {
				if digits := strings.Join(groups[first:last+1], ""); isIssued(digits) {
					numbers = append(numbers, digits)
				}
			}
		}
	}
	return numbers
}

// groupingsIn finds a card's number in a text, however its digits are grouped there.
func groupingsIn(text, number string) []string {
	digits := cardSeparators.Replace(number)
	if !strings.Contains(text, digits[:2]) {
		return nil
	}
	return regexp.MustCompile(strings.Join(strings.Split(digits, ""), `[\s\p{Z}\p{Pd}.·•+]{0,12}`)).FindAllString(text, -1)
}

func isIssued(digits string) bool { return issued.MatchString(digits) && passesLuhn(digits) }

func passesLuhn(digits string) bool {
	sum := 0
	for i, c := range slices.Backward([]byte(digits)) {
		digit := int(c-'0') << ((len(digits) - 1 - i) % 2)
		sum += digit/10 + digit%10
	}
	return sum%10 == 0
}

// isCardNumber reports whether a whole value is one. A form's encoding writes its spaces as +.
func isCardNumber(value string) bool {
	return len(value) >= 14 && len(value) <= 23 && isIssued(cardSeparators.Replace(value))
}

var cardSeparators = strings.NewReplacer(" ", "", "-", "", "+", "")
