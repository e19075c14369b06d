// Package budget ends a call before its client gives up on it.
package budget

import (
	"context"
	"math"
	"time"

	"pillion/bridge/wire"
)

const (
	// margin is for starting the tray, for the wait for a stopped call's last input, and for the way back.
	margin = 12 * time.Second
	// wrapUp lets a step that has begun end, and be reported.
	wrapUp = 5 * time.Second
)

// ErrSpent ends a wait or a list of steps that the client would not see the end of.
var ErrSpent = wire.Errorf(wire.CodeTimeout, "The call has used the time that this client allows one. Go on in a new call.")

type dueKey struct{}

// Begin starts the clock of a call whose client gives up after timeout, or with 0, never.
func Begin(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return ctx, func() {}
	}
	cutOff := time.Now().Add(timeout - margin)
	return context.WithDeadlineCause(context.WithValue(ctx, dueKey{}, cutOff.Add(-wrapUp)), cutOff, ErrSpent)
}

// Left is how long a call may still wait, or begin steps.
func Left(ctx context.Context) time.Duration {
	if due, isLimited := ctx.Value(dueKey{}).(time.Time); isLimited {
		return max(time.Until(due), 0)
	}
	return math.MaxInt64
}

// Check returns the reason, if any, why a call must begin nothing more.
func Check(ctx context.Context) error {
	if ctx.Err() == nil && Left(ctx) == 0 {
		return ErrSpent
	}
	return context.Cause(ctx)
}

// Bound returns a context for a wait, which ends with ErrSpent while there is still time to report.
func Bound(ctx context.Context) (context.Context, context.CancelFunc) {
	if due, isLimited := ctx.Value(dueKey{}).(time.Time); isLimited {
		return context.WithDeadlineCause(ctx, due, ErrSpent)
	}
	return context.WithCancel(ctx)
}
