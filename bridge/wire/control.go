package wire

import "time"

// State is all that the tray, the window, the popup and `pillion status` show. Its lists are never null.
type State struct {
	Version     string    `json:"version"`
	Paused      bool      `json:"paused"`
	PausedUntil time.Time `json:"pausedUntil,omitzero"`
	Lock        Lock      `json:"lock"`
	Browsers    []Browser `json:"browsers"`
	Sessions    []Session `json:"sessions"`
	Warnings    []Warning `json:"warnings"`
	Requests    []Request `json:"requests"`
	Status      Status    `json:"status"`
	Marks       []Mark    `json:"marks"`
	// LeftTabs counts the tabs that ended sessions have left.
	LeftTabs int `json:"leftTabs,omitempty"`
}

// Lock is the single-connection lock. Holder is a browser's id.
type Lock struct {
	On     bool   `json:"on"`
	Holder string `json:"holder,omitempty"`
}

// BrowserState says whether a profile serves sessions.
type BrowserState string

const (
	BrowserActive   BrowserState = "active"
	BrowserStandby  BrowserState = "standby"
	BrowserDisabled BrowserState = "disabled"
	BrowserOffline  BrowserState = "offline"
)

// Browser is a browser profile that has connected at least once.
type Browser struct {
	ID    string       `json:"id"`
	Name  string       `json:"name"`
	State BrowserState `json:"state"`
	Brand string       `json:"brand"`
	Input InputMode    `json:"input"`
	// Paused is set by Cancel on the debugging bar, and cleared by Resume.
	Paused bool `json:"paused,omitempty"`
	// DataDir is the browser's data folder, where the host could prove it.
	DataDir string `json:"dataDir,omitempty"`
	// Dedicated marks a Pillion profile, which the person does not use for themselves.
	Dedicated bool `json:"dedicated,omitempty"`
	// Build is the running extension's digest; empty while offline.
	Build string `json:"build,omitempty"`
}

// Session is an agent's session.
type Session struct {
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Client  string       `json:"client"`
	Folder  string       `json:"folder"`
	Browser string       `json:"browser,omitempty"`
	Tabs    []SessionTab `json:"tabs"`
	Started time.Time    `json:"started"`
	Paused  bool         `json:"paused,omitempty"`
	// Away is set between the calls of `pillion call`, or until a conversation resumes. Such a session is listed while it has grants.
	Away bool `json:"away,omitempty"`
	// Working holds during a call, and for a few seconds after it.
	Working bool `json:"working,omitempty"`
	Calls   int  `json:"calls"`
	// LastTool holds a tool's name, never its arguments.
	LastTool string    `json:"lastTool,omitempty"`
	LastCall time.Time `json:"lastCall,omitzero"`
	Plan     *Plan     `json:"plan,omitempty"`
	// LastAction is the last tool's title.
	LastAction string  `json:"lastAction,omitempty"`
	Grants     []Grant `json:"grants,omitempty"`
}

// Grant is something that the person has allowed for the rest of a session, or to a schedule. Text says what.
type Grant struct {
	Session string `json:"session,omitempty"`
	Kind    string `json:"kind"`
	Subject string `json:"subject"`
	Text    string `json:"text,omitempty"`
}

// SessionTab is a tab that a session may use.
type SessionTab struct {
	ID     int    `json:"id"`
	Title  string `json:"title"`
	URL    string `json:"url"`
	Shared bool   `json:"shared,omitempty"`
	// Borrowed is as in a Tab.
	Borrowed bool `json:"borrowed,omitempty"`
	// Browser is the id of the profile that it is in.
	Browser string `json:"browser,omitempty"`
}

// Warning is something that needs the person's attention.
type Warning struct {
	Code  string `json:"code"`
	Cause string `json:"cause"`
	Fix   string `json:"fix"`
}

// PauseRequest pauses everything, or one session. With Minutes, everything resumes by itself.
type PauseRequest struct {
	Session string `json:"session,omitempty"`
	Minutes int    `json:"minutes,omitempty"`
}

// BrowserChoice names a profile by id or by name.
type BrowserChoice struct {
	Browser string `json:"browser"`
}

// BrowserEdit changes the fields that are present.
type BrowserEdit struct {
	Browser string     `json:"browser"`
	Name    *string    `json:"name,omitempty"`
	Enabled *bool      `json:"enabled,omitempty"`
	Input   *InputMode `json:"input,omitempty"`
}

// Switch turns a setting on or off.
type Switch struct {
	On bool `json:"on"`
}

// Methods of the control role.
var (
	GetState = Method[None, State]("state.get")
	// WatchState answers with the state, and has StateChanged sent from then on.
	WatchState   = Method[None, State]("state.watch")
	StateChanged = Method[State, None]("state.changed")
	Pause        = Method[PauseRequest, None]("pause")
	Resume       = Method[PauseRequest, None]("resume")
	UseBrowser   = Method[BrowserChoice, None]("browser.use")
	EditBrowser  = Method[BrowserEdit, None]("browser.edit")
	// ExpectProfile announces a new Pillion profile, which is to take the lock when it first connects.
	ExpectProfile = Method[None, None]("profile.expect")
	SetLock       = Method[Switch, None]("lock.set")
	Quit          = Method[None, None]("quit")
)
