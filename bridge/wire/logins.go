package wire

import "time"

// Login is a saved sign-in, without its secrets.
type Login struct {
	ID string `json:"id"`
	// Origin is that of the only documents that get its password.
	Origin string `json:"origin"`
	User   string `json:"user"`
	// Command prints the password. With none, the keyring has it.
	Command string `json:"command,omitempty"`
	// HasSeed means that the keyring has a seed for one-time codes.
	HasSeed bool `json:"hasSeed,omitempty"`
	// RefusedAt is when the site turned it down. It is not used again until the person says so.
	RefusedAt time.Time `json:"refusedAt,omitzero"`
	// LatestIn has the browser profiles in which it is the last of its site's to have signed in.
	LatestIn []string `json:"latestIn,omitempty"`
}

// NewLogin adds a login, in place of any for the same site and user.
type NewLogin struct {
	Site     string `json:"site"`
	User     string `json:"user"`
	Password string `json:"password,omitempty"`
	Command  string `json:"command,omitempty"`
	Seed     string `json:"seed,omitempty"`
	// DryRun only checks the rest, so that nobody types a secret in vain. The secrets then only need to be there.
	DryRun bool `json:"dryRun,omitempty"`
	// AtTerminal is set by a command that has one.
	AtTerminal bool `json:"atTerminal,omitempty"`
}

// LoginChoice names a site's login. User is needed if it has several.
type LoginChoice struct {
	Site       string `json:"site"`
	User       string `json:"user,omitempty"`
	AtTerminal bool   `json:"atTerminal,omitempty"`
}

// Methods of the control role.
var (
	ListLogins  = Method[None, []Login]("login.list")
	AddLogin    = Method[NewLogin, Login]("login.add")
	RemoveLogin = Method[LoginChoice, None]("login.remove")
	// RetryLogin lets one that was refused be used again.
	RetryLogin = Method[LoginChoice, None]("login.retry")
)

// The ids of two kinds of session begin with these. Their tabs are closed when they are left.
const (
	SignInSession   = "sign-in:"
	ScheduleSession = "schedule-"
)

// SignInPart is what an element has to do with signing in.
type SignInPart string

const (
	PartOpener SignInPart = "opener"
	PartUser   SignInPart = "user"
	PartForm   SignInPart = "form"
	PartCode   SignInPart = "code"
)

// SignInPage is what a document shows of a sign-in. An id is 0 where it has no such thing.
type SignInPage struct {
	Origin   string `json:"origin"`
	Status   int    `json:"status,omitempty"`
	User     int    `json:"user,omitempty"`
	Password int    `json:"password,omitempty"`
	Code     int    `json:"code,omitempty"`
	Submit   int    `json:"submit,omitempty"`
	// Opener is a link or a button that leads to the form.
	Opener int `json:"opener,omitempty"`
	// SendsTo is the origin of the form's action. Obstacle names what else the form needs.
	SendsTo  string `json:"sendsTo,omitempty"`
	Obstacle string `json:"obstacle,omitempty"`
	// Unclear means that it asks for a password, but perhaps for something else.
	Unclear bool `json:"unclear,omitempty"`
	// Complaint is its message about something that went wrong. WantsMore means that it speaks of a second factor.
	Complaint string `json:"complaint,omitempty"`
	WantsMore bool   `json:"wantsMore,omitempty"`
	// SignsOut means that it offers to sign out.
	SignsOut bool `json:"signsOut,omitempty"`
	// Kept is a digest of its cookies and its storage.
	Kept   int   `json:"kept,omitempty"`
	Frames []int `json:"frames,omitempty"`
}

// TabStorage is what an origin keeps for one tab alone.
type TabStorage struct {
	Origin string  `json:"origin"`
	Items  []Named `json:"items"`
}

// Methods of the page script.
var (
	PageSignIn     = ReadOnly[None, SignInPage]("page.signIn")
	PageTabStorage = ReadOnly[None, TabStorage]("page.tabStorage")
	// PageSetTabStorage answers false in a document of another origin.
	PageSetTabStorage = Method[TabStorage, bool]("page.setTabStorage")
)
