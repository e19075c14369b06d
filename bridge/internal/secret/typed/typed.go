// Package typed remembers what a session has typed, to keep it out of the history when a page repeats it.
package typed

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	maxValues = 300
	maxBytes  = 400_000
	// minLength is that of the shortest value that is hidden. A shorter one is in too many texts to give anything away.
	minLength = 3
	// maxLiteral is longer than any text that is kept, so a longer value is there in part at most.
	maxLiteral = 300
	// longRun is how many words in a row give part of a value away.
	longRun = 4
)

// Gap stands where part of a value was.
const Gap = "…"

// Value is one that a step gave. Step is 0 if the history has no such step.
type Value struct {
	Text string
	Step int
	// Chosen marks an option of the page's own, which stands for the value only where it is a whole text.
	Chosen bool
	// Query is its name, if it stood in the query of an address that the step opened.
	Query string
	// Personal marks a name, each word of which gives it away.
	Personal bool

	// givenAt is its place among the labels that have been seen.
	givenAt int

	literal *regexp.Regexp
	// words are in lower case, each between spaces.
	words string
}

func (v *Value) marker() string {
	if v.Query != "" && v.Step != 0 {
		return fmt.Sprintf("{{%d?%s}}", v.Step, v.Query)
	}
	return fmt.Sprintf("{{%d}}", v.Step)
}

// Values are those of one session. They stay in memory. The zero value is ready.
type Values struct {
	mu   sync.Mutex
	all  []*Value
	page pageWords
}

// Add remembers a value, in place of an earlier one with the same text.
func (vs *Values) Add(value Value) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	value.Text, value.givenAt = strings.Join(strings.Fields(value.Text), " "), vs.page.tick()
	vs.all = slices.DeleteFunc(vs.all, func(v *Value) bool { return v.Text == value.Text })
	vs.all = append(vs.all, &value)
	size := 0
	for i, v := range slices.Backward(vs.all) {
		if size += len(v.Text); size > maxBytes && i < len(vs.all)-1 || len(vs.all)-i > maxValues {
			vs.all = slices.Delete(vs.all, 0, i+1)
			return
		}
	}
}

// AddIfNew is Add for a value that an earlier step may have given, which keeps that step.
func (vs *Values) AddIfNew(value Value) {
	vs.mu.Lock()
	isKnown := slices.ContainsFunc(vs.all, func(v *Value) bool { return v.Text == value.Text })
	vs.mu.Unlock()
	if !isKnown {
		vs.Add(value)
	}
}

// Renumber is for a history that has come to a step: numbers from there on are of one that was cleared.
func (vs *Values) Renumber(step int) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	for _, v := range vs.all {
		if v.Step >= step {
			v.Step = 0
		}
	}
}

// Word matches what counts as one.
var Word = regexp.MustCompile(`[\pL\pN\pM]+`)

// Words splits a text, in lower case.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
}

// HasDigit reports whether a word is a number or an id.
func HasDigit(word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) }

func (v *Value) holds(words ...string) bool {
	if v.words == "" {
		v.words = " " + strings.Join(Words(v.Text), " ") + " "
	}
	return strings.Contains(v.words, " "+strings.Join(words, " ")+" ")
}

// span is a stretch of a text, and what takes its place.
type span struct {
	start, end int
	with       string
	// reworded marks a value that the page has put in its own way.
	reworded bool
}

// Hide puts {{3}} where a text has the value of step 3, and a Gap where it has part of one.
// With a Gap, or the value of no step, the result is not exact: the text cannot be made again from it.
func (vs *Values) Hide(text string) (hidden string, exact bool) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	exact = true
	hidden = rewrite(text, vs.spans(text), func(rest string) string { return rest }, func(s span) { exact = exact && s.with != Gap && s.with != "{{0}}" })
	return hidden, exact
}

// Pattern is Hide for a text that is to be recognised with other values: a number becomes #, and any other typed word *.
func (vs *Values) Pattern(text string) string {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	open := func(part string, isTyped bool) string {
		return Word.ReplaceAllStringFunc(part, func(word string) string {
			if HasDigit(word) {
				return "#"
			} else if isTyped || vs.hasWord(word) {
				return "*"
			}
			return word
		})
	}
	spans := slices.DeleteFunc(vs.spans(text), func(s span) bool { return s.with == Gap && !s.reworded })
	for i, s := range spans {
		if s.reworded {
			spans[i].with = open(text[s.start:s.end], true)
		}
	}
	return rewrite(text, spans, func(rest string) string { return open(rest, false) }, func(span) {})
}

// Shares reports whether a text has a word that was typed.
func (vs *Values) Shares(text string) bool {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	return slices.ContainsFunc(Words(text), vs.hasWord)
}

func (vs *Values) hasWord(word string) bool {
	word = strings.ToLower(word)
	return slices.ContainsFunc(vs.all, func(v *Value) bool { return v.holds(word) })
}

func rewrite(text string, spans []span, between func(string) string, used func(span)) string {
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	var out strings.Builder
	at := 0
	for _, s := range spans {
		if s.end <= at {
			continue
		}
		if s.start < at {
			s.start, s.with = at, Gap
		}
		used(s)
		out.WriteString(between(text[at:s.start]) + s.with)
		at = s.end
	}
	return out.String() + between(text[at:])
}

func (vs *Values) spans(text string) (spans []span) {
	// A page must not be able to write a marker.
	if at := strings.Index(text, "{{"); at >= 0 {
		spans = append(spans, span{start: at, end: len(text), with: Gap})
	}
	if len(vs.all) == 0 {
		return spans
	}
	places, words := Word.FindAllStringIndex(text, -1), Words(text)
	for _, v := range slices.Backward(vs.all) {
		switch {
		case utf8.RuneCountInString(v.Text) < minLength, vs.page.isLabel(text, v):
		case !v.Chosen:
			spans = slices.Concat(spans, v.wholeIn(text), v.partsIn(text, places, words))
		case strings.EqualFold(text, v.Text):
			spans = append(spans, span{start: 0, end: len(text), with: v.marker()})
		}
	}
	for _, v := range vs.all {
		for _, found := range v.rewordedIn(text, &vs.page) {
			if !slices.ContainsFunc(spans, func(s span) bool { return s.with != Gap && s.start < found.end && found.start < s.end }) {
				spans = append(spans, found)
			}
		}
	}
	return spans
}

func (v *Value) wholeIn(text string) (spans []span) {
	if len(v.Text) > min(maxLiteral, 2*len(text)) || !strings.Contains(strings.ToLower(text), strings.ToLower(v.Text)) {
		return nil
	}
	if v.literal == nil {
		v.literal = regexp.MustCompile("(?i)" + regexp.QuoteMeta(strings.ToValidUTF8(v.Text, "")))
	}
	for _, at := range v.literal.FindAllStringIndex(text, -1) {
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		after, _ := utf8.DecodeRuneInString(text[at[1]:])
		if len(v.Text) >= 10 || !joinsWord(before) && !joinsWord(after) {
			spans = append(spans, span{start: at[0], end: at[1], with: v.marker()})
		}
	}
	return spans
}

// joinsWord is false in scripts that put no space between words.
func joinsWord(r rune) bool {
	return unicode.IsDigit(r) || unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek)
}

// partsIn finds the value's words in another spelling, a long run of them, one that could be an id, or a start that was cut short.
func (v *Value) partsIn(text string, places [][]int, words []string) (spans []span) {
	isCut := strings.HasSuffix(text, Gap) || strings.HasSuffix(text, "...")
	for from := 0; from < len(words) && len(places) == len(words); from++ {
		to := from
		for to < len(words) && v.holds(words[from:to+1]...) {
			to++
		}
		run := words[from:to]
		isAll := len(run) > 0 && len(strings.Join(run, " ")) == len(v.words)-2 && len(v.words)-2 >= minLength
		if isCut && len(run) >= 2 && to >= len(words)-1 {
			to, isAll = len(words), true
		}
		if isAll || len(run) >= longRun || slices.ContainsFunc(run, isTelling) {
			spans = append(spans, span{start: places[from][0], end: places[to-1][1], with: Gap})
			from = to - 1
		}
	}
	return spans
}

func isTelling(word string) bool { return len(word) >= 6 && HasDigit(word) || len(word) >= 16 }
