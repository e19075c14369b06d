package typed

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// maxReworded is longer than any name, date or account number.
	maxReworded = 80
	// tellingDigits is how many characters of a long number give it away. So do its lastDigits, as a receipt shows them.
	tellingDigits, lastDigits = 6, 4
)

// folded drops accents, as an address or a bank's form does.
func folded(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// stretch is a run of a text's words, by their places in it.
type stretch struct{ from, to int }

// rewordedIn finds a value that a page has grouped, ordered or spelled in its own way.
func (v *Value) rewordedIn(text string, page *pageWords) (spans []span) {
	if v.Chosen || len(v.Text) > maxReworded {
		return nil
	}
	places := Word.FindAllStringIndex(text, -1)
	words := make([]string, len(places))
	for i, at := range places {
		words[i] = folded(text[at[0]:at[1]])
	}
	given := Words(folded(v.Text))
	isNew := func(word string) bool { return !page.had(word, v) }
	for _, found := range slices.Concat(regrouped(words, strings.Join(given, "")), asDate(words, v.Text), reordered(words, given, v.Personal, isNew)) {
		spans = append(spans, span{start: places[found.from][0], end: places[found.to-1][1], with: Gap, reworded: true})
	}
	return spans
}

// regrouped finds a long number in other groups, with another prefix, or cut down to its end.
func regrouped(words []string, whole string) (found []stretch) {
	if len(whole) < tellingDigits {
		return nil
	}
	for from := range words {
		to, joined := from, ""
		for to < len(words) && strings.Contains(whole, joined+words[to]) {
			joined, to = joined+words[to], to+1
		}
		isNumber := len(digitRun.FindString(joined)) >= lastDigits || len(strings.Join(digitRun.FindAllString(joined, -1), "")) >= tellingDigits
		end := whole[len(whole)-tellingDigits:]
		switch {
		case joined == whole, isNumber && len(joined) >= tellingDigits, isNumber && len(whole) >= 10 && strings.HasSuffix(whole, joined):
			found = append(found, stretch{from, to})
		case digitRun.FindString(end) == end && strings.HasSuffix(words[from], end):
			found = append(found, stretch{from, from + 1})
		}
	}
	return found
}

var (
	digitRun = regexp.MustCompile(`\d+`)
	// dateShape has three numbers, or two and a month's name.
	dateShape = regexp.MustCompile(`^(?:\d{1,4}\D{1,12}\d{1,2}\D{1,3}\d{1,4}|\d{1,2}\D{3,14}\d{2,4}|\D{3,12}\d{1,2}\D{1,5}\d{2,4})(?:[T ].*)?$`)
	bareDate  = regexp.MustCompile(`^(?:((?:19|20)\d\d)(\d\d)(\d\d)|(\d\d)(\d\d)((?:19|20)\d\d))$`)
)

// asDate finds two of a date's numbers close together, in any order and with the month in any language.
func asDate(words []string, value string) (found []stretch) {
	if value = strings.TrimSpace(bareDate.ReplaceAllString(value, "$1 $2 $3$4 $5 $6")); !dateShape.MatchString(value) {
		return nil
	}
	numbers := digitRun.FindAllString(value, 3)
	const reach = 5
	for from := range words {
		left, to := slices.Clone(numbers), from
		for at := from; at < min(len(words), from+reach) && (at == from || to > from); at++ {
			for _, shown := range digitRun.FindAllString(words[at], -1) {
				if same := slices.IndexFunc(left, func(given string) bool { return isSameNumber(shown, given) }); same >= 0 {
					left, to = slices.Delete(left, same, same+1), at+1
				}
			}
		}
		if count := len(numbers) - len(left); count == 2 && to-from == 2 && from > 0 && !HasDigit(words[from-1]) {
			found = append(found, stretch{from - 1, to}) // The month stands before the day and the year.
		} else if count >= 2 {
			found = append(found, stretch{from, to})
		}
	}
	return found
}

// isSameNumber takes a year's last two digits for the year.
func isSameNumber(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	return strings.TrimLeft(a, "0") == strings.TrimLeft(b, "0") || len(a) == 4 && a[2:] == b
}

// reordered finds two words of a short value side by side, or one with another's initial. Of a name, one word is enough.
func reordered(words, given []string, isPersonal bool, isNew func(string) bool) (found []stretch) {
	if len(given) > 6 {
		return nil
	}
	isGiven := func(word string) bool { return slices.Contains(given, word) && !HasDigit(word) }
	isInitial := func(word string) bool {
		return utf8.RuneCountInString(word) == 1 && !HasDigit(word) && slices.ContainsFunc(given, func(whole string) bool { return strings.HasPrefix(whole, word) })
	}
	tells := func(word string) bool {
		return isGiven(word) && utf8.RuneCountInString(word) >= minLength && isNew(word)
	}
	for from := 0; from < len(words); from++ {
		to := from
		for to < len(words) && (isGiven(words[to]) || isInitial(words[to])) {
			to++
		}
		if (to-from >= 2 || isPersonal || len(given) == 1) && slices.ContainsFunc(words[from:to], tells) {
			found, from = append(found, stretch{from, to}), to
		}
	}
	return found
}

var personalName = regexp.MustCompile(`^\p{Lu}[\pL\pM'’.-]*(?:,? \p{Lu}[\pL\pM'’.-]*){1,3}$`)

// IsPersonal reports whether a value reads as a person's name, or its field asks for a name.
func IsPersonal(value, field string) bool {
	return personalName.MatchString(value) || slices.Contains(Words(field), "name")
}
