package action

import (
	"cmp"
	"context"
	"strings"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const loadLimit = 10 * time.Second

// navigationEffect is that of leaving the page. Forcing that discards whatever work the tab holds.
func (d *Driver) navigationEffect(force bool) policy.Effect {
	if force && d.Tab.State().Keep {
		return policy.Navigate | policy.Destroy
	}
	return policy.Navigate
}

// Go loads an address that Address has passed.
type Go struct {
	Address string
	// Force leaves a page that reports unsaved work.
	Force bool
}

func (g Go) declare(d *Driver) declaration {
	return declaration{verb: "go", effect: d.navigationEffect(g.Force), to: g.Address, action: "open a page"}
}

func (g Go) take(ctx context.Context, r *run, _ spot) error {
	if g.Address == browser.BlankURL && isEmpty(r.Tab.State()) {
		r.out.Arrival = r.arrived()
		return nil
	}
	if err := r.Guard.CheckCarry(ctx, []string{g.Address}, g.Address); err != nil {
		return err
	}
	return g.load(ctx, r)
}

func (g Go) load(ctx context.Context, r *run) error {
	state := r.Tab.State()
	base, _, hasFragment := strings.Cut(g.Address, "#")
	here, _, _ := strings.Cut(state.URL, "#")
	if err := r.prepareNavigation(ctx, g.Force, hasFragment && base == here && !state.Load.ErrorPage); err != nil {
		return err
	}
	before := r.mark()
	var err error
	// The debugger cannot leave a warning page.
	if before.Attached && !before.Crashed && !before.Load.ErrorPage && !r.Shared {
		err = g.loadAsTyped(ctx, r, before)
	} else if err = r.load(ctx, wire.TabURL{URL: g.Address}); err == nil {
		err = r.follow(ctx, before, g.Force, g.Address)
	}
	info := r.out.Arrival.Info
	if commits := r.Tab.State().Load.Commits; err == nil && commits == before.Load.Commits+1 && (info == nil || !info.Activated) {
		r.Notes.UnusedAt = commits
	}
	return err
}

// loadAsTyped has the debugger load the address. Its answer comes only with the server's, so events are followed meanwhile.
func (g Go) loadAsTyped(ctx context.Context, r *run, before mark) error {
	ctx, stop := context.WithCancelCause(ctx)
	delivered := make(chan browser.Delivery)
	go func() {
		navigate := r.Commands(tab.Command("Page.navigate", tab.Fields{"url": g.Address}))
		_, delivery, err := tab.SendToWorker(ctx, r.View, tab.Options{Timeout: time.Minute, IgnoreDialog: true}, wire.SendCommands, navigate)
		if err != nil && wire.CodeOf(err) != wire.CodeNavigated {
			stop(err)
		}
		delivered <- delivery
	}()
	err := r.follow(ctx, before, g.Force, g.Address)
	stop(nil)
	delivery := <-delivered
	if delivery == browser.Unknown && before.departed(r.Tab.State()) {
		delivery = browser.Sent
	}
	r.record(delivery)
	if delivery == browser.NotSent && err == nil {
		return cmp.Or(r.Lease.Stopped(), cause.NavigatedByItself)
	}
	return err
}

// load needs no debugger. With no address, it reloads.
func (r *run) load(ctx context.Context, to wire.TabURL) error {
	to.Tab, to.Lease = r.Tab.ID, r.Lease.Carried()
	_, err := sendInput(ctx, r, ignoreDialog, wire.LoadTab, to)
	return err
}

// Reload loads the page again. Hard passes by the cache.
type Reload struct{ Force, Hard bool }

func (l Reload) declare(d *Driver) declaration {
	state := d.Tab.State()
	if state.Posted && l.Force {
		return declaration{verb: "reload", effect: policy.Navigate | policy.Destroy, to: state.URL, action: "send a form again"}
	}
	return declaration{verb: "reload", effect: d.navigationEffect(l.Force), to: state.URL, action: "open a page"}
}

func (l Reload) take(ctx context.Context, r *run, _ spot) error {
	address := r.Tab.State().URL
	if r.Tab.State().Posted && !l.Force {
		return cause.ReloadWouldResend
	}
	if err := r.prepareNavigation(ctx, l.Force, false); err != nil {
		return err
	}
	before := r.mark()
	// A stuck page has been left by now, and must be asked for by its address.
	if before.URL != browser.BlankURL {
		address = ""
	}
	if err := r.load(ctx, wire.TabURL{URL: address, Hard: l.Hard, Resend: r.effect.Has(policy.Destroy)}); err != nil {
		return err
	}
	return r.follow(ctx, before, l.Force, "")
}

func (r *run) prepareNavigation(ctx context.Context, force, withinPage bool) error {
	if !r.Quiet && r.Unusable(r.Tab.State()) == nil {
		if err := r.AttachIfAble(ctx); tab.IsFatal(ctx, err) {
			return err
		}
	}
	if !withinPage {
		if err := r.prepareUnload(ctx, wire.LeaveRequest{Force: force}); err != nil {
			return err
		}
	}
	if r.Stuck.Load() {
		return r.abandonPage(ctx)
	}
	return nil
}
