package hub

import (
	"slices"
	"time"

	"pillion/bridge/internal/config"
	"pillion/bridge/wire"
)

const (
	maxPauseMinutes   = 7 * 24 * 60
	maxStoredSessions = 100
)

// Pause stops everything, or one session. It returns once the calls under way have ended.
func (h *Hub) Pause(request wire.PauseRequest) error {
	if request.Session != "" {
		return h.pauseSession(request.Session)
	}
	if request.Minutes < 0 || request.Minutes > maxPauseMinutes {
		return wire.Errorf(wire.CodeBadRequest, "A timed pause lasts from 1 to %d minutes. Leave the time out to pause until you resume.", maxPauseMinutes)
	}
	var until time.Time
	if request.Minutes > 0 {
		until = time.Now().Add(time.Duration(request.Minutes) * time.Minute)
	}
	return h.restrict(func(settings *config.Settings) { settings.Paused, settings.PausedUntil = true, until })
}

// Resume ends the pause of one session. With none named, it ends the general pause, that of every profile, and that of
// every session that is not connected, which a window may not list.
func (h *Hub) Resume(request wire.PauseRequest) error {
	if request.Session != "" {
		return h.resumeSession(request.Session)
	}
	gone := slices.DeleteFunc(slices.Clone(h.Settings.Get().PausedSessions), func(id string) bool {
		session, err := h.Session(id)
		return err == nil && !session.View().Away
	})
	return h.Update(func(settings *config.Settings) error {
		for _, id := range gone {
			settings.PausedSessions = withoutSession(settings.PausedSessions, id)
		}
		settings.Paused, settings.PausedUntil, settings.SetAside = false, time.Time{}, ""
		for i := range settings.Profiles {
			settings.Profiles[i].Paused = false
		}
		return nil
	})
}

// PauseProfile honours Cancel on a profile's debugging bar.
func (h *Hub) PauseProfile(id string) error {
	defer h.Apply()
	return h.Settings.Enforce(func(settings *config.Settings) {
		if profile := settings.Profile(id); profile != nil {
			profile.Paused = true
		}
	})
}

// pauseSession is stored, because a session outlives the tray and must not go back to work when that restarts.
func (h *Hub) pauseSession(id string) error {
	if _, err := h.Session(id); err != nil {
		return err
	}
	err := h.restrict(func(settings *config.Settings) {
		settings.PausedSessions = withSession(settings.PausedSessions, id)
	})
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, tab := range h.tabsOf(id) {
		tab.Detach()
	}
	return err
}

func (h *Hub) resumeSession(id string) error {
	if _, err := h.Session(id); err != nil {
		return err
	}
	return h.Update(func(settings *config.Settings) error {
		settings.PausedSessions = withoutSession(settings.PausedSessions, id)
		return nil
	})
}

// withSession adds an id to a stored list, which keeps only the latest.
func withSession(ids []string, id string) []string {
	ids = append(withoutSession(ids, id), id)
	return ids[max(0, len(ids)-maxStoredSessions):]
}

func withoutSession(ids []string, id string) []string {
	return slices.DeleteFunc(ids, func(other string) bool { return other == id })
}

func pausedError(settings *config.Settings) error {
	until := ""
	if !settings.PausedUntil.IsZero() {
		until = " until " + settings.PausedUntil.Local().Format("15:04")
	}
	if settings.SetAside != "" {
		return wire.Errorf(wire.CodePaused, "Pillion is paused because its settings file was damaged. Ask the person to check Settings and resume it from its tray menu.")
	}
	return wire.Errorf(wire.CodePaused, "Pillion is paused by the person%s. Ask them to resume it from its tray menu.", until)
}
