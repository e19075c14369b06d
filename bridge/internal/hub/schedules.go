package hub

import (
	"cmp"
	"fmt"
	"slices"

	"pillion/bridge/wire"
)

func isNotice(r *request) bool { return r.Kind == wire.RequestNotice }

// Tell puts a notice on the surfaces until the person dismisses it, in place of any about the same subject.
// One with no title only withdraws that.
func (h *Hub) Tell(subject, title, detail string) {
	h.mu.Lock()
	for _, old := range slices.Clone(h.requests) {
		if isNotice(old) && old.Session == subject {
			h.withdraw(old)
		}
	}
	h.mu.Unlock()
	if title != "" {
		notice := wire.Request{Kind: wire.RequestNotice, Session: subject, Title: title, Detail: detail, Choices: []wire.Choice{{ID: "dismiss", Label: "Dismiss"}}}
		h.show(h.open(Question{Request: notice}), 0)
	}
}

// UsualBrowser is the id of the profile that a new session would work in, if there is one.
func (h *Hub) UsualBrowser() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.defaultBrowser(h.Settings.Get())
}

// WhyNotNow says what keeps work from beginning in a profile, or is empty. IsUsual means that the person knows.
func (h *Hub) WhyNotNow(id string) (why string, isUsual bool) {
	h.Refresh()
	h.mu.Lock()
	defer h.mu.Unlock()
	settings := h.Settings.Get()
	id = cmp.Or(id, h.defaultBrowser(settings))
	switch profile := settings.Profile(id); {
	case settings.IsPaused(), profile != nil && profile.Paused:
		return "Pillion is paused", true
	case id == "":
		return "no browser has connected", true
	case profile == nil:
		return "its browser has been forgotten. Save the schedule again to have it use another", false
	case profile.Disabled:
		return profile.Name + " is disabled", false
	case unavailable(settings, id) != nil:
		return fmt.Sprintf("%s is in standby. Hand it the lock, or save the schedule again to have it use %s", profile.Name, holderName(settings)), false
	case !h.online(id), h.links[id].reloads > 0:
		return profile.Name + " is closed", true
	case h.links[id].mismatch != nil:
		return "the extension in " + profile.Name + " is out of date", true
	}
	return "", false
}
