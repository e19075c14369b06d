package hub

import (
	"context"
	"time"

	"pillion/bridge/internal/config"
	"pillion/bridge/wire"
)

const (
	damagedWarning = "settings_damaged"
	// refreshEvery is how often an idle tray looks for an edit of the settings file. Each call looks too.
	refreshEvery = 2 * time.Second
)

// FollowSettings puts edits of the settings file into force, until ctx ends.
func (h *Hub) FollowSettings(ctx context.Context) {
	tick := time.NewTicker(refreshEvery)
	defer tick.Stop()
	for {
		select {
		case <-tick.C:
			h.Refresh()
		case <-ctx.Done():
			return
		}
	}
}

// Refresh puts an edit of the settings file into force, if there has been one.
func (h *Hub) Refresh() {
	if !h.Settings.Refresh() {
		return
	}
	h.Apply()
	for _, b := range h.Browsers() {
		// A profile that was edited out joins again, as a new one.
		if h.Settings.Get().Profile(b.Profile().ID) == nil {
			b.Disconnect()
		}
	}
}

// settingsWarnings follow from the store's state, so each goes when its cause does.
func (h *Hub) settingsWarnings(settings *config.Settings) (warnings []wire.Warning) {
	if settings.SetAside != "" {
		warnings = append(warnings, wire.Warning{
			Code:  damagedWarning,
			Cause: "The settings file was damaged, so Pillion started paused, with its defaults. The old file is at " + settings.SetAside + ".",
			Fix:   "Check your settings, then resume.",
		})
	}
	if problems := h.Settings.Problems(); problems.Invalid != nil {
		warnings = append(warnings, wire.Warning{
			Code:  "settings_invalid",
			Cause: "An edit of the settings file was not applied. The earlier settings still hold, and no change can be saved.",
			Fix:   problems.Invalid.Error() + ".",
		})
	} else if problems.Unsaved != nil {
		warnings = append(warnings, wire.Warning{
			Code:  "settings_unsaved",
			Cause: "A change to the settings holds, but will be lost when Pillion restarts.",
			Fix:   "Pillion " + problems.Unsaved.Error() + ".",
		})
	}
	return warnings
}
