package hub

import (
	"time"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/config"
	"pillion/bridge/wire"
)

const maxPauseMinutes = 7 * 24 * 60

// Pause stops everything, or one session.
func (h *Hub) Pause(request wire.PauseRequest) error {
	if request.Session != "" {
		return h.pauseSession(request.Session, true)
	}
	if request.Minutes < 0 || request.Minutes > maxPauseMinutes {
		return wire.Errorf(wire.CodeBadRequest, "A timed pause lasts from 1 to %d minutes. Leave the time out to pause until you resume.", maxPauseMinutes)
	}
	defer h.Apply()
	return h.Settings.Enforce(func(settings *config.Settings) {
		settings.Paused, settings.PausedUntil = true, time.Time{}
		if request.Minutes > 0 {
			settings.PausedUntil = time.Now().Add(time.Duration(request.Minutes) * time.Minute)
		}
	})
}

// Resume ends the pause of one session, or the general pause and that of every profile.
func (h *Hub) Resume(request wire.PauseRequest) error {
	if request.Session != "" {
		return h.pauseSession(request.Session, false)
	}
	return h.Update(func(settings *config.Settings) error {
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

func (h *Hub) pauseSession(id string, paused bool) error {
	session, err := h.Session(id)
	if err != nil {
		return err
	}
	h.mu.Lock()
	session.paused = paused
	h.mu.Unlock()
	h.Apply()
	if paused {
		for _, tab := range h.tabsOf(id) {
			browser.Notify(tab.Browser, wire.DisarmTab, wire.TabID{Tab: tab.ID})
		}
	}
	return nil
}

func pausedError(settings *config.Settings) error {
	until := ""
	if !settings.PausedUntil.IsZero() {
		until = " until " + settings.PausedUntil.Local().Format("15:04")
	}
	if settings.SetAside != "" {
		return wire.Errorf(wire.CodePaused, "Pillion is paused because its settings file was damaged. Ask the person to check Settings and resume it (tray menu, or `pillion resume`).")
	}
	return wire.Errorf(wire.CodePaused, "Pillion is paused by the person%s. Ask them to resume it (tray menu, or `pillion resume`).", until)
}
