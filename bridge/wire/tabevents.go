package wire

// TabEventKind is something that a page did or tried, in any of its frames and at any time.
type TabEventKind string

const (
	// TabEventAsked is a request that would have brought up a prompt or a window. Its text is a Want.
	TabEventAsked TabEventKind = "asked"
	// TabEventExternal is a link to another program that was stopped, and TabEventLaunched one that could not be.
	TabEventExternal TabEventKind = "external"
	TabEventLaunched TabEventKind = "launched"
	TabEventNotified TabEventKind = "notified"
	TabEventAlert    TabEventKind = "alert"
	TabEventCopied   TabEventKind = "copied"
	// TabEventEmptyPaste is a paste in a session that has copied nothing.
	TabEventEmptyPaste TabEventKind = "emptyPaste"
	// TabEventEndless is a script that showed dialog after dialog.
	TabEventEndless TabEventKind = "endless"
	// TabEventDownload is a further download that the browser has not begun.
	TabEventDownload TabEventKind = "download"
	// TabEventSaveAs is a download for which the browser is asking the person.
	TabEventSaveAs TabEventKind = "saveAs"
	// TabEventUnlinked is a tab opened in the background that needed to be a real popup.
	TabEventUnlinked TabEventKind = "unlinked"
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

// TabEvent is an event for a tab's next reply. Source is the origin that it came from.
type TabEvent struct {
	Tab    int          `json:"tab"`
	Kind   TabEventKind `json:"kind"`
	Text   string       `json:"text,omitempty"`
	Source string       `json:"source,omitempty"`
}

// ClosedTab is a left tab that the worker has closed, by itself or on the person's order.
type ClosedTab struct {
	Session  string `json:"session"`
	URL      string `json:"url"`
	ByPerson bool   `json:"byPerson,omitempty"`
}

var (
	LeftTabClosed = Method[ClosedTab, None]("event.leftTabClosed")
	// AwaitRest comes from the worker before a popup takes the focus. It answers whether the person has stopped typing.
	AwaitRest = Method[Timeout, bool]("person.awaitRest")
	// TabEventSeen comes from the worker.
	TabEventSeen = Method[TabEvent, None]("event.tabEvent")
	// TabTaken comes just before TabRemoved, for a tab that the person has made theirs.
	TabTaken = Method[TabID, None]("event.taken")
	// ListPosted gives the addresses in a tab's history that answered a POST.
	ListPosted = Method[TabID, []string]("tab.posted")
	// CloseLeftTabs is a control method, which the bridge passes on to each worker.
	CloseLeftTabs = Method[None, None]("window.closeLeft")
)
