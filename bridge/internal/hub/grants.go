package hub

import (
	"cmp"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

func (s *Session) grants() (all []wire.Grant) {
	for _, grant := range s.Memory.Grants.All() {
		all = append(all, grant.View())
		all[len(all)-1].Session = s.ID
	}
	return all
}

// Revoke takes back what the person allowed a session. Its next step has to ask again.
func (h *Hub) Revoke(given wire.Grant) error {
	s, err := h.Session(given.Session)
	if err != nil {
		return err
	}
	grant := memory.GrantOf(given)
	if !s.Memory.Grants.Any(func(held memory.Grant) bool { return held == grant }) {
		return wire.Errorf(wire.CodeBadRequest, "That session no longer has that permission.")
	}
	s.Memory.Grants.Remove(grant)
	s.Note(wire.ResultDone, "", "You took back a permission ("+given.Kind+")")
	h.Changed()
	return nil
}

// withdrawGrants makes a tighter rule hold at once: what was allowed under a looser one has to be asked for again.
// It runs under the hub's lock.
func (h *Hub) withdrawGrants(is *policy.Rules) {
	was := cmp.Or(h.rules, is)
	if h.rules = is; was != is {
		for _, session := range h.known() {
			session.Memory.Grants.RemoveAll(func(grant memory.Grant) bool { return tightens(grant, was, is) })
		}
	}
	if !policy.IsStricter(is.OwnTabs, was.OwnTabs) && is.OwnTabs != wire.AccessBlock {
		return
	}
	for _, link := range h.links {
		for _, tab := range link.Tabs() {
			if state := tab.State(); state.Borrowed && !state.Returning() {
				tab.Orphan()
			}
		}
	}
}

// tightens reports whether a change of the rules is stricter about what a grant covers.
func tightens(grant memory.Grant, was, is *policy.Rules) bool {
	switch grant.Kind {
	case memory.SiteGrant:
		pattern, err := policy.ParsePattern(grant.Subject)
		return err != nil || policy.TightensWithin(pattern, was, is)
	case memory.ActionGrant:
		return policy.IsStricter(is.Actions, was.Actions)
	case memory.CardGrant:
		return policy.IsStricter(is.Cards, was.Cards)
	case memory.PaymentGrant:
		return policy.IsStricter(is.Payments, was.Payments)
	case memory.CarryGrant, memory.PlanGrant:
		return policy.IsStricter(is.CrossSite, was.CrossSite)
	case memory.UploadGrant:
		return policy.IsStricter(is.Uploads, was.Uploads)
	case memory.SignInGrant:
		return policy.IsStricter(is.SignIn, was.SignIn)
	case memory.TabGrant:
		return policy.IsStricter(is.OwnTabs, was.OwnTabs)
	}
	return false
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
