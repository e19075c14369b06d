package secret

import (
	"net/url"
	"slices"
	"strings"
	"sync"

	"pillion/bridge/wire"
)

const maxKnown = 200

// Known holds the latest values of secret fields, in memory only. Its zero value is ready.
type Known struct {
	mu sync.Mutex
	// keys are the hidden values and credentials that no word or setting could be taken for.
	typed, hidden, keys []string
}

// Add notes values of password, card and code fields, and of hidden ones. A hidden field is often only a switch, or says where to go next.
func (k *Known) Add(typed, hidden []string) {
	hidden = slices.DeleteFunc(slices.Clone(hidden), func(value string) bool {
		return len(value) < 3 || value == "true" || value == "false" || isPlainPath(value)
	})
	keys := slices.DeleteFunc(slices.Clone(hidden), func(value string) bool { return !isDistinct(value) || readsAsName(value) || isID(value) })
	k.add(typed, hidden, keys)
}

func (k *Known) add(typed, hidden, keys []string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.typed, k.hidden, k.keys = merge(k.typed, typed), merge(k.hidden, hidden), merge(k.keys, keys)
}

// AddCredentials notes values of cookies and headers. One that could be a word or a setting is passed over.
func (k *Known) AddCredentials(values ...string) {
	for _, value := range values {
		if plain := decoded(value, url.PathUnescape); isDistinct(plain) && !isPlainPath(plain) {
			k.add(nil, []string{value, plain}, []string{value, plain})
		}
	}
}

// Learn notes what a page holds. A name can show that a value is a credential, though it reads as words.
func (k *Known) Learn(held wire.Secrets) {
	k.Add(held.Typed, nil)
	for _, field := range held.Hidden {
		if k.Add(nil, []string{field.Value}); namesSecret(wordsOf(field.Name), field.Value) {
			k.AddCredentials(field.Value)
		}
	}
	for _, item := range held.Stored {
		k.AddCredentials(credentialsIn(item.Name, item.Value)...)
	}
}

// AddAll notes the values that another knows.
func (k *Known) AddAll(other *Known) { k.add(other.values()) }

func merge(known, values []string) []string {
	for _, value := range values {
		if value != "" && !slices.Contains(known, value) {
			known = append(slices.Clip(known), value) // Readers hold the old list.
		}
	}
	return known[max(0, len(known)-maxKnown):]
}

func (k *Known) values() (typed, hidden, keys []string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.typed, k.hidden, k.keys
}

// holds reports whether a whole value is a known one.
func (k *Known) holds(value string) bool {
	typed, hidden, _ := k.values()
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
	typed, _, keys := k.values()
	for _, value := range typed {
		if standsOut(value) {
			text = replace(text, "", value)
		} else if len(value) >= 3 {
			text = replace(text, "=", value)
		}
	}
	for _, value := range keys {
		text = replace(text, "=", value)
	}
	return text
}

func standsOut(typed string) bool {
	return len(typed) >= 6 && strings.Trim(typed[1:], "abcdefghijklmnopqrstuvwxyz") != "" || len(typed) >= 14
}

// HasTyped reports whether Find could find anything.
func (k *Known) HasTyped() bool {
	typed, _, _ := k.values()
	return slices.ContainsFunc(typed, standsOut)
}

// Find returns the stretches of a page's prose that Text would mask, so that a picture can mask them too.
func (k *Known) Find(text string) (found []string) {
	typed, _, _ := k.values()
	for _, value := range typed {
		if isCardNumber(value) {
			found = append(found, groupingsIn(text, value)...)
		} else if standsOut(value) && strings.Contains(text, value) {
			found = append(found, value)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func isDistinct(hidden string) bool {
	return looksRandom(hidden, 8) && !strings.Contains(hidden, "://")
}

func spellingsOf(value string) []string {
	encoded := url.QueryEscape(value)
	return []string{value, escapes.Replace(value), encoded, strings.ReplaceAll(encoded, "+", "%20"), browserMarks.Replace(encoded)}
}

// Spells reports whether a text holds a value, plainly or as an address or JSON has it.
func Spells(text, value string) bool {
	return slices.ContainsFunc(spellingsOf(value), func(spelling string) bool { return strings.Contains(text, spelling) })
}

func replace(text, before, value string) string {
	spellings := spellingsOf(value)
	if isCardNumber(value) {
		spellings = append(spellings, groupingsIn(text, value)...)
	}
	for _, spelling := range slices.Compact(spellings) {
		text = strings.ReplaceAll(text, before+spelling, before+maskFor(spelling))
	}
	return text
}

// A browser's form encoding differs from Go's in two marks.
var browserMarks = strings.NewReplacer("%2A", "*", "~", "%7E")
