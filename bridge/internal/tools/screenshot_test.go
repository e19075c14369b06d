package tools

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheLatestScreenshotsThatFitAreKept(t *testing.T) {
	for size, want := range map[int]int{100: keptShots, keptBytes / 8: 8, keptBytes + 1: 1} {
		var shots []screenshot
		for i := 1; i <= 30; i++ {
			shots = keepShot(shots, screenshot{fmt.Sprint(i), strings.Repeat("x", size)})
		}
		if len(shots) != want || shots[0].id != fmt.Sprint(31-want) || shots[want-1].id != "30" {
			t.Errorf("of 30 screenshots of %d bytes, %d are kept, from number %s; want the last %d", size, len(shots), shots[0].id, want)
		}
	}
}
