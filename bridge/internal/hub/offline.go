package hub

import (
	"os"

	"pillion/bridge/internal/config"
	"pillion/bridge/wire"
)

// Surroundings is what can be told about browsers that are not connected.
type Surroundings struct {
	// Running lists the data folders, of those where the host is registered, that a browser has open.
	Running []string
	// Known is false where this system gives no way to tell.
	Known bool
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
			return wire.Errorf(wire.CodeNoBrowser, "The browser %q holds the lock but is offline: it %s. %q is in standby and never takes over by itself; the person can hand over with \"Use this profile\" in its popup.",
				profile.Name, cause, other.Name)
		}
	}
	return wire.Errorf(wire.CodeNoBrowser, "The browser %q is offline: it %s.", profile.Name, cause)
}
