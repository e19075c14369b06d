package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"pillion/bridge/internal/config"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
	"pillion/extension"
)

// Only an extension of the tray's own build serves calls. One of any other build is asked to do two things: to join, with
// its id, run, build and tabs, and to reload. So wire.Join and wire.ReloadExtension must stay as every release has them.

const (
	reloadTimeout = 10 * time.Second
	// restartIdleTime outlasts a model's pause between two calls: a restart forgets the logs and refs that it holds.
	restartIdleTime = 2 * time.Minute
)

// These errors, like the others of a reload, tell the person what to do. Restarting the browser would not help:
// Chromium then reads the new manifest, but runs the worker that it has cached.
var (
	errCannotReload = errors.New("At chrome://extensions, turn on Developer mode and press Reload on Pillion. If it came from a store, update it there.")
	errNoAnswer     = errors.New("At chrome://extensions, press Reload on Pillion: it does not answer.")
	errNotBack      = errors.New("At chrome://extensions, turn on Developer mode and Pillion: it did not come back from reloading.")
)

var errReloading = wire.Errorf(wire.CodeNoBrowser, "The Pillion extension is reloading. Try again in a moment.")

// checkBuild begins to upgrade the worker that has just joined, if it needs that. It runs under the hub's lock.
func (h *Hub) checkBuild(l *link) {
	joining, lost := l.Profile(), l.Lost()
	// A worker injects its scripts from the folder, so the folder counts too.
	folderIsOwn := h.folderIsOwn()
	if joining.Build == extension.Build() && folderIsOwn {
		l.mismatch, l.reloadedFrom = nil, ""
		return
	}
	loadedElsewhere := folderIsOwn && l.reloadedFrom == joining.Build
	l.mismatch = errNoAnswer // Until the upgrade finds a better reason.
	l.reloads++
	go func() {
		defer h.endReload(l)
		err := h.refreshFolder()
		if err == nil && loadedElsewhere {
			err = fmt.Errorf("At chrome://extensions, remove this copy of the extension (version %.20q), choose Load unpacked, and pick %s. A copy from a store works only with Pillion of the same version.", joining.Version, h.Dir.Extension())
		} else if err == nil {
			err = h.reload(context.Background(), l)
		}
		slog.Info("upgrading an extension", "from", joining.Build, "to", extension.Build(), "done", err == nil)
		h.mu.Lock()
		defer h.mu.Unlock()
		if err != nil && l.Lost() == lost { // Another worker may have joined since.
			l.mismatch = err
		}
	}()
}

func (h *Hub) folderIsOwn() bool {
	build := h.Dir.ExtensionBuild()
	return build == "" || build == extension.Build()
}

func (h *Hub) refreshFolder() error {
	if h.RefreshExtension != nil {
		if err := h.RefreshExtension(); err != nil {
			return fmt.Errorf("Fix this, then press Reload on Pillion at chrome://extensions: %w.", err)
		}
	}
	if !h.folderIsOwn() {
		return fmt.Errorf("Quit Pillion and open the newer version that wrote %s. To keep version %s, delete that folder first.", h.Dir.Extension(), wire.Version)
	}
	return nil
}

func (h *Hub) survivesReload(l *link) bool {
	profile := h.Settings.Get().Profile(l.Profile().ID)
	return h.SurvivesReload == nil || profile != nil && h.SurvivesReload(profile.DataDir)
}

// reload has an extension load its folder again, and waits until it is back. Its worker carries the tabs across.
func (h *Hub) reload(ctx context.Context, l *link) error {
	if !h.survivesReload(l) {
		return errCannotReload
	}
	h.mu.Lock()
	before := l.Lost()
	l.reloadedFrom = l.Profile().Build
	h.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, reloadTimeout)
	defer cancel()
	if l.Reload(ctx) != nil {
		return errNoAnswer
	}
	isBack := func() bool { return l.Online() && l.Lost() != before }
	if h.await(ctx, reloadTimeout, isBack); !isBack() {
		return errNotBack
	}
	return nil
}

func (h *Hub) endReload(l *link) {
	h.mu.Lock()
	defer h.mu.Unlock()
	l.reloads--
	h.Changed()
}

// Reload reloads a browser's extension for a session. That would cut off other sessions' calls, so it yields to them.
func (c *Call) Reload(ctx context.Context, b *browser.Browser) error {
	h, id := c.hub, b.Profile().ID
	h.mu.Lock()
	l := h.links[id]
	l.reloads++ // This comes first, so that another call is either seen below or waits.
	h.mu.Unlock()
	defer h.endReload(l)
	if h.anyCall(func(other *Call) bool { return other.Session != c.Session && other.browser == id }) {
		return wire.Errorf(wire.CodeRefused, "Another session is at work in this browser, so the extension was not reloaded. Try again in a moment.")
	}
	err := h.refreshFolder()
	if err == nil {
		err = h.reload(ctx, l)
	}
	if err != nil {
		return cmp.Or(context.Cause(ctx), wire.Errorf(wire.CodeNoBrowser, "Pillion could not reload the extension. Tell the person: %v", err))
	}
	return nil
}

// buildWarning says why a connected browser cannot serve. It runs under the hub's lock.
func (h *Hub) buildWarning(profile config.Profile) (_ wire.Warning, found bool) {
	l := h.links[profile.ID]
	if l == nil || l.mismatch == nil || l.reloads > 0 || !l.Online() || profile.Disabled {
		return wire.Warning{}, false
	}
	cause := fmt.Sprintf("The extension in %q does not match Pillion %s, so agents cannot use that browser.", profile.Name, wire.Version)
	return wire.Warning{Code: wire.WarningExtensionBuild, Cause: cause, Fix: l.mismatch.Error()}, true
}

// AwaitRestart waits until the tray can restart as another build: the sessions are idle, and each browser that it
// serves could reload its extension. It returns false if ctx ends.
func (h *Hub) AwaitRestart(ctx context.Context) bool {
	for ctx.Err() == nil {
		changed := h.NextChange()
		wait := h.restartDelay()
		if wait <= 0 {
			return true
		}
		select {
		case <-changed:
			time.Sleep(100 * time.Millisecond) // A busy session must not pay for this watch.
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return false
}

// restartDelay is how long to wait before asking again, or 0 if the tray can restart now.
func (h *Hub) restartDelay() time.Duration {
	var served []*link
	var lastCall time.Time
	h.mu.Lock()
	for _, l := range h.links {
		if l.Online() && l.mismatch == nil {
			served = append(served, l)
		}
	}
	isBusy := len(h.handOvers()) > 0 || slices.ContainsFunc(h.requests, func(r *request) bool { return !isNotice(r) })
	for _, session := range h.sessions {
		isBusy = isBusy || len(session.calls) > 0
		if session.lastEnd.After(lastCall) {
			lastCall = session.lastEnd
		}
	}
	h.mu.Unlock()
	switch wait := time.Until(lastCall.Add(restartIdleTime)); {
	case isBusy:
		return restartIdleTime
	case served == nil:
		return 0
	case wait > 0:
		return wait
	case slices.ContainsFunc(served, func(l *link) bool { return !h.survivesReload(l) }):
		return restartIdleTime
	}
	return 0
}
