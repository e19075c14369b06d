package wire

// Node is one line of a page's outline. Its ID means something only in its own document.
type Node struct {
	ID    int    `json:"id"`
	Depth int    `json:"depth,omitempty"`
	Role  string `json:"role"`
	Name  string `json:"name,omitempty"`
	// Attrs holds names and values in turn.
	Attrs []string `json:"attrs,omitempty"`
	// Message is set on the text of an alert, a status or the like, among what has appeared.
	Message MessageKind `json:"message,omitempty"`
}

// MessageKind is how urgent a page makes a message.
type MessageKind string

const (
	MessageStatus  MessageKind = "status"
	MessageAlert   MessageKind = "alert"
	MessageWarning MessageKind = "warning"
)

// NodeID names a node of a document.
type NodeID struct {
	ID int `json:"id"`
}

// PageInfo describes a document as a whole.
type PageInfo struct {
	Title    string `json:"title"`
	URL      string `json:"url"`
	Viewport Size   `json:"viewport"`
	// HiddenLeft is how much of a right-to-left page lies left of where it starts.
	HiddenLeft float64 `json:"hiddenLeft,omitempty"`
	Status     int     `json:"status,omitempty"`
	Type       string  `json:"type"`
	Loading    bool    `json:"loading,omitempty"`
	// Activated is set if the browser counts the page as used, which it carries over from the last page of its origin.
	Activated  bool    `json:"activated,omitempty"`
	PixelRatio float64 `json:"pixelRatio,omitempty"`
	// Busy is set while the page marks some part of itself as loading.
	Busy bool `json:"busy,omitempty"`
	// Bare is set while it has no link, button or field.
	Bare bool `json:"bare,omitempty"`
}

// ReadRequest asks for part of a document's outline.
type ReadRequest struct {
	Interactive bool `json:"interactive,omitempty"`
	// Flat leaves structure out, and puts an open dialog and the main content first.
	Flat     bool `json:"flat,omitempty"`
	Depth    int  `json:"depth"`
	Root     int  `json:"root,omitempty"`
	After    int  `json:"after,omitempty"`
	MaxChars int  `json:"maxChars"`
	MaxNodes int  `json:"maxNodes"`
	// Filter keeps lines that hold all of its words; | separates alternatives.
	Filter string `json:"filter,omitempty"`
	// FirstLook asks for the few lines of a new page that tell most.
	FirstLook bool `json:"firstLook,omitempty"`
	// Known are the keys that PageLeft gave for the page before. What the two pages share is left out.
	Known []int `json:"known,omitempty"`
}

// Listing is part of an outline.
type Listing struct {
	Nodes   []Node   `json:"nodes"`
	More    bool     `json:"more,omitempty"`
	TooDeep bool     `json:"tooDeep,omitempty"`
	Info    PageInfo `json:"info"`
	// Brief is set if the addresses of links within the site were left out.
	Brief bool `json:"brief,omitempty"`
	// UnreadPDF is as in PageText.
	UnreadPDF bool      `json:"unreadPdf,omitempty"`
	Undrawn   []Undrawn `json:"undrawn,omitempty"`
}

// Undrawn is a grid or a list that draws only some of its rows or columns. A total of -1 is one that it does not give.
type Undrawn struct {
	Unit  string `json:"unit"`
	Drawn int    `json:"drawn"`
	Total int    `json:"total"`
}

// TextRequest asks for a stretch of a document's visible text.
type TextRequest struct {
	Offset int `json:"offset"`
	Max    int `json:"max"`
	// Root is the element to read, if not the page.
	Root int `json:"root,omitempty"`
}

// PageText is that stretch. End is where it ends in the whole text.
type PageText struct {
	Text   string   `json:"text"`
	End    int      `json:"end"`
	More   bool     `json:"more,omitempty"`
	Source string   `json:"source"`
	Frames []int    `json:"frames"`
	Info   PageInfo `json:"info"`
	// Partial is set if an editor draws only some of its text, and Canvas if part of the page is a drawing.
	Partial bool `json:"partial,omitempty"`
	Canvas  bool `json:"canvas,omitempty"`
	// UnreadPDF is set if the document is a PDF that gave no text.
	UnreadPDF bool      `json:"unreadPdf,omitempty"`
	Undrawn   []Undrawn `json:"undrawn,omitempty"`
	// UnreadFrames is counted by the bridge.
	UnreadFrames int `json:"-"`
}

// Query asks for elements: in plain words for find, or by exact name or "css:" selector for a step.
type Query struct {
	Text string `json:"text"`
	// Prefer is "field", "option" or "scope" when the step needs one.
	Prefer string `json:"prefer,omitempty"`
	// Literal makes Text a name, whatever it begins with.
	Literal bool `json:"literal,omitempty"`
	// Within is the element to look in or around; for an option, its field.
	Within int `json:"within,omitempty"`
	// All asks for every element that fits, in the page's order, and Details for the text, value and link of each.
	All     bool `json:"all,omitempty"`
	Details bool `json:"details,omitempty"`
	// Locator is for PageRelocate. With Focused, only the element that has the focus is compared with it.
	Locator *Locator `json:"locator,omitempty"`
	Focused bool     `json:"focused,omitempty"`
}

// Match is an element that fits a Query. For a step, a score of 0 marks a near miss.
type Match struct {
	Node  Node    `json:"node"`
	Score float64 `json:"score"`
	// Why holds the kinds of evidence, and Context the text around the element.
	Why     []string `json:"why,omitempty"`
	Context string   `json:"context,omitempty"`
	// Lacks are the numbers and names of the query that are neither on the element nor beside it.
	Lacks []string `json:"lacks,omitempty"`
	// Clickable is set if the element has just the name that a step asked for, and takes a click.
	Clickable bool `json:"clickable,omitempty"`
	// For a recorded target: Vague means that its locator does not tell its record, and Unseen names a new field that it would send.
	Vague  bool   `json:"vague,omitempty"`
	Unseen string `json:"unseen,omitempty"`
	// Hidden is set if a person could not see it.
	Hidden bool   `json:"hidden,omitempty"`
	Text   string `json:"text,omitempty"`
	Value  string `json:"value,omitempty"`
	Href   string `json:"href,omitempty"`
}

// These are parts of a step's Match score. A Match that has both is of the preferred kind, with just the words asked for.
const (
	ScorePreferred = 1000
	ScoreSameWords = 200
)

// Matches are the best matches of a document, and its visible frames.
type Matches struct {
	Matches []Match `json:"matches"`
	Frames  []int   `json:"frames"`
	Invalid bool    `json:"invalid,omitempty"`
}

// Token pairs a frame's document with its element in the parent.
type Token struct {
	Token string `json:"token"`
}

// Numbering pairs node ids with refs, in turn. The page keeps it for a tray that restarts.
type Numbering struct {
	Pairs []int `json:"pairs"`
}

// Methods of the page script, sent inside a PageRequest.
var (
	PageDescribe = ReadOnly[None, PageInfo]("page.describe")
	PageRead     = ReadOnly[ReadRequest, Listing]("page.read")
	PageReadText = ReadOnly[TextRequest, PageText]("page.text")
	PageFind     = ReadOnly[Query, Matches]("page.find")
	PageLocate   = ReadOnly[Query, Matches]("page.locate")
	PageAnnounce = ReadOnly[Token, None]("page.announce")
	PageFrameOf  = ReadOnly[Token, NodeID]("page.frameOf")
	PageRemember = Method[Numbering, None]("page.remember")
	PageRecall   = ReadOnly[None, Numbering]("page.recall")
)
