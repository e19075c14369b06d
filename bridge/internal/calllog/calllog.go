// Package calllog logs one line for each call, with its stages and their times.
// Every name in it is one of Pillion's own: no page text, address or typed value belongs here.
package calllog

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

var lastID atomic.Int64

// Call is the trace of one call.
type Call struct {
	id    int64
	began time.Time

	mu     sync.Mutex
	stages []stage
	steps  []string
}

// stage sums the times that a call spent on one kind of work.
type stage struct {
	name  string
	count int
	took  time.Duration
}

type key struct{}

// Begin starts a trace, which the returned context carries.
func Begin(ctx context.Context) (context.Context, *Call) {
	call := &Call{id: lastID.Add(1), began: time.Now()}
	return context.WithValue(ctx, key{}, call), call
}

// Stage times some work of the context's call, until end is called.
func Stage(ctx context.Context, name string) (end func()) {
	c, traced := ctx.Value(key{}).(*Call)
	if !traced {
		return func() {}
	}
	began := time.Now()
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		at := slices.IndexFunc(c.stages, func(s stage) bool { return s.name == name })
		if at < 0 {
			at, c.stages = len(c.stages), append(c.stages, stage{name: name})
		}
		c.stages[at].count++
		c.stages[at].took += time.Since(began)
	}
}

// maxSteps keeps the line of a long batch short. The last steps explain how it ended.
const maxSteps = 40

// Step notes a step, and whether it was sent.
func (c *Call) Step(verb string, delivery fmt.Stringer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.steps = append(c.steps, verb+":"+delivery.String())
	c.steps = c.steps[max(0, len(c.steps)-maxSteps):]
}

// End logs the call.
func (c *Call) End(session, tool, result string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	stages := make([]string, len(c.stages))
	for i, s := range c.stages {
		stages[i] = s.name + ":" + milliseconds(s.took)
		if s.count > 1 {
			stages[i] += fmt.Sprintf("(x%d)", s.count)
		}
	}
	slog.Info("call", "id", c.id, "session", session, "tool", tool, "result", result, "took", milliseconds(time.Since(c.began)),
		"steps", strings.Join(c.steps, " "), "stages", strings.Join(stages, " "))
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1fms", d.Seconds()*1000) }
