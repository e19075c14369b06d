package wire

// StatusKind picks the icon.
type StatusKind string

const (
	StatusReady     StatusKind = "ready"
	StatusWorking   StatusKind = "working"
	StatusPaused    StatusKind = "paused"
	StatusAttention StatusKind = "attention"
	StatusOffline   StatusKind = "offline"
)

// Status sums the State up, in the same words on every surface.
type Status struct {
	Kind   StatusKind `json:"kind"`
	Title  string     `json:"title"`
	Detail string     `json:"detail"`
	// Resumable means that Resume would change something.
	Resumable bool `json:"resumable,omitempty"`
}

// Mark is something that has happened once, and is remembered.
type Mark string

const (
	MarkClientSeen              Mark = "client_seen"
	MarkTestPassed              Mark = "test_passed"
	MarkSetupFinished           Mark = "setup_finished"
	MarkRecommendationDismissed Mark = "recommendation_dismissed"
)

// MarkChoice names a Mark.
type MarkChoice struct {
	Mark Mark `json:"mark"`
	// Undo forgets it.
	Undo bool `json:"undo,omitempty"`
}

// SessionChoice names a session by id.
type SessionChoice struct {
	Session string `json:"session"`
}

// TabChoice names a held tab in a browser. Without Browser it is the active one.
type TabChoice struct {
	Browser string `json:"browser,omitempty"`
	Tab     int    `json:"tab,omitempty"`
}

// Thumbnail is a picture of a session's latest tab, in base64, or a few words on why there is none.
type Thumbnail struct {
	JPEG   string `json:"jpeg,omitempty"`
	Absent string `json:"absent,omitempty"`
}

// HandOver is a tab's hand-over to the person. While it has no Outcome, the tab is theirs.
type HandOver struct {
	Reason  string  `json:"reason"`
	Outcome Outcome `json:"outcome,omitempty"`
}

// WithPerson reports whether the tab is handed over now.
func (t Tab) WithPerson() bool { return t.HandOver != nil && t.HandOver.Outcome == "" }

// Outcome is how the person ended a HandOver.
type Outcome string

const (
	OutcomeDone     Outcome = "done"
	OutcomeDeclined Outcome = "declined"
)

// TabHandOver changes a tab's HandOver. Without one, it clears it.
type TabHandOver struct {
	Tab      int       `json:"tab"`
	HandOver *HandOver `json:"handOver,omitempty"`
}

// Sharing says whether the person shares a tab from now on.
type Sharing struct {
	Tab int  `json:"tab"`
	On  bool `json:"on"`
}

// Notice is a notification. A click on it shows its tab, or with none, Settings at View.
type Notice struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Body  string `json:"body"`
	View  string `json:"view,omitempty"`
	TabChoice
}

// Methods of the control role.
var (
	SetMark       = Method[MarkChoice, None]("mark.set")
	EndSession    = Method[SessionChoice, None]("session.end")
	ForgetBrowser = Method[BrowserChoice, None]("browser.forget")
	RevokeGrant   = Method[Grant, None]("session.revoke")
	UnshareTab    = Method[TabChoice, None]("tab.unshare")
	// The bridge passes the rest on to the worker. ShowWindow with no tab raises Pillion's window as it is.
	ShowWindow     = Method[TabChoice, None]("window.show")
	GetThumbnail   = Method[SessionChoice, Thumbnail]("session.thumbnail")
	ShowNotice     = Method[Notice, None]("notice.show")
	WithdrawNotice = Method[Notice, None]("notice.withdraw")
)

// Methods between the bridge and the worker.
var (
	SetHandOver = Method[TabHandOver, None]("tab.handover")
	// OfferShare asks whether a session can take a tab of this browser. The worker then holds the tab itself.
	OfferShare = Method[SessionChoice, None]("popup.share")
	// SharingChanged tells that the person has shared a tab from the popup, or is taking one back there.
	SharingChanged = Method[Sharing, None]("event.sharing")
)
