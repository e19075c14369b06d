package wire

import "time"

// Access is what the person has decided about a site or a kind of action.
type Access string

const (
	AccessAllow Access = "allow"
	AccessAsk   Access = "ask"
	AccessBlock Access = "block"
)

// Controls are the person's rules.
type Controls struct {
	// Default is for a site that no rule or category covers.
	Default Access     `json:"default"`
	Sites   []SiteRule `json:"sites"`
	// Categories holds ask or block, or allow for one that the person has switched off.
	Categories map[string]Access `json:"categories"`
	// Actions is for anything that may change a page. Blocking it is the read-only mode.
	Actions Access `json:"actions"`
	// These guards hold even on an allowed site.
	Cards     Access `json:"cards"`
	Payments  Access `json:"payments"`
	CrossSite Access `json:"crossSite"`
	Uploads   Access `json:"uploads"`
	OwnTabs   Access `json:"ownTabs"`
	SignIn    Access `json:"signIn"`
	// ListTabs lets sessions see the titles and origins of the person's tabs.
	ListTabs bool    `json:"listTabs"`
	Confirm  Confirm `json:"confirm"`
}

// Confirm says which commands wait for the person.
type Confirm string

const (
	ConfirmOff Confirm = "off"
	// ConfirmUndo holds those that undo a pause, a rule or a guard. The person answers at the command's terminal, if it has one.
	ConfirmUndo Confirm = "undo"
	// ConfirmOn holds all that loosen control, and only an answer in the tray counts.
	ConfirmOn Confirm = "on"
)

// SiteRule gives an Access to a host, a wildcard or an origin.
type SiteRule struct {
	Pattern string `json:"pattern"`
	Access  Access `json:"access"`
	// Approved marks one that came from an answer to a question, which a wider and stricter rule replaces.
	Approved bool `json:"approved,omitempty"`
}

// ControlsEdit changes the fields that are present.
type ControlsEdit struct {
	// Site and Category name what Access is for. Without an Access, its rule is forgotten.
	Site     *string `json:"site,omitempty"`
	Category string  `json:"category,omitempty"`
	Access   Access  `json:"access,omitempty"`
	// Meant is the address that the person gave, where Site is a pattern that was offered for it.
	Meant string `json:"meant,omitempty"`
	// Approved is as in a SiteRule.
	Approved bool `json:"approved,omitempty"`

	Default   Access  `json:"default,omitempty"`
	Actions   Access  `json:"actions,omitempty"`
	Cards     Access  `json:"cards,omitempty"`
	Payments  Access  `json:"payments,omitempty"`
	CrossSite Access  `json:"crossSite,omitempty"`
	Uploads   Access  `json:"uploads,omitempty"`
	OwnTabs   Access  `json:"ownTabs,omitempty"`
	SignIn    Access  `json:"signIn,omitempty"`
	ListTabs  *bool   `json:"listTabs,omitempty"`
	Confirm   Confirm `json:"confirm,omitempty"`
}

// Edited says in words what a ControlsEdit meant.
type Edited struct {
	Summary string `json:"summary"`
}

// Category is a short list of well-known domains.
type Category struct {
	Name    string   `json:"name"`
	Domains []string `json:"domains"`
}

// SiteQuery holds an address.
type SiteQuery struct {
	URL string `json:"url"`
}

// Ruling is the Access for an address, and what gave it: a rule's pattern, a category's name, or neither.
type Ruling struct {
	Access   Access `json:"access"`
	Rule     string `json:"rule,omitempty"`
	Category string `json:"category,omitempty"`
	// Site is the pattern of a rule for just this site.
	Site string `json:"site"`
}

// RuleOption is a pattern for a new rule, and what it would cover, in words.
type RuleOption struct {
	Pattern string `json:"pattern"`
	Covers  string `json:"covers"`
}

// Activity is one line of the activity log. It never holds a typed value, a path or a page's text.
type Activity struct {
	Version int       `json:"version"`
	Time    time.Time `json:"time"`
	Session string    `json:"session"`
	Client  string    `json:"client"`
	Browser string    `json:"browser"`
	Site    string    `json:"site"`
	Tool    string    `json:"tool"`
	// Outcome is "ok" or an error's Code.
	Outcome  string `json:"outcome"`
	Decision string `json:"decision"`
}

// ActivityQuery asks for the newest lines that hold every word of Search.
type ActivityQuery struct {
	Search string `json:"search,omitempty"`
	Limit  int    `json:"limit"`
}

// Methods of the control role.
var (
	GetControls    = Method[None, Controls]("controls.get")
	EditControls   = Method[ControlsEdit, Edited]("controls.edit")
	ListCategories = Method[None, []Category]("controls.categories")
	CheckSite      = Method[SiteQuery, Ruling]("controls.check")
	// ListRuleOptions gives the whole site first.
	ListRuleOptions = Method[SiteQuery, []RuleOption]("controls.options")
	ListActivity    = Method[ActivityQuery, []Activity]("activity.list")
	// ConfirmAtTerminal asks the person at a command's terminal. A command that has none does not serve it.
	ConfirmAtTerminal = Method[Words, bool]("controls.confirm")
	// Confirming tells a command that it waits for the person.
	Confirming = Method[None, None]("controls.confirming")
)

// Plan is what a session has said that it will do.
type Plan struct {
	Sites []string `json:"sites"`
	Steps []string `json:"steps"`
}

// Question asks the client of a running call for the person's choice.
type Question struct {
	Call    uint64   `json:"call"`
	Message string   `json:"message,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
}

// Methods that the bridge calls on a stub.
var (
	// Elicit answers with a Choice's id, or with nothing if it was declined. It fails if neither was chosen.
	Elicit    = Method[Question, string]("client.elicit")
	ListRoots = Method[Question, []string]("client.roots")
)

// RequestFilter stops or passes the requests to Domains, or to any, whose URL matches Regex. The highest priority wins.
type RequestFilter struct {
	Priority int      `json:"priority"`
	Block    bool     `json:"block,omitempty"`
	Domains  []string `json:"domains,omitempty"`
	Regex    string   `json:"regex"`
}

// RequestFilters are for the tabs that Pillion holds.
type RequestFilters struct {
	Filters []RequestFilter `json:"filters"`
}

// OwnTab is a tab of the person's that Pillion does not hold. URL is only its origin.
type OwnTab struct {
	ID     int    `json:"id"`
	Title  string `json:"title"`
	URL    string `json:"url"`
	Latest bool   `json:"latest,omitempty"`
}

// Secrets are values that a tab's secret fields have held. They stay in memory, to be masked wherever they turn up.
type Secrets struct {
	Tab   int      `json:"tab"`
	Typed []string `json:"typed"`
	// Hidden holds hidden fields, by their names. Stored holds cookies and stored items, and comes only from PageSecrets.
	Hidden []Named `json:"hidden"`
	Stored []Named `json:"stored,omitempty"`
	Frames []int   `json:"frames,omitempty"`
}

// Named is a value with its name.
type Named struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Methods between the bridge and the worker.
var (
	SetFilters  = Method[RequestFilters, None]("worker.filters")
	ListOwnTabs = Method[None, []OwnTab]("person.tabs")
	// BorrowTab shares a tab of the person's, once they have agreed.
	BorrowTab   = Method[TabOwner, None]("person.borrow")
	SecretsSeen = Method[Secrets, None]("event.secrets")
)

// Box is an element's place in its document's viewport, in CSS pixels.
type Box struct {
	ID     int     `json:"id,omitempty"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Scale is how much a frame's content is enlarged.
	Scale float64 `json:"scale,omitempty"`
}

// Exposure is what a picture of a document would show of its secret fields, and where its frames are.
type Exposure struct {
	Secrets []Box `json:"secrets"`
	Frames  []Box `json:"frames"`
	// Passwords draw dots, which give away only their length.
	Passwords []Box `json:"passwords,omitempty"`
	// Cards says whether the document has a payment-card field.
	Cards bool `json:"cards,omitempty"`
	// Pays names a button in it that pays, if it has one.
	Pays string `json:"pays,omitempty"`
	// InView is the text that a picture shows. Text is all of it, if that was asked for.
	InView string `json:"inView,omitempty"`
	Text   string `json:"text,omitempty"`
}

// ExposureRequest asks for the document's Text, so that secrets can be looked for without giving them to the page.
// Hide are those that were found in it, whose boxes are wanted too.
type ExposureRequest struct {
	Text bool     `json:"text,omitempty"`
	Hide []string `json:"hide,omitempty"`
	// Pays asks for a button that pays, in the form that has the focus, or else in the document.
	Pays bool `json:"pays,omitempty"`
}

// Methods of the page script.
var (
	PageExposure = ReadOnly[ExposureRequest, Exposure]("page.exposure")
	PageSecrets  = ReadOnly[None, Secrets]("page.secrets")
	// PagePainted waits for a frame's first paint. It answers true, once, if that was only a moment ago.
	PagePainted = ReadOnly[None, bool]("page.painted")
)
