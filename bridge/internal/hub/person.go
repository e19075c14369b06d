package hub

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"pillion/bridge/internal/config"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
	"pillion/internal/files"
)

// personTimeout is how long the person waits for the browser, after a press in one of the surfaces.
const personTimeout = 5 * time.Second

var (
	errEnded = wire.Errorf(wire.CodeRefused, "The person ended this session, so it can no longer use the browser. If they want you to go on, they can restart their MCP client with a new conversation.")
	errSlow  = wire.Errorf(wire.CodeTimeout, "The browser did not answer in time. Try again.")

	marks = []wire.Mark{wire.MarkClientSeen, wire.MarkTestPassed, wire.MarkSetupFinished, wire.MarkRecommendationDismissed}
)

// SetMark remembers that something has happened, or forgets it.
func (h *Hub) SetMark(choice wire.MarkChoice) error {
	mark := choice.Mark
	if !slices.Contains(marks, mark) {
		return wire.Errorf(wire.CodeBadRequest, "There is no mark %.40q. Choose one of %v.", mark, marks)
	}
	return h.Update(func(settings *config.Settings) error {
		if choice.Undo {
			settings.Marks = slices.DeleteFunc(settings.Marks, func(other wire.Mark) bool { return other == mark })
		} else if !slices.Contains(settings.Marks, mark) {
			settings.Marks = append(settings.Marks, mark)
		}
		return nil
	})
}

// End stops a session for good. Its link stays open, so that its calls are told why.
func (h *Hub) End(id string) error {
	session, err := h.Session(id)
	if err != nil {
		return err
	}
	session.Note(wire.ResultDone, "", "You ended this session")
	err = h.restrict(func(settings *config.Settings) {
		settings.Ended = withSession(settings.Ended, id)
	})
	h.mu.Lock()
	h.leave(session)
	h.mu.Unlock()
	session.Memory.Grants.RemoveAll(func(memory.Grant) bool { return true })
	return err
}

// Forget drops a profile that has gone. If it connects again, it is a new one.
func (h *Hub) Forget(choice string) error {
	if _, err := h.connected(choice); err == nil {
		return wire.Errorf(wire.CodeBadRequest, "That profile is connected. Close it, or remove the extension from it, first.")
	}
	return h.updateProfile(choice, func(settings *config.Settings, profile *config.Profile) error {
		id := profile.ID
		if settings.Lock.Holder == id {
			return wire.Errorf(wire.CodeBadRequest, "%s holds the lock. Hand it to another profile first.", profile.Name)
		}
		settings.Profiles = slices.DeleteFunc(settings.Profiles, func(p config.Profile) bool { return p.ID == id })
		return nil
	})
}

// isDedicated reports whether a data folder is that of a Pillion profile.
func (h *Hub) isDedicated(dataDir string) bool {
	if filepath.Base(filepath.Dir(dataDir)) != filepath.Base(h.Dir.Profiles()) {
		return false
	}
	profiles, err := files.Resolve(h.Dir.Profiles())
	return err == nil && filepath.Dir(dataDir) == profiles
}

// connected finds a browser that is online, by id or name; with no choice, the one that new sessions get.
func (h *Hub) connected(choice string) (*browser.Browser, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	settings := h.Settings.Get()
	profile := findProfile(settings, cmp.Or(choice, h.defaultBrowser(settings)))
	switch {
	case profile == nil && choice != "":
		return nil, unknownBrowser(settings, choice)
	case profile == nil:
		return nil, wire.Errorf(wire.CodeNoBrowser, "No browser has connected yet. Load the extension in one first.")
	case !h.online(profile.ID):
		return nil, wire.Errorf(wire.CodeNoBrowser, "%s is offline. Open it first.", profile.Name)
	}
	return h.links[profile.ID].Browser, nil
}

// Relay passes a request of one of the person's surfaces on to a browser.
func Relay[P, R any](ctx context.Context, h *Hub, choice string, method wire.Method[P, R], params P) (result R, err error) {
	b, err := h.connected(choice)
	if err != nil {
		return result, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, personTimeout, errSlow)
	defer cancel()
	return browser.AskForPerson(ctx, b, method, params)
}

// Thumbnail pictures the tab that a session used last.
func (h *Hub) Thumbnail(ctx context.Context, choice wire.SessionChoice) (wire.Thumbnail, error) {
	session, err := h.Session(choice.Session)
	if err != nil {
		return wire.Thumbnail{}, err
	}
	b := h.Browser(session.Bound())
	if b == nil || !b.Online() {
		return wire.Thumbnail{Absent: "No tabs"}, nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, personTimeout, errSlow)
	defer cancel()
	return b.Thumbnail(ctx, choice)
}

// OfferShare checks that a session can work in a tab of this profile. One that has no browser yet gets this one.
func (h *Hub) OfferShare(profileID, sessionID string) error {
	session, err := h.Session(sessionID)
	if err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	settings := h.Settings.Get()
	if code := wire.CodeOf(unavailable(settings, profileID)); code != "" && code != wire.CodePaused {
		return wire.Errorf(code, "No session works in this profile now. Choose \"Use this profile\" first.")
	}
	other := findProfile(settings, cmp.Or(session.bound, session.conn.Hello.Browser))
	if other != nil && other.ID != profileID && !session.conn.followsLock(settings) {
		return wire.Errorf(wire.CodeBadRequest, "That session works in %s. Share a tab there, or ask it to switch browsers.", other.Name)
	}
	if other == nil {
		session.bound = profileID
	}
	return nil
}

// Unshare takes a tab of the person's back from its session.
func (h *Hub) Unshare(ctx context.Context, choice wire.TabChoice) error {
	b, err := h.connected(choice.Browser)
	if err != nil {
		return err
	}
	tab := b.Tab(choice.Tab)
	if tab == nil || !tab.State().Shared {
		return wire.Errorf(wire.CodeNoTab, "That tab is not shared: it was closed, or taken back already.")
	}
	ctx, cancel := context.WithTimeoutCause(ctx, personTimeout, errSlow)
	defer cancel()
	h.NoteSharing(b, wire.Sharing{Tab: tab.ID})
	return tab.GiveBack(ctx)
}
