package wire

// Account is what Pillion finds on disk. Nothing reports changes to it, so the window asks while it shows it.
type Account struct {
	OS           string         `json:"os"`
	Home         string         `json:"home"`
	Program      string         `json:"program"`
	Extension    string         `json:"extension"`
	Registered   bool           `json:"registered"`
	StartAtLogin bool           `json:"startAtLogin"`
	Browsers     []FoundBrowser `json:"browsers"`
	Clients      []FoundClient  `json:"clients"`
}

// FoundBrowser is an installed browser.
type FoundBrowser struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	DataDir  string   `json:"dataDir"`
	Profiles []string `json:"profiles"`
	// Unreadable is set when the data folder may not be read, so that its Profiles are not known.
	Unreadable bool `json:"unreadable,omitempty"`
	// NoProfile says why this browser can have no Pillion profile, if it cannot.
	NoProfile  string `json:"noProfile,omitempty"`
	HasProfile bool   `json:"hasProfile,omitempty"`
}

// FoundClient is an installed MCP client.
type FoundClient struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Connected bool   `json:"connected"`
	Problem   string `json:"problem,omitempty"`
	// HasRule means that it can be told not to ask before each call, and Allowed that it has been.
	HasRule bool `json:"hasRule,omitempty"`
	Allowed bool `json:"allowed,omitempty"`
}

// ClientRule adds a client's allow rule, or takes it out.
type ClientRule struct {
	ID string `json:"id"`
	On bool   `json:"on"`
}

// Found names a FoundBrowser or a FoundClient.
type Found struct {
	ID string `json:"id"`
}

// OpenedProfile is a Pillion profile whose browser has been started.
type OpenedProfile struct {
	Browser string `json:"browser"`
	DataDir string `json:"dataDir"`
	// Guided means that the person still has to load the extension.
	Guided bool `json:"guided"`
}

// SettingsView names a view of the settings window; empty leaves the choice to the window.
type SettingsView struct {
	View string `json:"view"`
}

// Methods of the control role that the tray app adds to the bridge's.
var (
	GetAccount       = Method[None, Account]("account.get")
	RegisterHost     = Method[None, None]("account.register")
	SetStartAtLogin  = Method[Switch, None]("account.login")
	RevealExtension  = Method[None, None]("account.reveal")
	ConnectClient    = Method[Found, None]("account.connect")
	DisconnectClient = Method[Found, None]("account.disconnect")
	AllowInClient    = Method[ClientRule, None]("account.allow")
	CreateProfile    = Method[Found, OpenedProfile]("profile.create")
	OpenProfile      = Method[Found, OpenedProfile]("profile.open")
	RunTestPage      = Method[None, None]("setup.test")
	OpenSettings     = Method[SettingsView, None]("settings.open")
)
