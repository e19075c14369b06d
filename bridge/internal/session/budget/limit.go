package budget

import (
	"context"
	"sync"
	"time"
)

type clockKey struct{}

// clock counts down a limit, and stands still while the call waits for the person.
type clock struct {
	outer *clock
	mu    sync.Mutex
	timer *time.Timer
	// left is what remained at the time since.
	left  time.Duration
	since time.Time
	waits int
}

// Limit returns a context that ends with cause once the call has worked for so long.
func Limit(ctx context.Context, limit time.Duration, cause error) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	c := &clock{left: limit, since: time.Now(), timer: time.AfterFunc(limit, func() { cancel(cause) })}
	c.outer, _ = ctx.Value(clockKey{}).(*clock)
	return context.WithValue(ctx, clockKey{}, c), func() { c.timer.Stop(); cancel(nil) }
}

// Suspend stops every Limit of a call, until resume is called.
func Suspend(ctx context.Context) (resume func()) {
	c, _ := ctx.Value(clockKey{}).(*clock)
	c.addWaits(1)
	return func() { c.addWaits(-1) }
}

func (c *clock) addWaits(count int) {
	if c == nil {
		return
	}
	c.outer.addWaits(count)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.waits == 0 {
		c.timer.Stop()
		c.left -= time.Since(c.since)
	}
	if c.waits += count; c.waits == 0 {
		c.since = time.Now()
		c.timer.Reset(c.left)
	}
}
