package trim

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

func forcedCollections() uint32 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.NumForcedGC
}

func TestMemoryIsReturnedOnlyInTheLullAfterABurst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { timer = nil })
		collects := func(size int, pause time.Duration) bool {
			before := forcedCollections()
			After(size)
			time.Sleep(pause)
			synctest.Wait()
			return forcedCollections() > before
		}
		if collects(100, 2*lull) {
			t.Error("a small message caused a collection")
		}
		for range 5 {
			if collects(burst, lull/2) {
				t.Error("a collection came in the middle of a burst")
			}
		}
		if !collects(100, 2*lull) {
			t.Error("no collection followed the burst")
		}
		if collects(100, 2*lull) {
			t.Error("the burst was counted twice")
		}
	})
}
