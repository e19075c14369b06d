// Package trim gives memory back to the system after a burst of work. Go would keep it for minutes,
// in programs that are idle for most of the day.
package trim

import (
	"runtime/debug"
	"sync"
	"time"
)

const (
	// burst is how many bytes of messages leave enough garbage to be worth a collection.
	burst = 256 << 10
	lull  = 500 * time.Millisecond
)

var (
	mu      sync.Mutex
	handled int
	timer   *time.Timer
)

// After counts a message. Once a burst of them has been followed by a lull, memory is returned.
func After(size int) {
	mu.Lock()
	defer mu.Unlock()
	if handled += size; handled < burst {
		return
	}
	if timer == nil {
		timer = time.AfterFunc(lull, release)
	}
	timer.Reset(lull)
}

func release() {
	mu.Lock()
	handled = 0
	mu.Unlock()
	// The first collection only retires pooled buffers, and the second frees them.
	debug.FreeOSMemory()
	debug.FreeOSMemory()
}
