package memory

import (
	"fmt"
	"testing"
)

func TestTheLatestScreenshotsThatFitAreKept(t *testing.T) {
	for size, want := range map[int]int{100: KeptScreenshots, keptBytes / 8: 8, keptBytes + 1: 1} {
		var m Memory
		for i := 1; i <= 30; i++ {
			m.KeepScreenshot(fmt.Sprint(i), make([]byte, size))
		}
		for i := 1; i <= 30; i++ {
			if kept := m.Screenshot(fmt.Sprint(i)) != nil; kept != (i > 30-want) {
				t.Errorf("of 30 screenshots of %d bytes, number %d is kept: %v; want the last %d", size, i, kept, want)
			}
		}
	}
}
