package browser

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pillion/bridge/wire"
)

// Delivery says whether a request was carried out.
type Delivery int

// A later value outweighs an earlier one, in work that has several parts.
const (
	NotSent Delivery = iota
	Unknown
	Sent
)

func (d Delivery) String() string { return [...]string{"not_sent", "unknown", "sent"}[d] }

// refusals are the codes that the worker and the page script give only before they have done anything.
var refusals = []wire.Code{
	wire.CodePaused, wire.CodeCancelled, wire.CodeRefused, wire.CodeUnknownMethod,
	wire.CodeNoTab, wire.CodeStale, wire.CodeNoAccess, wire.CodeDebugger,
}

// StopGrace is how long a call that has been stopped waits to hear what became of its last input.
const StopGrace = 1500 * time.Millisecond

// lastID starts from the clock, so that a restarted tray repeats no id.
var lastID atomic.Int64

func init() { lastID.Store(time.Now().UnixMilli() * 100) }

// NextID returns a number that no page has seen.
func NextID() int64 { return lastID.Add(1) }

// Lease is one call's sole use of a tab, and the only way to reach the tab's page.
type Lease struct {
	ID  int64
	Tab *Tab

	call context.Context

	mu sync.Mutex
	// carried is what requests tell the worker. It is zero until the call takes a step.
	carried wire.Lease
	ended   bool
}

// Lease waits until the tab is free. When ctx ends, so does the work that was sent under the lease.
func (t *Tab) Lease(ctx context.Context) (*Lease, error) {
	select {
	case t.leased <- struct{}{}:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	l := &Lease{ID: NextID(), Tab: t, call: ctx}
	t.update(func() { t.lease = l.ID })
	return l, nil
}

// Announce has the worker and the page told of the lease, with each request from now on.
func (l *Lease) Announce(acts bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.carried = wire.Lease{ID: l.ID, Acts: acts || l.carried.Acts}
}

// Carried is the Lease field for a request.
func (l *Lease) Carried() wire.Lease {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.carried
}

// Stopped is why the call was stopped, or nil.
func (l *Lease) Stopped() error { return context.Cause(l.call) }

// Release ends the lease, and frees the tab.
func (l *Lease) Release() {
	l.end()
	<-l.Tab.leased
}

func (l *Lease) end() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.ended && l.carried.ID != 0 {
		notify(l.Tab.Browser, wire.EndLease, wire.TabLease{Tab: l.Tab.ID, ID: l.ID})
	}
	l.ended = true
}

// Envelope holds a method with its parameters, and where its result is to go. It has no types of its own, since the tray
// would hold a copy of each function that handles it for every method.
type Envelope struct {
	Method         string
	Params, Result any
}

// Send makes a request about the leased tab, and says what became of it. If the call is stopped meanwhile, it has the
// worker abort the request, and waits up to grace to hear whether that was in time.
func (l *Lease) Send(ctx context.Context, request Envelope, grace time.Duration) (Delivery, error) {
	l.mu.Lock()
	var pending *wire.Pending
	err := cmp.Or(l.Stopped(), errEnded)
	if !l.ended {
		pending, err = start(ctx, l.Tab.Browser, request)
	}
	l.mu.Unlock()
	if err != nil {
		return NotSent, err
	}
	return finish(ctx, pending, request.Result, grace, func() bool {
		if l.Stopped() != nil {
			l.end()
		}
		return l.Stopped() != nil
	})
}

// Notify sends a message about the leased tab that needs no answer. It is for tidying up, so it works after a stop too.
func Notify[P, R any](l *Lease, method wire.Method[P, R], params P) {
	notify(l.Tab.Browser, method, params)
}

var (
	errLinkLost = wire.Errorf(wire.CodeLinkLost, "The link to the browser broke during this call. Pillion reconnects by itself while the browser runs.")
	errEnded    = wire.Errorf(wire.CodeCancelled, "The call has ended.")
)

func start(ctx context.Context, b *Browser, request Envelope) (*wire.Pending, error) {
	peer := b.link()
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case peer == nil:
		return nil, errLinkLost
	}
	pending, err := peer.Start(request.Method, request.Params)
	if wire.CodeOf(err) == wire.CodeNotSent {
		err = errLinkLost
	}
	return pending, err
}

// finish waits for a request's answer. abort reports whether the call has been stopped. A request is never sent again.
func finish(ctx context.Context, pending *wire.Pending, result any, grace time.Duration, abort func() bool) (Delivery, error) {
	defer pending.Cancel()
	answered, err := pending.Wait(ctx, result)
	if !answered && abort() && grace > 0 {
		late, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
		defer cancel()
		answered, err = pending.Wait(late, result)
	}
	delivery := Unknown
	switch {
	case err == nil:
		return Sent, nil
	case answered && slices.Contains(refusals, wire.CodeOf(err)):
		delivery = NotSent
	}
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	} else if !answered {
		err = errLinkLost
	}
	return delivery, err
}
