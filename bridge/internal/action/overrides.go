package action

import (
	"context"
	"slices"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/wire"
)

// MaxMocks is how many a tab can have.
const MaxMocks = 20

func (r *run) checkOverridable() error {
	if r.Shared {
		return cause.SharedTab(r.Tab.ID)
	}
	return nil
}

// Emulate changes what a tab emulates. Reset first ends all of that, and undoes a resize.
type Emulate struct {
	Change func(*wire.Emulation)
	Reset  bool
	// NewDevice drops the size that a resize gave.
	NewDevice bool
}

func (Emulate) declare(*Driver) declaration {
	return declaration{verb: "emulate", effect: policy.View}
}

func (e Emulate) take(ctx context.Context, r *run, _ spot) error {
	if err := r.checkOverridable(); err != nil {
		return err
	}
	r.out.Before = r.Overrides()
	wanted := wire.TabEmulation{Tab: r.Tab.ID, Lease: r.Lease.Carried()}
	if !e.Reset {
		wanted.Emulation = r.out.Before.Emulation
	}
	if !e.Reset && !e.NewDevice {
		wanted.Viewport = r.Tab.State().Viewport
	}
	e.Change(&wanted.Emulation)
	if _, err := sendInput(ctx, r, asInput, wire.SetEmulation, wanted); err != nil {
		return tab.NeedsDebugger(err, "Emulation")
	}
	r.out.Overrides = r.Overrides()
	return r.measureViewport(ctx)
}

// Mock adds a rule for a tab's requests, in place of one for the same requests.
type Mock struct {
	wire.Mock
	Answer wire.MockAnswer
}

func (m Mock) declare(*Driver) declaration {
	return declaration{verb: "mock", effect: policy.Write, action: "answer requests in place of the server", detail: outcome.MockRule(m.Mock) + " " + string(m.Answer.Body)}
}

func (m Mock) take(ctx context.Context, r *run, _ spot) error {
	mocks := slices.DeleteFunc(slices.Clone(r.Overrides().Mocks), func(old wire.Mock) bool { return old.Pattern == m.Pattern && old.Method == m.Method })
	if len(mocks) >= MaxMocks {
		return wire.Errorf(wire.CodeTooLarge, "Tab %d has %d mocks, which is the limit. Clear some first.", r.Tab.ID, MaxMocks)
	}
	// A pattern that names a blocked site is refused now. The others pass that site's requests by.
	if _, isWeb := policy.SiteOf(m.Pattern); isWeb {
		if err := r.Guard.CheckRead(ctx, m.Pattern); err != nil {
			return err
		}
	}
	r.VouchForMocks()
	return r.setMocks(ctx, append(mocks, m.Mock), &m.Answer)
}

// Unmock ends a tab's mocks, or those with this pattern or method.
type Unmock struct{ Pattern, Method string }

func (Unmock) declare(*Driver) declaration {
	return declaration{verb: "mock", effect: policy.Manage}
}

func (u Unmock) take(ctx context.Context, r *run, _ spot) error {
	all := r.Overrides().Mocks
	kept := slices.DeleteFunc(slices.Clone(all), func(mock wire.Mock) bool {
		return (u.Pattern == "" || mock.Pattern == u.Pattern) && (u.Method == "" || mock.Method == u.Method)
	})
	if len(kept) == len(all) && len(all) > 0 {
		return wire.Errorf(wire.CodeBadRequest, "Tab %d has no such mock. It has: %s.", r.Tab.ID, outcome.MockRules(all))
	}
	return r.setMocks(ctx, append([]wire.Mock{}, kept...), nil)
}

func (r *run) setMocks(ctx context.Context, mocks []wire.Mock, answer *wire.MockAnswer) error {
	if err := r.checkOverridable(); err != nil {
		return err
	}
	how := asInput
	how.SkipPolicy = true
	_, err := sendInput(ctx, r, how, wire.SetMocks, wire.TabMocks{Tab: r.Tab.ID, Mocks: mocks, Answer: answer, Lease: r.Lease.Carried()})
	r.out.Overrides = r.Overrides()
	return tab.NeedsDebugger(err, "A mock")
}
