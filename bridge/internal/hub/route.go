package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"pillion/bridge/internal/calllog"
	"pillion/bridge/internal/config"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// reconnectGrace is how long after a link broke, or the tray started, a call waits for the browser.
const reconnectGrace = 4 * time.Second

// unavailable says why the settings keep sessions out of a profile, or nil.
func unavailable(settings *config.Settings, id string) error {
	profile := settings.Profile(id)
	switch {
	case profile == nil:
		return unknownBrowser(settings, id)
	case profile.Disabled:
		return wire.Errorf(wire.CodeNoBrowser, "The browser %q is disabled. Ask the person to enable it in Pillion's Settings, or to pick another there.", profile.Name)
	case settings.Lock.On && settings.Lock.Holder != id:
		return wire.Errorf(wire.CodeStandby, "The browser %q is in standby: %q holds the single-connection lock. Only the person can hand it over, with \"Use this profile\" in the toolbar popup.",
			profile.Name, holderName(settings))
	case profile.Paused:
		return wire.Errorf(wire.CodePaused, "The browser %q is paused: the person pressed Cancel on its debugging bar. Ask them to resume Pillion from its tray menu.", profile.Name)
	}
	return nil
}

func holderName(settings *config.Settings) string {
	if holder := settings.Profile(settings.Lock.Holder); holder != nil {
		return holder.Name
	}
	return "no profile"
}

func lockMoved(settings *config.Settings, from string) string {
	return fmt.Sprintf("The person handed the connection over from %q to %q, so your earlier tabs are out of reach.", settings.Profile(from).Name, holderName(settings))
}

// Browser returns the browser that the session works in, or the one that choice names for this call alone.
// It never falls over to another: the next profile may hold the person's real sign-ins.
func (c *Call) Browser(ctx context.Context, choice string) (found *browser.Browser, err error) {
	defer calllog.Stage(ctx, "route")()
	routed := func() bool {
		c.hub.mu.Lock()
		defer c.hub.mu.Unlock()
		// A stopped call must not use up the notice that the lock has moved.
		if err = context.Cause(ctx); err != nil {
			return true
		}
		var mayReturn bool
		found, mayReturn, err = c.route(choice)
		return !mayReturn
	}
	// A reload has a timeout of its own.
	for waits := true; waits; waits = errors.Is(err, errReloading) {
		c.hub.await(ctx, reconnectGrace, routed)
	}
	return found, cmp.Or(context.Cause(ctx), err)
}

// BrowserOf is Browser for a call that names a tab but no browser. The session's tab may be in another than its own.
func (c *Call) BrowserOf(ctx context.Context, tab int) (*browser.Browser, error) {
	return c.Browser(ctx, c.otherBrowserWith(tab))
}

func (c *Call) otherBrowserWith(id int) (choice string) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	settings := c.hub.Settings.Get()
	for _, tab := range c.hub.tabsOf(c.Session.ID) {
		switch profile := tab.Browser.Profile().ID; {
		case tab.ID != id:
		case profile == c.Session.bound:
			return ""
		case !settings.Lock.On && unavailable(settings, profile) == nil:
			choice = profile
		}
	}
	return choice
}

// Select makes a browser the session's own.
func (c *Call) Select(ctx context.Context, choice string) (*config.Profile, error) {
	b, err := c.Browser(ctx, choice)
	if err != nil {
		return nil, err
	}
	defer c.hub.Changed()
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	settings, id := c.hub.Settings.Get(), b.Profile().ID
	if err := unavailable(settings, id); err != nil {
		return nil, err
	}
	c.Session.bound = id
	return settings.Profile(id), nil
}

func (c *Call) route(choice string) (found *browser.Browser, mayReturn bool, err error) {
	h, s, settings := c.hub, c.Session, c.hub.Settings.Get()
	if choice == "" && c.followsLock(settings) {
		notice := wire.Errorf(wire.CodeStandby, "%s Your next call will use %q, which may be signed in to other accounts.", lockMoved(settings, s.bound), holderName(settings))
		s.bound = settings.Lock.Holder
		h.Changed()
		return nil, false, notice
	}
	justStarted := time.Since(h.started) < reconnectGrace
	wanted := cmp.Or(choice, s.bound, c.Hello.Browser)
	profile := findProfile(settings, cmp.Or(wanted, h.defaultBrowser(settings)))
	if profile == nil && wanted != "" {
		return nil, justStarted, unknownBrowser(settings, wanted)
	} else if profile == nil {
		return nil, justStarted, h.neverConnected()
	}
	if err := unavailable(settings, profile.ID); err != nil {
		return nil, false, err
	}
	link := h.links[profile.ID]
	if link != nil && link.reloads > 0 {
		return nil, true, errReloading
	}
	if !h.online(profile.ID) {
		justLost := link != nil && (link.lost.IsZero() || time.Since(link.lost) < reconnectGrace)
		return nil, justStarted || justLost, h.offline(settings, profile)
	}
	if warning, found := h.buildWarning(*profile); found {
		return nil, false, wire.Errorf(wire.CodeNoBrowser, "%s Tell the person: %s", warning.Cause, warning.Fix)
	}
	link.lost, c.browser = time.Time{}, profile.ID
	if choice == "" && s.bound != profile.ID {
		s.bound = profile.ID
		h.Changed()
	}
	return link.Browser, false, nil
}

// followsLock reports whether the session has yet to be told that the lock has left its browser.
// A session that named its browser stays with it.
func (c *Connection) followsLock(settings *config.Settings) bool {
	return c.Hello.Browser == "" && wire.CodeOf(unavailable(settings, c.Session.bound)) == wire.CodeStandby
}

func (h *Hub) defaultBrowser(settings *config.Settings) string {
	if settings.Lock.On || h.online(settings.Lock.Holder) && unavailable(settings, settings.Lock.Holder) == nil {
		return settings.Lock.Holder
	}
	for _, profile := range settings.Profiles {
		if h.online(profile.ID) && !profile.Disabled {
			return profile.ID
		}
	}
	return settings.Lock.Holder
}

// Destination is the id of the profile that the session's next call would work in, if there is one.
func (c *Call) Destination() string {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	settings := c.hub.Settings.Get()
	if c.followsLock(settings) {
		return settings.Lock.Holder
	}
	if profile := findProfile(settings, cmp.Or(c.Session.bound, c.Hello.Browser, c.hub.defaultBrowser(settings))); profile != nil {
		return profile.ID
	}
	return ""
}
