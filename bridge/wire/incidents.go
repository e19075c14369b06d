package wire

// IncidentKind is something that a page did or tried, in any of its frames and at any time.
type IncidentKind string

const (
	// IncidentAsked is a request that would have brought up a prompt or a window. Its text is a Want.
	IncidentAsked IncidentKind = "asked"
	// IncidentExternal is a link to another program that was stopped, and IncidentLaunched one that could not be.
	IncidentExternal IncidentKind = "external"
	IncidentLaunched IncidentKind = "launched"
	IncidentNotified IncidentKind = "notified"
	IncidentAlert    IncidentKind = "alert"
	IncidentCopied   IncidentKind = "copied"
	// IncidentEmptyPaste is a paste in a session that has copied nothing.
	IncidentEmptyPaste IncidentKind = "emptyPaste"
	// IncidentEndless is a script that showed dialog after dialog.
	IncidentEndless IncidentKind = "endless"
	// IncidentDownload is a further download that the browser has not begun.
	IncidentDownload IncidentKind = "download"
	// IncidentSaveAs is a download for which the browser is asking the person.
	IncidentSaveAs IncidentKind = "saveAs"
	// IncidentUnlinked is a tab opened in the background that needed to be a real popup.
	IncidentUnlinked IncidentKind = "unlinked"
)

// Want is what a page asked for.
type Want string

const (
	WantAccount       Want = "account"
	WantApp           Want = "app"
	WantCamera        Want = "camera"
	WantCast          Want = "cast"
	WantClipboard     Want = "clipboard"
	WantColour        Want = "colour"
	WantCookies       Want = "cookies"
	WantDevice        Want = "device"
	WantFloat         Want = "float"
	WantFolder        Want = "folder"
	WantFonts         Want = "fonts"
	WantFullScreen    Want = "fullScreen"
	WantLocation      Want = "location"
	WantNotifications Want = "notifications"
	WantPasskey       Want = "passkey"
	WantPassword      Want = "password"
	WantPayment       Want = "payment"
	WantPointer       Want = "pointer"
	WantPresence      Want = "presence"
	WantPrint         Want = "print"
	WantSave          Want = "save"
	WantScreen        Want = "screen"
	WantShare         Want = "share"
	WantSignIn        Want = "signIn"
)

// Incident is news for a tab's next reply. Source is the origin that it came from.
type Incident struct {
	Tab    int          `json:"tab"`
	Kind   IncidentKind `json:"kind"`
	Text   string       `json:"text,omitempty"`
	Source string       `json:"source,omitempty"`
}

var (
	// IncidentSeen comes from the worker.
	IncidentSeen = Method[Incident, None]("event.incident")
	// TabTaken comes just before TabRemoved, for a tab that the person has made theirs.
	TabTaken = Method[TabID, None]("event.taken")
	// ListPosted gives the addresses in a tab's history that answered a POST.
	ListPosted = Method[TabID, []string]("tab.posted")
	// CloseLeftTabs is a control method, which the bridge passes on to each worker.
	CloseLeftTabs = Method[None, None]("window.closeLeft")
)
