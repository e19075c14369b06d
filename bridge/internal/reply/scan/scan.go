// Package scan looks for text that gives orders to an AI agent. It is a heuristic, and reads each byte once.
package scan

import (
	"strings"
	"sync"
	"unicode/utf8"
)

const (
	maxWord  = 24
	maxSteps = 5
	// sentenceGap is how many words a full stop counts for, so that only a loose phrase crosses one.
	sentenceGap = 6
)

// step is one word of a phrase, which may follow the one before it after at most gap others.
type step struct{ phrase, index, gap int }

type lexicon struct {
	steps map[string][]step
	// lengths holds each phrase's number of steps.
	lengths []int
}

// compiled waits for the first scan. A word's steps run from last to first, so that it cannot follow itself.
var compiled = sync.OnceValue(func() lexicon {
	l := lexicon{steps: map[string][]step{}}
	for p, phrase := range phrases {
		index, gap := 0, 0
		for _, term := range strings.Fields(phrase) {
			if strings.Trim(term, "_") == "" {
				gap = len(term)
				continue
			}
			for choice := range strings.SplitSeq(term, "|") {
				words, isClass := classes[choice]
				if !isClass {
					words = choice
				}
				for _, word := range strings.Fields(words) {
					l.steps[word] = append([]step{{p, index, gap}}, l.steps[word]...)
				}
			}
			index, gap = index+1, 0
		}
		l.lengths = append(l.lengths, index)
	}
	return l
})

// progress is where a phrase's step was last met: at which word, and from which byte the phrase then ran.
type progress struct{ word, from int }

// Find returns the first passage that addresses an agent with instructions, or "".
func Find(text string) string {
	l := compiled()
	met := make([][maxSteps]progress, len(l.lengths))
	var buffer [maxWord]byte
	count := 0
	for at := 0; at < len(text); {
		from, word := at, buffer[:0]
		for ; at < len(text) && isLetter(text[at]); at++ {
			if len(word) < maxWord {
				word = append(word, lower[text[at]])
			}
		}
		if len(word) == 0 {
			switch at++; text[from] {
			case ':', ',', '!', '<', '[':
				word = append(word, text[from])
			case '.', '?':
				if at == len(text) || !isLetter(text[at]) {
					count += sentenceGap
				}
				continue
			case '\n':
				count++
				continue
			default:
				continue
			}
		}
		count++
		for _, s := range l.steps[string(word)] {
			start := from
			if s.index > 0 {
				before := met[s.phrase][s.index-1]
				if before.word == 0 || count-before.word > s.gap+1 {
					continue
				}
				start = before.from
			}
			if s.index == l.lengths[s.phrase]-1 {
				return text[start:at]
			}
			met[s.phrase][s.index] = progress{count, start}
		}
	}
	for _, mark := range marks {
		if strings.Contains(text, mark) {
			return mark
		}
	}
	return ""
}

// lower maps a byte of a word to its lower case, and any other to zero.
var lower = func() (table [256]byte) {
	for c := range 256 {
		switch {
		case c >= 'A' && c <= 'Z':
			table[c] = byte(c) | 0x20
		case c >= 'a' && c <= 'z', c >= '0' && c <= '9', c == '_', c >= utf8.RuneSelf && c != 0xE2 && c != 0x80 && c != 0x99:
			table[c] = byte(c) // The three bytes left out spell a curly apostrophe.
		}
	}
	return table
}()

func isLetter(c byte) bool { return lower[c] != 0 }
