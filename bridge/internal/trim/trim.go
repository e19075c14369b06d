// Package trim gives memory back to the system after a burst of work. Go would keep it for minutes,
// in programs that are idle for most of the day.
package trim

import (
	"io"
	"runtime/debug"
	"sync"
	"time"
)

const (
	// burst is how many bytes of messages leave enough garbage to be worth a collection.
	burst    = 256 << 10
	lull     = 500 * time.Millisecond
	squeezed = 6 << 20
)

var (
	mu         sync.Mutex
	handled    int
	timer      *time.Timer
	usualLimit = debug.SetMemoryLimit(-1)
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

// Squeeze is After for a program that holds nothing else. A message that is a burst by itself also caps its memory
// until the lull. The cap is soft, and would slow every call if it always stood.
func Squeeze(size int) {
	After(size)
	mu.Lock()
	defer mu.Unlock()
	if size >= burst {
		debug.SetMemoryLimit(squeezed)
	}
}

func release() {
	mu.Lock()
	handled = 0
	debug.SetMemoryLimit(usualLimit)
	mu.Unlock()
	// The first collection only retires pooled buffers, and the second frees them.
	debug.FreeOSMemory()
	debug.FreeOSMemory()
}

// Conn counts what is written to a connection.
func Conn(conn io.ReadWriteCloser) io.ReadWriteCloser { return counted{conn} }

type counted struct{ io.ReadWriteCloser }

func (c counted) Write(message []byte) (int, error) {
	After(len(message))
	return c.ReadWriteCloser.Write(message)
}
