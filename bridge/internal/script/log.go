package script

import (
	"fmt"
	"strings"
)

// Log is what a script has logged. Of a long one, the start and the end are kept.
type Log struct {
	start, end         []string
	startSize, endSize int
	dropped            int
}

func (l *Log) add(line string) {
	if len(line) > keptLog {
		line = strings.ToValidUTF8(line[:keptLog], "") + "…"
	}
	if l.startSize < keptLog {
		l.start, l.startSize = append(l.start, line), l.startSize+len(line)+1
		return
	}
	l.end, l.endSize = append(l.end, line), l.endSize+len(line)+1
	for l.endSize > keptLog && len(l.end) > 1 {
		l.end, l.endSize, l.dropped = l.end[1:], l.endSize-len(l.end[0])-1, l.dropped+1
	}
}

// IsEmpty reports whether nothing was logged.
func (l Log) IsEmpty() bool { return l.start == nil }

// Text gives the log in about so many bytes. Its last lines say how far the script came, so the cut is in the middle.
func (l Log) Text(room int) string {
	lines := append(l.start[:len(l.start):len(l.start)], l.end...)
	if l.dropped == 0 && l.startSize+l.endSize <= room {
		return strings.Join(lines, "\n")
	}
	fitting := func(room, most int, line func(int) string) (count int) {
		for ; count < most && len(line(count)) < room; count++ {
			room -= len(line(count)) + 1
		}
		return count
	}
	last := fitting(min(room, keptLog)/2, len(lines)-1, func(i int) string { return lines[len(lines)-1-i] })
	first := fitting(min(room, keptLog)/2, len(lines)-last-1, func(i int) string { return lines[i] })
	// The first line that does not fit may be the only one.
	part := strings.ToValidUTF8(lines[first][:min(len(lines[first]), room/4+max(0, room/2-len(strings.Join(lines[:first], " "))))], "")
	cut := fmt.Sprintf("%s… [cut, with %d more lines]", part, len(lines)-first-last-1+l.dropped)
	return strings.Join(append(append(lines[:first:first], cut), lines[len(lines)-last:]...), "\n")
}
