package stub

import (
	"context"
	"sync"
)

// turn is a call's place in the order of arrival. Calls are handled at the same time, but reach the tray in this order.
// A nil turn waits for nothing.
type turn struct {
	earlier <-chan struct{}
	passed  chan struct{}
	once    sync.Once
}

type turnKey struct{}

func turnOf(ctx context.Context) *turn {
	t, _ := ctx.Value(turnKey{}).(*turn)
	return t
}

// next returns the turn that follows t.
func (t *turn) next() *turn {
	following := &turn{passed: make(chan struct{})}
	if t != nil {
		following.earlier = t.passed
	}
	return following
}

// await returns once every earlier call has been sent, or has ended.
func (t *turn) await(ctx context.Context) error {
	if t == nil || t.earlier == nil {
		return nil
	}
	select {
	case <-t.earlier:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// pass lets the next call go, though never ahead of an earlier one.
func (t *turn) pass() {
	if t == nil {
		return
	}
	t.once.Do(func() {
		go func() {
			_ = t.await(context.Background()) // That context never ends.
			close(t.passed)
		}()
	})
}
