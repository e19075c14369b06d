package hub

import (
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

func (s *Session) grants() (all []wire.Grant) {
	for _, grant := range s.Memory.Grants.All() {
		all = append(all, wire.Grant{Session: s.ID, Kind: string(grant.Kind), Subject: grant.Subject, Text: grant.String()})
	}
	return all
}

// Revoke takes back what the person allowed a session. Its next step has to ask again.
func (h *Hub) Revoke(given wire.Grant) error {
	s, err := h.Session(given.Session)
	if err != nil {
		return err
	}
	grant := memory.Grant{Kind: memory.GrantKind(given.Kind), Subject: given.Subject}
	if !s.Memory.Grants.Any(func(held memory.Grant) bool { return held == grant }) {
		return wire.Errorf(wire.CodeBadRequest, "That session no longer has that permission.")
	}
	s.Memory.Grants.Remove(grant)
	s.Note(wire.ResultDone, "", "You took back a permission ("+given.Kind+")")
	h.Changed()
	return nil
}

// NoteSharing remembers that the person took a tab back, so that no rule hands it out again.
func (h *Hub) NoteSharing(b *browser.Browser, sharing wire.Sharing) {
	b.Withhold(sharing.Tab, !sharing.On)
	if tab := b.Tab(sharing.Tab); tab != nil {
		state := tab.State()
		if s, err := h.Session(state.Session); err == nil {
			site, _ := policy.SiteOf(state.URL)
			s.Note(wire.ResultDone, site.String(), map[bool]string{true: "You shared", false: "You stopped sharing"}[sharing.On]+" your tab on "+site.String())
		}
	}
}
