package hub

import (
	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

// Sign gives an entry the session's id, name and folder.
func (s *Session) Sign(entry wire.HistoryEntry) wire.HistoryEntry {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	entry.Session, entry.Name, entry.Project = s.ID, sessionName(s.view), s.view.Folder
	return entry
}

// Note adds an event to a session's history. Its text must hold nothing of a page, or of what was typed.
func (s *Session) Note(result wire.Result, site, text string) {
	s.hub.History.Add(s.Sign(wire.HistoryEntry{Result: result, Site: site, Text: text}))
}

// Note adds something that the person did to the history of a session, or where there is none, to their own.
func (h *Hub) Note(session, text string) {
	if s, err := h.Session(session); err == nil {
		s.Note(wire.ResultDone, "", text)
	} else {
		h.History.Add(wire.HistoryEntry{Result: wire.ResultDone, Text: text})
	}
}

// NoteClosed adds the closing of a left tab to the history of the session that left it, which may be long gone.
func (h *Hub) NoteClosed(tab wire.ClosedTab) {
	site, isWeb := policy.SiteOf(tab.URL)
	entry := wire.HistoryEntry{Session: tab.Session, Result: wire.ResultDone, Text: "Pillion closed a left tab"}
	if tab.ByPerson {
		entry.Text = "You closed a left tab"
	}
	if isWeb {
		entry.Site, entry.Text = site.String(), entry.Text+" on "+site.String()
	}
	if last, _ := h.History.Entries(wire.HistoryQuery{Session: &tab.Session, Limit: 1}); len(last.Entries) > 0 {
		entry.Name, entry.Project = last.Entries[0].Name, last.Entries[0].Project
	}
	h.History.AddEach(entry)
}

// LogActivity never fails a call: a log that cannot be written is a warning.
func (h *Hub) LogActivity(entry wire.Activity) {
	err := h.activity.Add(entry)
	if h.activityFailed.Swap(err != nil) != (err != nil) {
		h.warnOf("activity_unwritten", "The activity log is missing lines", "Check the free disk space.", err)
	}
}

func (h *Hub) warnOfHistory(err error) {
	h.warnOf("history_unwritten", "The history is missing steps", "Check the free disk space, and the switch in History.", err)
}

// warnOf shows a warning, or with no error, withdraws it.
func (h *Hub) warnOf(code, what, fix string, err error) {
	warning := wire.Warning{Code: code}
	if err != nil {
		warning.Cause, warning.Fix = what+" ("+err.Error()+").", fix
	}
	h.Warn(warning)
}
