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
	// Categories holds those that are switched to ask or block.
	Categories map[string]Access `json:"categories"`
	// Actions is for anything that may change a page. Blocking it is the read-only mode.
	Actions Access `json:"actions"`
	// Cards, Uploads and OwnTabs hold even on an allowed site.
	Cards   Access `json:"cards"`
	Uploads Access `json:"uploads"`
	OwnTabs Access `json:"ownTabs"`
	// ListTabs lets sessions see the titles and origins of the person's tabs.
	ListTabs bool `json:"listTabs"`
	// Confirm makes a command that loosens control wait for the person.
	Confirm bool `json:"confirm"`
}

// SiteRule gives an Access to a host, a wildcard or an origin.
type SiteRule struct {
	Pattern string `json:"pattern"`
	Access  Access `json:"access"`
}

// ControlsEdit changes the fields that are present.
type ControlsEdit struct {
	// Site and Category name what Access is for. Without an Access, its rule is forgotten.
	Site     *string `json:"site,omitempty"`
	Category string  `json:"category,omitempty"`
	Access   Access  `json:"access,omitempty"`
	Default  Access  `json:"default,omitempty"`
	Actions  Access  `json:"actions,omitempty"`
	Cards    Access  `json:"cards,omitempty"`
	Uploads  Access  `json:"uploads,omitempty"`
	OwnTabs  Access  `json:"ownTabs,omitempty"`
	ListTabs *bool   `json:"listTabs,omitempty"`
	Confirm  *bool   `json:"confirm,omitempty"`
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
	Tab    int      `json:"tab"`
	Typed  []string `json:"typed"`
	Hidden []string `json:"hidden"`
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
}

// Methods of the page script.
var (
	PageExposure = ReadOnly[None, Exposure]("page.exposure")
	// PagePainted waits for a frame's first paint. It answers true, once, if that was only a moment ago.
	PagePainted = ReadOnly[None, bool]("page.painted")
)
