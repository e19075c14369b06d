// Package fakebrowser plays the extension's part, so that the bridge can be tested with no browser and a fake clock.
// It keeps a list of the input that reached its pages, against which a reply can be checked.
package fakebrowser

import (
	"bytes"
	"context"
	"io"
	"maps"
	"slices"
	"sync"
	"time"

	"pillion/bridge/client"
	"pillion/bridge/wire"
	"pillion/extension"
)

// Input is one thing that reached a page or a tab.
type Input struct {
	Tab int
	// Kind is click, hover, key, fill, scroll, upload, script, dialog, load, resize, hand_over, show or close.
	Kind string
	// What is the element's name, the text, the code or the address.
	What string
}

// Worker is one browser profile.
type Worker struct {
	id, brand string

	mu      sync.Mutex
	delay   func(part string) time.Duration
	peer    *wire.Peer
	open    bool
	tabs    map[int]*tab
	lastTab int
	ended   map[int64]bool
	inputs  []Input
	// received is all that the bridge has sent.
	received bytes.Buffer
	// Events wait in unsent while it is joining, as the extension's do: the bridge is not listening yet.
	isJoining bool
	unsent    []func()
}

// New makes a profile that is not connected yet. Its tab ids begin after firstTab.
func New(id, brand string, firstTab int) *Worker {
	return &Worker{
		delay: func(string) time.Duration { return 0 },
		id:    id, brand: brand, lastTab: firstTab, tabs: map[int]*tab{}, ended: map[int64]bool{},
	}
}

// Connect joins a bridge over conn, with the tabs that the worker holds.
func (w *Worker) Connect(ctx context.Context, conn io.ReadWriteCloser) error {
	peer, err := client.Greet(ctx, slowLink{conn, w}, wire.Hello{Role: wire.RoleHost}, w.routes())
	if err != nil {
		return err
	}
	profile := wire.Profile{Protocol: wire.Protocol, ID: w.id, Run: w.id, Brand: w.brand, Build: extension.Build()}
	w.mu.Lock()
	w.peer, w.isJoining = peer, true
	for _, id := range slices.Sorted(maps.Keys(w.tabs)) {
		if t := w.tabs[id]; t.held {
			profile.Tabs = append(profile.Tabs, t.Tab)
		}
	}
	joining, err := peer.Start(string(wire.Join), profile)
	w.mu.Unlock()
	if err == nil {
		_, err = joining.Wait(ctx, new(wire.Admission))
	}
	w.locked(func() {
		for _, send := range w.unsent {
			send()
		}
		w.isJoining, w.unsent = false, nil
	})
	return err
}

// Disconnect breaks the link, and with it every lease.
func (w *Worker) Disconnect() {
	w.mu.Lock()
	defer w.mu.Unlock()
	_ = w.peer.Close()
}

// SetDelay says how long each part of a request takes. The parts are "link", then the method's name, and then that
// name with " answer". Input lands between the last two.
func (w *Worker) SetDelay(delay func(part string) time.Duration) {
	w.locked(func() { w.delay = delay })
}

func (w *Worker) pause(part string) {
	var delay time.Duration
	w.locked(func() { delay = w.delay(part) })
	time.Sleep(delay)
}

// Inputs lists all the input so far, in the order that it landed.
func (w *Worker) Inputs() []Input {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.inputs)
}

// TakeRequests returns what the bridge has asked of tabs since the last time, as it was sent.
func (w *Worker) TakeRequests() (requests []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.received.Len() > 0 {
		if frame, _ := wire.ReadFrame(&w.received); bytes.Contains(frame, []byte(`"method":"tab.`)) {
			requests = append(requests, string(frame))
		}
	}
	return requests
}

// slowLink delays each message from the bridge, and keeps their order.
type slowLink struct {
	io.ReadWriteCloser
	worker *Worker
}

func (l slowLink) Read(into []byte) (int, error) {
	n, err := l.ReadWriteCloser.Read(into)
	l.worker.locked(func() { l.worker.received.Write(into[:n]) })
	if err == nil {
		l.worker.pause("link")
	}
	return n, err
}

// request is what the worker must know to decide whether a request may still run.
type request struct {
	method string
	tab    int
	lease  wire.Lease
}

// serve runs work on a held tab, between two delays. The checks and the work are one step, as in a page's script.
func serve[R any](ctx context.Context, w *Worker, r request, work func(*tab) (R, error)) (result R, err error) {
	w.pause(r.method)
	w.mu.Lock()
	switch t := w.tabs[r.tab]; {
	case t == nil || !t.held:
		err = wire.Errorf(wire.CodeNoTab, "There is no such tab.")
	case !w.open:
		err = wire.Errorf(wire.CodePaused, "Pillion is paused.")
	case w.ended[r.lease.ID] || wire.CodeOf(context.Cause(ctx)) == wire.CodeLinkLost:
		err = wire.Errorf(wire.CodeCancelled, "The call has ended.")
	default:
		result, err = work(t)
	}
	w.mu.Unlock()
	w.pause(r.method + " answer")
	return result, err
}

func (w *Worker) routes() wire.Routes {
	routes := wire.Routes{}
	wire.Ping.On(routes, func(wire.None) {})
	wire.SetFilters.On(routes, func(wire.RequestFilters) {})
	wire.SetGate.On(routes, func(gate wire.Switch) { w.locked(func() { w.open = gate.On }) })
	wire.ReloadExtension.Handle(routes, func(context.Context, wire.None) (wire.None, error) {
		w.pause(string(wire.ReloadExtension))
		return wire.None{}, nil
	})
	wire.EndLease.On(routes, func(lease wire.TabLease) { w.locked(func() { w.ended[lease.ID] = true }) })
	w.handleTabs(routes)
	w.handlePages(routes)
	w.handleDevTools(routes)
	return routes
}

func (w *Worker) locked(work func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	work()
}

func (w *Worker) land(t *tab, kind, what string) {
	w.inputs = append(w.inputs, Input{t.ID, kind, what})
}

// tell sends an event. One that finds the link broken is lost, as the extension's are.
func tell[P any](w *Worker, method wire.Method[P, wire.None], params P) {
	send := func() { _ = method.Notify(w.peer, params) }
	if w.isJoining {
		w.unsent = append(w.unsent, send)
	} else {
		send()
	}
}
