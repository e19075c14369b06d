package wire

import "time"

// Result is what became of something in the history.
type Result string

const (
	ResultDone Result = "done"
	// ResultFailed means that it was seen not to work, and ResultRefused that the person or their rules stopped it.
	ResultFailed  Result = "failed"
	ResultRefused Result = "refused"
	// ResultUnknown means that input reached the page, or may have, and what came of it was not seen.
	ResultUnknown Result = "unknown"
)

// HistoryEntry is one line of the history. What the person does outside any session has no Session.
type HistoryEntry struct {
	Version int    `json:"version"`
	Session string `json:"session"`
	// Step numbers the session's steps from 1. Reads, approvals and other events have none.
	Step int       `json:"step,omitempty"`
	Time time.Time `json:"time"`
	// Name is the session's, and Project its folder.
	Name    string `json:"name,omitempty"`
	Project string `json:"project,omitempty"`
	Site    string `json:"site,omitempty"`
	// Page is the site and the path, with a closing ? where the address had a query.
	Page    string `json:"page,omitempty"`
	Result  Result `json:"result"`
	Text    string `json:"text"`
	Picture string `json:"picture,omitempty"`
	// Replay is the step as a shortcut would keep it. In it, {{3}} stands for the value that step 3 gave,
	// and {{3?q}} for that of q in the address that it opened.
	Replay *SavedStep `json:"replay,omitempty"`
}

// HistoryQuery asks for the newest of what holds every word of Search, after passing over Skip of them.
type HistoryQuery struct {
	Search string `json:"search,omitempty"`
	// Session keeps to one session. It points to "" for the person's own entries.
	Session *string `json:"session,omitempty"`
	// Day is a local date, such as 2026-03-31.
	Day   string `json:"day,omitempty"`
	Skip  int    `json:"skip,omitempty"`
	Limit int    `json:"limit,omitempty"`
}

// HistoryPage holds entries, newest first.
type HistoryPage struct {
	Entries []HistoryEntry `json:"entries"`
	More    bool           `json:"more,omitempty"`
}

// HistorySettings say what is recorded.
type HistorySettings struct {
	On       bool `json:"on"`
	Pictures bool `json:"pictures"`
}

// FileName names a file.
type FileName struct {
	Name string `json:"name"`
}

// Methods of the control role.
var (
	// ListRuns gives the newest entry that fits of each session.
	ListRuns           = Method[HistoryQuery, HistoryPage]("history.runs")
	ListHistory        = Method[HistoryQuery, HistoryPage]("history.list")
	GetHistoryPicture  = Method[FileName, Thumbnail]("history.picture")
	GetHistorySettings = Method[None, HistorySettings]("history.settings")
	SetHistorySettings = Method[HistorySettings, None]("history.set")
	ClearHistory       = Method[None, None]("history.clear")
	// ExportHistory writes a session's history to the person's Downloads folder, and gives the file's path.
	ExportHistory = Method[SessionChoice, FileName]("history.export")
)
