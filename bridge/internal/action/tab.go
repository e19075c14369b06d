package action

import (
	"context"
	"encoding/json"
	"math"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Resize gives the tab a viewport of its own.
type Resize struct{ Size wire.Size }

func (Resize) declare(*Driver) declaration {
	return declaration{verb: outcome.Resize, effect: policy.View}
}

func (z Resize) take(ctx context.Context, r *run, _ spot) error {
	if r.start.Shared {
		return wire.Errorf(wire.CodeRefused, "Tab %d is the person's own, so its size was left alone. Open the page in a tab of yours to resize it.", r.Tab.ID)
	}
	results, err := r.send(ctx, command("Page.getLayoutMetrics", nil))
	var page layout
	if err == nil {
		err = json.Unmarshal(results[0], &page)
	}
	if err != nil {
		return needsDebugger(err, "Resizing")
	}
	// The override is in device-independent pixels, which the page's zoom then divides.
	zoom := page.CSSVisualViewport.Zoom
	size := wire.Size{Width: int(math.Round(float64(z.Size.Width) * zoom)), Height: int(math.Round(float64(z.Size.Height) * zoom))}
	if emulation := r.overrides().Emulation; emulation.Device != "" {
		_, err = give(ctx, r, asInput, wire.SetEmulation, wire.TabEmulation{Tab: r.Tab.ID, Emulation: emulation, Viewport: &size, Lease: r.lease.Carried()})
	} else {
		err = r.giveCommands(ctx, command("Emulation.setDeviceMetricsOverride", fields{"width": size.Width, "height": size.Height, "deviceScaleFactor": 0, "mobile": false}))
	}
	if err != nil {
		return err
	}
	browser.Tell(r.lease, wire.NoteTab, wire.TabNote{Tab: r.Tab.ID, Viewport: &size})
	r.out.Size, r.out.Wanted = z.Size, z.Size
	return r.measureViewport(ctx)
}

// measureViewport asks the page for its size once it has been laid out anew. An empty tab cannot say.
func (r *run) measureViewport(ctx context.Context) error {
	r.notes.Shrink = 0
	if _, _, err := look(ctx, r.Driver, wire.PageFrame, wire.None{}); wire.CodeOf(err) == wire.CodeNoAccess {
		return nil
	}
	info, _, err := look(ctx, r.Driver, wire.PageDescribe, wire.None{})
	r.out.Size = info.Viewport
	return err
}

// Close closes the tab, or gives a shared one back.
type Close struct{ Force bool }

func (c Close) declare(d *Driver) declaration {
	// Not every page reports its unsaved work, and what an adopted tab holds is somebody else's.
	if state := d.Tab.State(); !state.Shared && (c.Force || d.notes.Adopted && state.Keep) {
		return declaration{verb: outcome.Close, effect: policy.Destroy, action: "close a tab that may hold unsaved work"}
	}
	return declaration{verb: outcome.Close, effect: policy.Manage}
}

func (c Close) take(ctx context.Context, r *run, _ spot) error {
	if r.out.GivenBack = r.start.Shared; !r.out.GivenBack {
		if err := r.prepareUnload(ctx, wire.LeaveRequest{Force: c.Force}); err != nil {
			return err
		}
	}
	_, err := give(ctx, r, sending{limit: closeLimit, grace: browser.StopGrace, regardless: true}, wire.CloseTab, wire.TabID{Tab: r.Tab.ID})
	r.out.Partial = r.out.Partial && err != nil
	return err
}

// closeLimit outlasts the browser's own wait for a stuck page.
const closeLimit = time.Minute

// Show raises the tab and its window.
type Show struct{}

func (Show) declare(*Driver) declaration {
	return declaration{verb: outcome.Show, effect: policy.Manage}
}

func (Show) take(ctx context.Context, r *run, _ spot) error {
	_, err := give(ctx, r, regardless, wire.ShowTab, wire.TabID{Tab: r.Tab.ID})
	return err
}
