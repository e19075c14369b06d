// Package progress tells a client what its call is doing.
package progress

import (
	"context"
	"strings"
	"sync"
	"time"
)

const (
	firstReport = time.Second
	reportEvery = 5 * time.Second
)

// stack holds what a call is doing, from the whole to the part.
type stack struct {
	mu    sync.Mutex
	doing []func() string
}

type progressKey struct{}

// Report passes on what a call is doing, now and then, until stop is called. A quick call passes on nothing.
func Report(ctx context.Context, send func(message string)) (_ context.Context, stop func()) {
	p := new(stack)
	reporting, stop := context.WithCancel(ctx)
	go func() {
		for delay := firstReport; ; delay = reportEvery {
			select {
			case <-time.After(delay):
				send(p.String())
			case <-reporting.Done():
				return
			}
		}
	}()
	return context.WithValue(ctx, progressKey{}, p), stop
}

func (p *stack) String() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.doing) == 0 {
		return "Working"
	}
	var parts []string
	for _, part := range p.doing {
		parts = append(parts, part())
	}
	return strings.Join(parts, ". ")
}

// Doing names a part of a call's work, until done is called. The words are Pillion's own, never a page's.
func Doing(ctx context.Context, what string) (done func()) {
	return Following(ctx, func() string { return what })
}

// Following is Doing for words that change as the work goes on.
func Following(ctx context.Context, what func() string) (done func()) {
	p, isReported := ctx.Value(progressKey{}).(*stack)
	if !isReported {
		return func() {}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.doing = append(p.doing, what)
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.doing = p.doing[:len(p.doing)-1]
	}
}
