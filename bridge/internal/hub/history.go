package hub

import (
	"pillion/bridge/history"
	"pillion/bridge/wire"
)

// Record adds to a session's history. The entry is composed later, and given the session's name.
func (s *Session) Record(draft history.Draft) { s.hub.History.Add(s.sign(draft)) }

// BeginSteps has standIn recorded if the tray dies before end is called.
func (s *Session) BeginSteps(standIn history.Draft) (end func()) {
	return s.hub.History.Begin(s.sign(standIn))
}

func (s *Session) sign(draft history.Draft) history.Draft {
	s.hub.mu.Lock()
	name, project := sessionName(s.view), s.view.Folder
	s.hub.mu.Unlock()
	compose := draft.Compose
	draft.Session, draft.Compose = s.ID, func(step int) wire.HistoryEntry {
		entry := compose(step)
		entry.Name, entry.Project = name, project
		return entry
	}
	return draft
}

// Note adds an event to a session's history. Its text must hold nothing of a page, or of what was typed.
func (s *Session) Note(result wire.Result, site, text string) {
	s.Record(noteOf(result, site, text))
}

// Note adds something that the person did to the history of a session, or where there is none, to their own.
func (h *Hub) Note(session, text string) {
	if s, err := h.Session(session); err == nil {
		s.Note(wire.ResultDone, "", text)
	} else {
		h.History.Add(noteOf(wire.ResultDone, "", text))
	}
}

func noteOf(result wire.Result, site, text string) history.Draft {
	return history.Draft{Compose: func(int) wire.HistoryEntry { return wire.HistoryEntry{Result: result, Site: site, Text: text} }}
}

func (h *Hub) warnOfHistory(err error) {
	warning := wire.Warning{Code: "history_unwritten"}
	if err != nil {
		warning.Cause, warning.Fix = "The history is missing steps ("+err.Error()+").", "Check the free disk space, and the switch in History."
	}
	h.Warn(warning)
}
