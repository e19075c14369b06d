package typed

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const maxPageWords = 20_000

// pageWords are the labels and words that pages have shown, and when each first came. What was there before a value was
// typed is no echo of it.
type pageWords struct {
	labels, words map[string]int
	clock         int
}

func (p *pageWords) tick() int {
	p.clock++
	return p.clock
}

// See notes what a page shows just before a step gives it a value: its controls' labels, and other short texts.
func (vs *Values) See(labels, others []string) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	page := &vs.page
	if page.labels == nil || len(page.labels)+len(page.words) > maxPageWords {
		page.labels, page.words = map[string]int{}, map[string]int{}
	}
	now := page.tick()
	note := func(seen map[string]int, text string) {
		if seen[text] == 0 {
			seen[text] = now
		}
	}
	for _, label := range labels {
		note(page.labels, strings.Join(Words(label), " "))
	}
	for _, word := range Words(folded(strings.Join(labels, " ") + " " + strings.Join(others, " "))) {
		note(page.words, word)
	}
}

// isLabel reports whether a text has a value's word by chance, as the label "Test notes" has a typed "Test".
// With several words or a number, it is no chance: that is the record which was searched for.
func (p *pageWords) isLabel(text string, v *Value) bool {
	seenAt := p.labels[strings.Join(Words(text), " ")]
	return seenAt != 0 && seenAt < v.givenAt && len(v.Text) < maxLiteral && len(Words(v.Text)) == 1 && !HasDigit(v.Text)
}

func (p *pageWords) had(word string, v *Value) bool {
	return p.words[word] != 0 && p.words[word] < v.givenAt
}

// Short puts a marker where a text has, as a word of its own, the latest value that is too short for Hide.
// It passes over those that the target's own fields hold.
func (vs *Values) Short(text string, own []string) string {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	for _, v := range slices.Backward(vs.all) {
		if v.Step == 0 || v.Chosen || v.Text == "" || utf8.RuneCountInString(v.Text) >= minLength || slices.Contains(own, v.Text) {
			continue
		}
		alone := regexp.MustCompile(`(?i)(^|[\s#(:])` + regexp.QuoteMeta(v.Text) + `($|[\s):]|[.,]\s)`)
		if at := alone.FindStringSubmatchIndex(text); at != nil {
			return text[:at[3]] + v.marker() + text[at[4]:]
		}
	}
	return text
}
