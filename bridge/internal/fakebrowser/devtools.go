package fakebrowser

import (
	"cmp"
	"context"

	"pillion/bridge/wire"
)

func (w *Worker) handleDevTools(routes wire.Routes) {
	override := func(ctx context.Context, r request, kind string, change func(*wire.Overrides)) (wire.None, error) {
		return serve(ctx, w, r, func(t *tab) (wire.None, error) {
			overrides := *cmp.Or(t.Overrides, new(wire.Overrides))
			change(&overrides)
			t.Overrides, t.Attached = &overrides, true
			w.land(t, kind, "")
			tell(w, wire.TabChanged, t.Tab)
			return wire.None{}, nil
		})
	}
	wire.SetEmulation.Handle(routes, func(ctx context.Context, p wire.TabEmulation) (wire.None, error) {
		return override(ctx, request{string(wire.SetEmulation), p.Tab, p.Lease}, "emulate", func(o *wire.Overrides) { o.Emulation = p.Emulation })
	})
	wire.SetMocks.Handle(routes, func(ctx context.Context, p wire.TabMocks) (wire.None, error) {
		kind := "mock"
		if p.Answer == nil {
			kind = "unmock"
		}
		return override(ctx, request{string(wire.SetMocks), p.Tab, p.Lease}, kind, func(o *wire.Overrides) { o.Mocks = p.Mocks })
	})
	wire.LoadAxe.Handle(routes, func(context.Context, wire.TabElement) (wire.None, error) { return wire.None{}, nil })
	wire.ReadStyles.Handle(routes, func(context.Context, wire.TabElement) (wire.Styles, error) {
		return wire.Styles{Rules: []wire.StyleRule{{Selector: PageText, Declarations: []wire.Declaration{{Name: "top", Value: "0"}}}}}, nil
	})
	wire.ReadCookies.Handle(routes, func(context.Context, wire.TabURL) (wire.Jar, error) {
		return wire.Jar{Cookies: []wire.Cookie{{Name: PageText}}}, nil
	})
}
