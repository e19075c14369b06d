package hub

import (
	"cmp"
	"context"
	"os"
	"time"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/config"
	"pillion/bridge/wire"
)

// reconnectGrace is how long after a link broke, or the tray started, a call waits for the browser.
const reconnectGrace = 4 * time.Second

// Surroundings is what can be told about browsers that are not connected.
type Surroundings struct {
	// Running lists the data folders, of those where the host is registered, that a browser has open.
	Running []string
	// Known is false where this system gives no way to tell.
	Known bool
}

// refusal says why the settings keep sessions out of a profile, or nil.
func refusal(settings *config.Settings, id string) error {
	profile := settings.Profile(id)
	switch {
	case profile == nil:
		return unknownBrowser(settings, id)
	case profile.Disabled:
		return wire.Errorf(wire.CodeNoBrowser, "The browser %q is disabled. Ask the person to enable it in Pillion's Settings, or to pick another with `pillion use`.", profile.Name)
	case settings.Lock.On && settings.Lock.Holder != id:
		return wire.Errorf(wire.CodeStandby, "The browser %q is in standby: %q holds the single-connection lock. Only the person can hand it over, with \"Use this profile\" in the toolbar popup or `pillion use %q`.",
			profile.Name, holderName(settings), profile.Name)
	case profile.Paused:
		return wire.Errorf(wire.CodePaused, "The browser %q is paused: the person pressed Cancel on its debugging bar. Ask them to resume Pillion (tray menu, or `pillion resume`).", profile.Name)
	}
	return nil
}

func holderName(settings *config.Settings) string {
	if holder := settings.Profile(settings.Lock.Holder); holder != nil {
		return holder.Name
	}
	return "no profile"
}

// Browser returns the browser that the session works in, or the one named by choice for this call.
// It never falls over to another: the next profile may hold the person's real sign-ins.
func (s *Session) Browser(ctx context.Context, choice string) (*browser.Browser, error) {
	h := s.hub
	var found *browser.Browser
	var err error
	h.await(ctx, reconnectGrace, func() bool {
		h.mu.Lock()
		defer h.mu.Unlock()
		var mayReturn bool
		found, mayReturn, err = s.route(choice)
		return !mayReturn
	})
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return found, err
}

func (s *Session) route(choice string) (found *browser.Browser, mayReturn bool, err error) {
	h, settings := s.hub, s.hub.Settings.Get()
	if notice := s.handedOver; notice != nil {
		s.handedOver = nil
		return nil, false, notice
	}
	justStarted := time.Since(h.started) < reconnectGrace
	wanted := cmp.Or(choice, s.browser, s.asked)
	profile := findProfile(settings, cmp.Or(wanted, h.defaultBrowser(settings)))
	if profile == nil && wanted != "" {
		return nil, justStarted, unknownBrowser(settings, wanted)
	} else if profile == nil {
		return nil, justStarted, h.neverConnected()
	}
	if err := refusal(settings, profile.ID); err != nil {
		return nil, false, err
	}
	link := h.links[profile.ID]
	if !h.online(profile.ID) {
		justLost := link != nil && (link.lost.IsZero() || time.Since(link.lost) < reconnectGrace)
		return nil, justStarted || justLost, h.offline(settings, profile)
	}
	link.lost = time.Time{}
	if s.browser != profile.ID {
		s.browser = profile.ID
		h.Changed()
	}
	return link.Browser, false, nil
}

func (h *Hub) defaultBrowser(settings *config.Settings) string {
	if settings.Lock.On || h.online(settings.Lock.Holder) && refusal(settings, settings.Lock.Holder) == nil {
		return settings.Lock.Holder
	}
	for _, profile := range settings.Profiles {
		if h.online(profile.ID) && !profile.Disabled {
			return profile.ID
		}
	}
	return settings.Lock.Holder
}

func (h *Hub) neverConnected() error {
	folder := h.Dir.Extension()
	load := "open chrome://extensions, turn on Developer mode, press Load unpacked and choose " + folder
	if _, err := os.Stat(folder); err != nil {
		return wire.Errorf(wire.CodeNoBrowser, "Pillion is not set up: the extension is not loaded in any browser. Ask the person to run `pillion install`, then %s.", load)
	}
	switch around := h.Inspect(); {
	case len(around.Running) > 0:
		return wire.Errorf(wire.CodeNoBrowser, "A browser is running, but the Pillion extension is not loaded in it. Ask the person to %s.", load)
	case around.Known:
		return wire.Errorf(wire.CodeNoBrowser, "No browser is running. Ask the person to start theirs and, if it lacks the Pillion extension, to %s.", load)
	}
	return wire.Errorf(wire.CodeNoBrowser, "No browser has connected yet: the Pillion extension is not loaded, or the browser is closed. Ask the person to %s.", load)
}

func (h *Hub) offline(settings *config.Settings, profile *config.Profile) error {
	cause := "is closed, or its Pillion extension is turned off. Ask the person to open it, and to check chrome://extensions"
	if around := h.Inspect(); around.Known && profile.DataDir != "" {
		cause = "is not running. Ask the person to start it"
		for _, dir := range around.Running {
			if dir == profile.DataDir {
				cause = "is running, but that profile is closed or its Pillion extension is not loaded. Ask the person to open the profile and turn Pillion on at chrome://extensions"
			}
		}
	}
	for _, other := range settings.Profiles {
		if settings.Lock.On && h.online(other.ID) && !other.Disabled {
			return wire.Errorf(wire.CodeNoBrowser, "The browser %q holds the lock but is offline: it %s. %q is in standby and never takes over by itself; the person can hand over with `pillion use %q` or \"Use this profile\" in its popup.",
				profile.Name, cause, other.Name, other.Name)
		}
	}
	return wire.Errorf(wire.CodeNoBrowser, "The browser %q is offline: it %s.", profile.Name, cause)
}

// Destination is the id of the profile that the session's next call would go to, if there is one.
func (s *Session) Destination() string {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	settings := s.hub.Settings.Get()
	if profile := findProfile(settings, cmp.Or(s.browser, s.asked, s.hub.defaultBrowser(settings))); profile != nil {
		return profile.ID
	}
	return ""
}

// Reload reloads a browser's extension and waits for it to come back. It would cut off other sessions' calls, so it yields to them.
func (s *Session) Reload(ctx context.Context, b *browser.Browser) error {
	for _, other := range s.hub.State().Sessions {
		if other.ID != s.ID && other.Working && other.Browser == b.Profile().ID {
			return wire.Errorf(wire.CodeRefused, "Another session is at work in this browser, so the extension was not reloaded. Try again in a moment.")
		}
	}
	before := b.Peer()
	if _, err := browser.Call(ctx, b, wire.ReloadExtension, wire.None{}); err != nil {
		return err
	}
	isBack := func() bool { return b.Peer() != nil && b.Peer() != before }
	if s.hub.await(ctx, 10*time.Second, isBack); !isBack() {
		return wire.Errorf(wire.CodeNoBrowser, "The extension did not come back from reloading. Ask the person to turn on Developer mode, and Pillion, at chrome://extensions.")
	}
	return nil
}
