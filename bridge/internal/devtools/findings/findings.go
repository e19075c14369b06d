// Package findings words what the inspect tool learns of a page: briefly, and the most important first.
package findings

import (
	"fmt"

	"pillion/bridge/internal/reply"
)

// room is how many characters the findings may take, so that a whole reply has under 3,000.
const room = 2200

type lines []string

func (l *lines) say(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

func (l lines) size() (size int) {
	for _, line := range l {
		size += len(line) + 1
	}
	return size
}

// fit adds entries while the whole stays within limit, and counts the rest.
func (l *lines) fit(entries []string, limit int, noun string) {
	const counting = 30
	for i, entry := range entries {
		if l.size()+len(entry) > limit-counting {
			l.say("  … and %s", reply.Count(len(entries)-i, "more "+noun))
			return
		}
		*l = append(*l, entry)
	}
}

// address keeps both ends of a long one.
func address(url string) string {
	const start, end = 40, 60
	if chars := []rune(reply.URL(url)); len(chars) > start+end {
		return string(chars[:start]) + "…" + string(chars[len(chars)-end:])
	}
	return reply.URL(url)
}
