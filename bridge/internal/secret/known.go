package secret

import (
	"net/url"
	"slices"
	"strings"
	"sync"
)

const maxKnown = 200

// Known holds the latest values of secret fields, in memory only. Its zero value is ready.
type Known struct {
	mu            sync.Mutex
	typed, hidden []string
}

// Add notes values of password, card and code fields, and of hidden ones. A hidden field is often only a switch, or says where to go next.
func (k *Known) Add(typed, hidden []string) {
	hidden = slices.DeleteFunc(slices.Clone(hidden), func(value string) bool {
		return len(value) < 3 || value == "true" || value == "false" || isPlainPath(value)
	})
	k.mu.Lock()
	defer k.mu.Unlock()
	k.typed, k.hidden = merge(k.typed, typed), merge(k.hidden, hidden)
}

// AddCredentials notes values of cookies and headers. One that could be a word or a setting is passed over.
func (k *Known) AddCredentials(values ...string) {
	for _, value := range values {
		if plain := decoded(value, url.PathUnescape); isDistinct(plain) && !isPlainPath(plain) {
			k.Add(nil, []string{value, plain})
		}
	}
}

// AddAll notes the values that another knows.
func (k *Known) AddAll(other *Known) { k.Add(other.values()) }

func merge(known, values []string) []string {
	for _, value := range values {
		if value != "" && !slices.Contains(known, value) {
			known = append(slices.Clip(known), value) // Readers hold the old list.
		}
	}
	return known[max(0, len(known)-maxKnown):]
}

func (k *Known) values() (typed, hidden []string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.typed, k.hidden
}

// holds reports whether a whole value is a known one.
func (k *Known) holds(value string) bool {
	typed, hidden := k.values()
	bare := separators.Replace(value)
	return slices.Contains(hidden, value) || slices.ContainsFunc(typed, func(known string) bool { return separators.Replace(known) == bare })
}

var (
	separators = strings.NewReplacer(" ", "", "-", "")
	escapes    = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
)

// Text masks known values wherever they stand in a text.
// One that could be an ordinary word, number or id is masked only as a parameter: a gap in prose would give it away.
func (k *Known) Text(text string) string {
	typed, hidden := k.values()
	for _, value := range typed {
		if len(value) >= 6 && strings.Trim(value[1:], "abcdefghijklmnopqrstuvwxyz") != "" || len(value) >= 14 {
			text = replace(text, "", value)
		} else if len(value) >= 3 {
			text = replace(text, "=", value)
		}
	}
	for _, value := range hidden {
		if isDistinct(value) {
			text = replace(text, "=", value)
		}
	}
	return text
}

func isDistinct(hidden string) bool {
	return looksRandom(hidden, 8) && !strings.Contains(hidden, "://")
}

func replace(text, before, value string) string {
	encoded := url.QueryEscape(value)
	spellings := []string{value, escapes.Replace(value), encoded, strings.ReplaceAll(encoded, "+", "%20"), browserMarks.Replace(encoded)}
	if isCardNumber(value) {
		spellings = append(spellings, separators.Replace(value))
	}
	for _, spelling := range slices.Compact(spellings) {
		text = strings.ReplaceAll(text, before+spelling, before+maskFor(spelling))
	}
	return text
}

// A browser's form encoding differs from Go's in two marks.
var browserMarks = strings.NewReplacer("%2A", "*", "~", "%7E")
