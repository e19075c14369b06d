package wire

// Styles are the rules that reach an element.
type Styles struct {
	// Rules run from the weakest to the strongest, those of ancestors first.
	Rules  []StyleRule  `json:"rules"`
	Sheets []StyleSheet `json:"sheets"`
}

// StyleRule is one rule, or an element's style attribute.
type StyleRule struct {
	Selector string `json:"selector"`
	// Conditions are the at-rules around it, and Layer its cascade layer.
	Conditions string `json:"conditions,omitempty"`
	Layer      string `json:"layer,omitempty"`
	// Distance counts the steps up to the ancestor that it matches.
	Distance int `json:"distance,omitempty"`
	// Sheet counts from 1, and Place is an index into that sheet's positions. BuiltIn marks the browser's own rules.
	Sheet        int           `json:"sheet,omitempty"`
	Place        int           `json:"place,omitempty"`
	BuiltIn      bool          `json:"builtIn,omitempty"`
	Declarations []Declaration `json:"declarations"`
}

// Declaration is one property as it was written. Longhands are all that it sets: none, if it is not valid.
type Declaration struct {
	Name      string   `json:"name"`
	Value     string   `json:"value"`
	Important bool     `json:"important,omitempty"`
	Longhands []string `json:"longhands"`
}

// StyleSheet is a sheet with the positions of its rules.
type StyleSheet struct {
	File    BuiltFile `json:"file"`
	Tracing Tracing   `json:"tracing"`
}

// BoxModel is how an element is laid out. Each list holds the names and values of styles, in turn.
type BoxModel struct {
	Node   Node     `json:"node"`
	Box    Box      `json:"box"`
	Styles []string `json:"styles"`
	// Parent names the element that holds it.
	Parent       string   `json:"parent"`
	ParentBox    Box      `json:"parentBox"`
	ParentStyles []string `json:"parentStyles"`
	// Sides maps the logical sides, such as inline-start, to the physical ones.
	Sides map[string]string `json:"sides"`
}

// Audit is what axe-core found in one document.
type Audit struct {
	Violations []Violation `json:"violations"`
	// Undecided counts the rules that need a person's judgement.
	Undecided int   `json:"undecided,omitempty"`
	Frames    []int `json:"frames"`
}

// Violation is one broken rule, with the first of the Count elements that break it.
type Violation struct {
	Rule   string `json:"rule"`
	Impact string `json:"impact"`
	Help   string `json:"help"`
	Count  int    `json:"count"`
	Nodes  []Node `json:"nodes"`
	// Detail is the first element's measurement, for a rule that has one.
	Detail string `json:"detail,omitempty"`
}

// Vitals tell how a page has loaded and responded. Times are milliseconds from the start of its navigation.
type Vitals struct {
	FirstByte float64 `json:"firstByte"`
	FCP       float64 `json:"fcp,omitempty"`
	Load      float64 `json:"load,omitempty"`
	// LCP is the largest paint. Its URL is an image's.
	LCP *Moment `json:"lcp,omitempty"`
	// Shift is the largest of the layout shifts that make up CLS.
	CLS   float64 `json:"cls"`
	Shift *Moment `json:"shift,omitempty"`
	// INP is the slowest interaction, if one took long enough for the browser to keep it.
	Interactions int      `json:"interactions"`
	INP          *Moment  `json:"inp,omitempty"`
	Tasks        []Moment `json:"tasks"`
	Resources    []Moment `json:"resources"`
}

// Moment is something that took time, or happened to an element.
type Moment struct {
	Start float64 `json:"start"`
	Took  float64 `json:"took,omitempty"`
	// Kind is an event's type, what fetched a resource, or what ran a task.
	Kind     string `json:"kind,omitempty"`
	URL      string `json:"url,omitempty"`
	Node     *Node  `json:"node,omitempty"`
	Size     int    `json:"size,omitempty"`
	Blocking bool   `json:"blocking,omitempty"`
}

// Stored is what a document's origin keeps in the browser, cookies aside.
type Stored struct {
	Origin    string       `json:"origin"`
	Local     []StoredItem `json:"local"`
	Session   []StoredItem `json:"session"`
	Databases []string     `json:"databases"`
	Caches    []string     `json:"caches"`
	// Worker is the script of the service worker that controls the page.
	Worker string `json:"worker,omitempty"`
	// Denied is set if the document may use no storage.
	Denied bool `json:"denied,omitempty"`
}

// StoredItem has the start of a value, and the length of all of it.
type StoredItem struct {
	Key    string `json:"key"`
	Value  string `json:"value"`
	Length int    `json:"length"`
}

// Jar holds the cookies for an address. Values are only for masking their copies elsewhere.
type Jar struct {
	Cookies []Cookie `json:"cookies"`
	Values  []string `json:"values"`
}

var (
	ReadStyles  = ReadOnly[TabElement, Styles]("tab.styles")
	ReadCookies = ReadOnly[TabURL, Jar]("tab.cookies")
	// LoadAxe must come before PageAudit, in the same frame.
	LoadAxe     = ReadOnly[TabElement, None]("tab.loadAxe")
	PageAudit   = ReadOnly[NodeID, Audit]("page.audit")
	PageBox     = ReadOnly[NodeID, BoxModel]("page.box")
	PageVitals  = ReadOnly[None, Vitals]("page.vitals")
	PageStorage = ReadOnly[None, Stored]("page.storage")
	// PageExpose shows an element to the debugger, which cannot otherwise find it.
	PageExpose = Method[Exposed, None]("page.expose")
)

// Exposed names an element, and the token that the worker listens for.
type Exposed struct {
	ID    int    `json:"id"`
	Token string `json:"token"`
}
