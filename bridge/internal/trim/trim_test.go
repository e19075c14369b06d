package trim

import (
	"runtime"
	"runtime/debug"
	"slices"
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

func TestOnlyALargeMessageCapsMemoryAndOnlyUntilTheLull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { timer = nil })
		var limits []int64
		for _, step := range []func(){func() { Squeeze(burst - 1) }, func() { Squeeze(burst) }, func() { time.Sleep(2 * lull) }} {
			step()
			synctest.Wait()
			limits = append(limits, debug.SetMemoryLimit(-1))
		}
		if want := []int64{usualLimit, squeezed, usualLimit}; !slices.Equal(limits, want) {
			t.Errorf("the limits were %v, want %v", limits, want)
		}
	})
}
