package wire

// Verdict is how one link of the chain stands.
type Verdict string

const (
	VerdictOK      Verdict = "ok"
	VerdictWarning Verdict = "warning"
	VerdictFault   Verdict = "fault"
	// VerdictSkipped means that an earlier fault hides this link.
	VerdictSkipped Verdict = "skipped"
)

// Finding is the doctor's word on one link. Codes are only ever added.
type Finding struct {
	Link   string  `json:"link"`
	Title  string  `json:"title"`
	Status Verdict `json:"status"`
	Code   string  `json:"code,omitempty"`
	Detail string  `json:"detail"`
	Fix    string  `json:"fix,omitempty"`
	// Fixable is set when the doctor can do the Fix itself.
	Fixable bool `json:"fixable,omitempty"`
}

// Health lists the links in the order that a call passes them. OK means that none has a fault.
type Health struct {
	OK     bool      `json:"ok"`
	Checks []Finding `json:"checks"`
	// Fixed holds the codes of what was fixed on the way.
	Fixed []string `json:"fixed"`
	Logs  string   `json:"logs"`
}

// Examination asks for a Health, after fixing what can be fixed if Fix is set.
type Examination struct {
	Fix bool `json:"fix,omitempty"`
	// Only keeps Fix to the fault with this code.
	Only string `json:"only,omitempty"`
	// Quick leaves out the tool call, which would show as a session.
	Quick bool `json:"quick,omitempty"`
}

// RunningBrowsers is what the tray can tell the doctor beyond its State.
type RunningBrowsers struct {
	// Running lists the data folders that a browser has open, if this system gives a way to tell (Known).
	Running []string `json:"running"`
	Known   bool     `json:"known"`
}

// Focus says where the keyboard is, as far as a browser can tell.
type Focus struct {
	// Browser is set if one of its windows has it, and Pillion if that is Pillion's.
	Browser bool `json:"browser"`
	Pillion bool `json:"pillion"`
	// Taken is set if Pillion's window took it when it was made.
	Taken bool `json:"taken,omitempty"`
}

// Methods of the control role.
var (
	Examine             = Method[Examination, Health]("health.examine")
	ListRunningBrowsers = Method[None, RunningBrowsers]("health.runningBrowsers")
	ProbeBrowser        = Method[BrowserChoice, None]("health.probe")
	GetFocus            = Method[BrowserChoice, Focus]("window.focus")
	// SelfTest tries in the connected browser each promise that depends on the platform.
	SelfTest = Method[None, Health]("health.selftest")
	// Upkeep has the tray look for new browsers, and for a new version of itself, now.
	Upkeep = Method[None, None]("upkeep")
)

// WarningExtensionBuild is the code of the Warning that a browser's extension is not of the tray's build.
const WarningExtensionBuild = "extension_version"
