package action

import (
	"context"
	"math"
	"time"

	"pillion/bridge/internal/capture"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Resize gives the tab a viewport of its own.
type Resize struct{ Size wire.Size }

func (Resize) declare(*Driver) declaration {
	return declaration{verb: "resize", effect: policy.View}
}

func (z Resize) take(ctx context.Context, r *run, _ spot) error {
	if err := r.checkOverridable(); err != nil {
		return err
	}
	// The override is in device-independent pixels, which the page's zoom then divides.
	zoom, err := capture.Zoom(ctx, r.View, "Resizing")
	if err != nil {
		return err
	}
	size := wire.Size{Width: int(math.Round(float64(z.Size.Width) * zoom)), Height: int(math.Round(float64(z.Size.Height) * zoom))}
	if emulation := r.Overrides().Emulation; emulation.Device != "" {
		_, err = sendInput(ctx, r, asInput, wire.SetEmulation, wire.TabEmulation{Tab: r.Tab.ID, Emulation: emulation, Viewport: &size, Lease: r.Lease.Carried()})
	} else {
		err = r.sendCommands(ctx, tab.Command("Emulation.setDeviceMetricsOverride", tab.Fields{"width": size.Width, "height": size.Height, "deviceScaleFactor": 0, "mobile": false}))
	}
	if err != nil {
		return err
	}
	browser.Notify(r.Lease, wire.NoteTab, wire.TabNote{Tab: r.Tab.ID, Viewport: &size})
	r.out.Size, r.out.Wanted = z.Size, z.Size
	return r.measureViewport(ctx)
}

// measureViewport asks the page for its size once it has been laid out anew. An empty tab cannot say.
func (r *run) measureViewport(ctx context.Context) error {
	r.Notes.Shrink = 0
	if _, _, err := tab.CallTop(ctx, r.View, wire.PageFrame, wire.None{}); wire.CodeOf(err) == wire.CodeNoAccess {
		return nil
	}
	info, _, err := tab.CallTop(ctx, r.View, wire.PageDescribe, wire.None{})
	r.out.Size = info.Viewport
	return err
}

// Close closes the tab, or gives a shared one back.
type Close struct{ Force bool }

func (c Close) declare(d *Driver) declaration {
	// Not every page reports its unsaved work, and what an adopted tab holds is somebody else's.
	if state := d.Tab.State(); !state.Shared && (c.Force || d.Notes.Adopted && state.Keep) {
		return declaration{verb: "close", effect: policy.Destroy, action: "close a tab that may hold unsaved work"}
	}
	return declaration{verb: "close", effect: policy.Manage}
}

func (c Close) take(ctx context.Context, r *run, _ spot) error {
	if r.out.GivenBack = r.Shared; !r.out.GivenBack {
		if err := r.prepareUnload(ctx, wire.LeaveRequest{Force: c.Force}); err != nil {
			return err
		}
	}
	_, err := sendInput(ctx, r, tab.Options{Timeout: closeLimit, Grace: browser.StopGrace, IgnoreDialog: true}, wire.CloseTab, wire.TabID{Tab: r.Tab.ID})
	r.out.Partial = r.out.Partial && err != nil
	return err
}

// closeLimit outlasts the browser's own wait for a stuck page.
const closeLimit = time.Minute

// Show raises the tab and its window.
type Show struct{}

func (Show) declare(*Driver) declaration {
	return declaration{verb: "show", effect: policy.Manage}
}

func (Show) take(ctx context.Context, r *run, _ spot) error {
	if err := r.Guard.CheckAttended("to be shown a tab"); err != nil {
		return err
	}
	_, err := sendInput(ctx, r, ignoreDialog, wire.ShowTab, wire.TabID{Tab: r.Tab.ID})
	return err
}
