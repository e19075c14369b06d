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
	ScrollY  int    `json:"scrollY"`
	// HiddenLeft is how much of a right-to-left page lies left of where it starts.
	HiddenLeft   float64 `json:"hiddenLeft,omitempty"`
	ScrollHeight int     `json:"scrollHeight"`
	Status       int     `json:"status,omitempty"`
	Type         string  `json:"type"`
	Loading      bool    `json:"loading,omitempty"`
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

// Point is in CSS pixels of a document's viewport.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// ObstacleKind is why an element cannot be acted on, or did not take a value.
type ObstacleKind string

const (
	ObstacleStale     ObstacleKind = "stale"
	ObstacleHidden    ObstacleKind = "hidden"
	ObstacleDisabled  ObstacleKind = "disabled"
	ObstacleCovered   ObstacleKind = "covered"
	ObstacleMoving    ObstacleKind = "moving"
	ObstacleOffscreen ObstacleKind = "offscreen"
	ObstacleReadOnly  ObstacleKind = "readonly"
	ObstacleNoField   ObstacleKind = "no_field"
	ObstacleFileInput ObstacleKind = "file_input"
	ObstacleNoOption  ObstacleKind = "no_option"
	ObstacleAmbiguous ObstacleKind = "ambiguous"
	ObstacleFormat    ObstacleKind = "format"
	ObstacleTooLong   ObstacleKind = "too_long"
	ObstacleRejected  ObstacleKind = "rejected"
	// ObstacleLost is an earlier field, the Cover, which did not keep its value when the focus left it.
	ObstacleLost    ObstacleKind = "lost"
	ObstacleOffset  ObstacleKind = "offset"
	ObstacleOneFile ObstacleKind = "one_file"
)

// Obstacle is an ObstacleKind with its details: the cover, or the values that would do.
type Obstacle struct {
	Kind    ObstacleKind `json:"kind"`
	Cover   *Node        `json:"cover,omitempty"`
	Details []string     `json:"details,omitempty"`
	// Meant are elements that may have been meant in its place.
	Meant []Node `json:"meant,omitempty"`
	// Holder is the nearest visible element round a hidden one. The pointer over it may reveal that.
	Holder *Node `json:"holder,omitempty"`
}

// Intent is what an element is being made ready for.
type Intent string

const (
	IntentPress Intent = "press"
	IntentHover Intent = "hover"
	IntentFocus Intent = "focus"
	IntentView  Intent = "view"
)

// Watch names the call whose changes a document is to report.
type Watch struct {
	Watch int64 `json:"watch"`
	// Resume compares with what the last reply saw, and not with the page as it is now.
	Resume bool `json:"resume,omitempty"`
	// Describe asks for a TargetInfo of the request's element.
	Describe bool `json:"describe,omitempty"`
}

// ActionabilityRequest makes an element ready, or, with no ID, finds what is at Point, or else what has the focus.
// With both, ID is a frame and Point lies in that frame's viewport.
type ActionabilityRequest struct {
	Watch
	ID     int    `json:"id,omitempty"`
	Point  *Point `json:"point,omitempty"`
	Intent Intent `json:"intent"`
	// Timeout is how many milliseconds to wait for an obstacle to clear.
	Timeout int `json:"timeout"`
	// Reveal asks for an obstacle that has a Holder to be reported at once.
	Reveal bool `json:"reveal,omitempty"`
	// Offset is the point wanted, from the element's top left corner.
	Offset *Point `json:"offset,omitempty"`
	// Carrying is the node of this document that is to be dropped on the element.
	Carrying int `json:"carrying,omitempty"`
}

// Actionability is where input must go. If Node is a frame that was found by point or focus, Inner is the point within it.
type Actionability struct {
	// Pan is where the part that a phone shows begins in the viewport. Real input counts from there.
	Pan      Point     `json:"pan,omitzero"`
	Node     Node      `json:"node"`
	Point    Point     `json:"point"`
	Inner    *Point    `json:"inner,omitempty"`
	Obstacle *Obstacle `json:"obstacle,omitempty"`
	Editable bool      `json:"editable,omitempty"`
	// Scroll counts the times that actionability checks have scrolled this document.
	Scroll int `json:"scroll,omitempty"`
	// OneCharacter marks one of a row of boxes. Unreachable marks a control that is too small for any pointer.
	OneCharacter bool `json:"oneCharacter,omitempty"`
	Unreachable  bool `json:"unreachable,omitempty"`
	// Card marks a payment-card field.
	Card bool `json:"card,omitempty"`
	// Pays names the button that pays, if a press on the target, or Enter in it, would work one.
	Pays string `json:"pays,omitempty"`
}

// Key is one press, with the modifier bits of the DevTools protocol.
type Key struct {
	Key       string `json:"key"`
	Code      string `json:"code"`
	KeyCode   int    `json:"keyCode"`
	Text      string `json:"text,omitempty"`
	Modifiers int    `json:"modifiers,omitempty"`
}

// Gesture is input to be made with DOM events: a drag if To is set, keys, or else the pointer at Point.
type Gesture struct {
	Point     Point  `json:"point"`
	To        *Point `json:"to,omitempty"`
	Right     bool   `json:"right,omitempty"`
	Clicks    int    `json:"clicks,omitempty"`
	Modifiers int    `json:"modifiers,omitempty"`
	Keys      []Key  `json:"keys,omitempty"`
	// Hold is for how many milliseconds the button stays down. ID is an element to click, where no point reaches it.
	Hold int `json:"hold,omitempty"`
	ID   int `json:"id,omitempty"`
}

// InsertRequest puts many lines at the caret in one edit, if the field that was typed in still holds the line Typed.
type InsertRequest struct {
	Typed string `json:"typed"`
	Text  string `json:"text"`
}

// Words are a text to paste, to select in the element ID, or to look for in the field that was typed in.
type Words struct {
	Text string `json:"text"`
	ID   int    `json:"id,omitempty"`
}

// Echo says whether a field holds just what it was given. If not, Value is what it holds, masked if it is a secret.
type Echo struct {
	// Altered means that the text is not there as it was given, and Joined that it is, beside other text.
	Altered bool `json:"altered,omitempty"`
	Joined  bool `json:"joined,omitempty"`
	// Taken counts the lines that Enter took away. Relayed means that the field only passes keys on to a drawing.
	Taken   int    `json:"taken,omitempty"`
	Relayed bool   `json:"relayed,omitempty"`
	Value   string `json:"value,omitempty"`
}

// Selected is the outcome of selecting words. They were selected only if Count, the places that hold them, is 1.
type Selected struct {
	Count int    `json:"count"`
	Text  string `json:"text,omitempty"`
}

// SettleRequest waits for what the last action started.
type SettleRequest struct {
	// Grace allows a moment for a first change to come.
	Grace bool `json:"grace,omitempty"`
	// Report asks for the changes since the watch began.
	Report bool `json:"report,omitempty"`
	// ExpectedText asks for those of this action.
	ExpectedText bool `json:"expectedText,omitempty"`
}

// ActionEventKind is something that the page tried, and that Pillion stood in for or held back.
type ActionEventKind string

const (
	ActionEventOpened   ActionEventKind = "opened"
	ActionEventPopup    ActionEventKind = "popup"
	ActionEventWindow   ActionEventKind = "window"
	ActionEventHeld     ActionEventKind = "held"
	ActionEventPicker   ActionEventKind = "picker"
	ActionEventList     ActionEventKind = "list"
	ActionEventExternal ActionEventKind = "external"
	ActionEventTakeover ActionEventKind = "takeover"
	ActionEventObjected ActionEventKind = "objected"
	ActionEventAlert    ActionEventKind = "alert"
	ActionEventConfirm  ActionEventKind = "confirm"
	ActionEventDownload ActionEventKind = "download"
	ActionEventInvalid  ActionEventKind = "invalid"
	ActionEventThrew    ActionEventKind = "threw"
)

// ActionEvent is a ActionEventKind and its text.
type ActionEvent struct {
	Kind ActionEventKind `json:"kind"`
	Text string          `json:"text,omitempty"`
}

// Settled is the outcome of one action in a document.
type Settled struct {
	// Missed means that the target did not get the input, which was kept from everything else too.
	Missed bool `json:"missed,omitempty"`
	// Unheard means that no press arrived here at all.
	Unheard bool `json:"unheard,omitempty"`
	// Dropped means that no real press can have reached this document, since it has no user activation.
	Dropped bool `json:"dropped,omitempty"`
	// Reacted means that the page changed or started some work.
	Reacted bool `json:"reacted,omitempty"`
	// Redrawn means that nodes were added, removed or rewritten.
	Redrawn bool `json:"redrawn,omitempty"`
	// Unfollowed lists what the action started that was not waited for.
	Unfollowed []string `json:"unfollowed,omitempty"`
	// LoadsFrame means that the action gave a frame something to load, which the browser may not have announced yet.
	LoadsFrame bool `json:"loadsFrame,omitempty"`
	// Busy lists what was still under way when the wait ran out.
	Busy         []string      `json:"busy,omitempty"`
	Leaving      bool          `json:"leaving,omitempty"`
	Events       []ActionEvent `json:"events,omitempty"`
	Changes      *Changes      `json:"changes,omitempty"`
	ExpectedText *ExpectedText `json:"expectedText,omitempty"`
}

// Changes is the visible difference since a watch began. The lists are cut; the counts are whole.
type Changes struct {
	Appeared      []Node `json:"appeared"`
	Changed       []Node `json:"changed"`
	Left          []Node `json:"left"`
	AppearedCount int    `json:"appearedCount"`
	LeftCount     int    `json:"leftCount"`
	Focused       *Node  `json:"focused,omitempty"`
	// Urgent counts the first of Appeared that are notices, dialogs or questions. Redrawn counts controls that only have new nodes.
	Urgent  int `json:"urgent,omitempty"`
	Redrawn int `json:"redrawn,omitempty"`
	// Loaded are the visible frames that have loaded a page.
	Loaded []int `json:"loaded,omitempty"`
	// Partial means that some of what the action touched was not compared.
	Partial bool `json:"partial,omitempty"`
	// Restyled means that the DOM changed in some way that the lists do not show.
	Restyled  bool `json:"restyled,omitempty"`
	Reordered bool `json:"reordered,omitempty"`
	Busy      bool `json:"busy,omitempty"`
	// Styled are elements that changed only in how they look, given when the lists are empty.
	Styled []Node `json:"styled,omitempty"`
	// Canvas and Frames tell of what is in view, but was not compared.
	Canvas bool `json:"canvas,omitempty"`
	Frames int  `json:"frames,omitempty"`
}

// FillRequest sets a field, waits for what that starts, and reads the field back.
type FillRequest struct {
	Watch
	SettleRequest
	ID      int    `json:"id"`
	Value   string `json:"value"`
	Timeout int    `json:"timeout"`
	// Check only reads back, after the bridge has done what Needs asked for.
	Check bool `json:"check,omitempty"`
	// KeysFollow leaves the focus in the field, since the next step types there.
	KeysFollow bool `json:"keysFollow,omitempty"`
	// Card lets a payment-card field be filled.
	Card bool `json:"card,omitempty"`
}

// Need is input that a page method cannot make by itself.
type Need string

const (
	NeedClick Need = "click"
	// NeedCard asks for the person's permission to fill a payment-card field.
	NeedCard Need = "card"
	// NeedChoice asks for the widget to be opened, and its option clicked.
	NeedChoice Need = "choice"
	// NeedSuggestion asks for the option of that name to be clicked, if typing brought one up.
	NeedSuggestion Need = "suggestion"
	// NeedOptions asks for each of Filled.Options to be clicked.
	NeedOptions Need = "options"
)

// Doubt is why a field that took its input cannot be seen to hold it.
type Doubt string

const (
	// DoubtUnconfirmed is a choice that the page marked, but shows nowhere as the field's value.
	DoubtUnconfirmed Doubt = "unconfirmed"
	// DoubtReset is a list that acted on the choice, and shows its title again.
	DoubtReset Doubt = "reset"
	DoubtGone  Doubt = "gone"
	// DoubtDialog is a field that could not be read, since the page opened a dialog.
	DoubtDialog Doubt = "dialog"
)

// Filled is the outcome of a FillRequest or an upload.
type Filled struct {
	Node     Node      `json:"node"`
	Obstacle *Obstacle `json:"obstacle,omitempty"`
	Needs    Need      `json:"needs,omitempty"`
	// Value is what the field holds now, masked if it is a secret.
	Value   string   `json:"value"`
	Settled *Settled `json:"settled,omitempty"`
	// Options are to be clicked with these Modifiers held.
	Options   []Node `json:"options,omitempty"`
	Modifiers int    `json:"modifiers,omitempty"`
	Doubt     Doubt  `json:"doubt,omitempty"`
	// Restored means that the field refused Value, and has its old one again.
	Restored bool `json:"restored,omitempty"`
}

// ScrollRequest scrolls whatever would take the wheel at a point; with none, the page's main scroller.
type ScrollRequest struct {
	Point     *Point `json:"point,omitempty"`
	By        Point  `json:"by"`
	Modifiers int    `json:"modifiers,omitempty"`
}

// Scrolled says how far it went. Handled means that the page took the wheel event for itself.
type Scrolled struct {
	Moved    int  `json:"moved"`
	Position int  `json:"position"`
	Range    int  `json:"range"`
	Handled  bool `json:"handled,omitempty"`
}

// FilePiece is part of a file for the next upload. First begins a new set of files.
type FilePiece struct {
	First bool   `json:"first,omitempty"`
	Index int    `json:"index"`
	Name  string `json:"name"`
	Type  string `json:"type"`
	Data  []byte `json:"data"`
}

// UploadRequest gives the staged files to an element. AfterClick follows the click that Needs asked for.
type UploadRequest struct {
	Watch
	ID         int  `json:"id"`
	AfterClick bool `json:"afterClick,omitempty"`
}

// LeaveRequest asks whether a page may be left. Force clears the way whatever it says.
type LeaveRequest struct {
	Force bool `json:"force,omitempty"`
	// Resume carries on with the navigation that the page's objection held back.
	Resume bool `json:"resume,omitempty"`
	// History then moves this many entries.
	History int `json:"history,omitempty"`
}

// Objection says whether a page reports unsaved work.
type Objection struct {
	Objects bool `json:"objects"`
}

// Token pairs a frame's document with its element in the parent.
type Token struct {
	Token string `json:"token"`
}

// Numbering pairs node ids with refs, in turn. The page keeps it for a tray that restarts.
type Numbering struct {
	Pairs []int `json:"pairs"`
}

// Timeout is how many milliseconds a wait may take.
type Timeout struct {
	Timeout int `json:"timeout"`
}

// Arrival describes a new document, and the requests that it is still waiting for.
type Arrival struct {
	Info PageInfo `json:"info"`
	Busy []string `json:"busy"`
}

// Presence is a text to wait for, and for how many milliseconds.
type Presence struct {
	Text    string `json:"text"`
	Timeout int    `json:"timeout"`
	// Gone waits for the text to be shown no longer.
	Gone bool `json:"gone,omitempty"`
}

// Shown has a key for each line of a tab's page.
type Shown struct {
	Tab  int   `json:"tab"`
	Keys []int `json:"keys"`
}

// PageLeft comes from a page that an action has made leave.
var PageLeft = Method[Shown, None]("event.shown")

// Methods of the page script, sent inside a PageRequest.
var (
	PageDescribe = ReadOnly[None, PageInfo]("page.describe")
	PageRead     = ReadOnly[ReadRequest, Listing]("page.read")
	PageReadText = ReadOnly[TextRequest, PageText]("page.text")
	PageFind     = ReadOnly[Query, Matches]("page.find")
	PageLocate   = ReadOnly[Query, Matches]("page.locate")
	PageAwait    = ReadOnly[Presence, bool]("page.await")
	PageWatch    = ReadOnly[Watch, None]("page.watch")
	// PageNews gives the dialogs and notices that no reply has told of.
	PageNews          = ReadOnly[None, Listing]("page.news")
	PageActionability = Method[ActionabilityRequest, Actionability]("page.actionability")
	// PageHovered says whether the pointer has reached the target.
	PageHovered = ReadOnly[None, bool]("page.hovered")
	PageFrame   = ReadOnly[None, None]("page.frame")
	// PageAwaitRoom waits for the focus to leave a box that is full.
	PageAwaitRoom = ReadOnly[None, None]("page.awaitRoom")
	// PageTyped says whether the target field has changed.
	PageTyped   = ReadOnly[None, bool]("page.typed")
	PageGesture = Method[Gesture, None]("page.gesture")
	// PageInsert answers false, having done nothing, where the lines must be typed one by one.
	PageInsert = Method[InsertRequest, bool]("page.insert")
	// PageEcho compares the target field with the text that it was given.
	PageEcho = ReadOnly[Words, Echo]("page.echo")
	// PagePaste answers false, having done nothing, if the field has no room for the text.
	PagePaste  = Method[Words, bool]("page.paste")
	PageSelect = Method[Words, Selected]("page.select")
	// PageRest waits for a moment, and says for how many milliseconds the page has been still.
	PageRest   = ReadOnly[None, int]("page.rest")
	PageSettle = ReadOnly[SettleRequest, Settled]("page.settle")
	// PageAwaitSplash waits for a splash screen to go, and answers whether none is left.
	PageAwaitSplash = ReadOnly[Timeout, bool]("page.awaitSplash")
	// PageArrive waits for what a new document started while it loaded.
	PageArrive   = ReadOnly[Timeout, Arrival]("page.arrive")
	PageFill     = Method[FillRequest, Filled]("page.fill")
	PageScroll   = Method[ScrollRequest, Scrolled]("page.scroll")
	PageStage    = Method[FilePiece, None]("page.stage")
	PageUpload   = Method[UploadRequest, Filled]("page.upload")
	PageLeave    = Method[LeaveRequest, Objection]("page.leave")
	PageAnnounce = ReadOnly[Token, None]("page.announce")
	PageFrameOf  = ReadOnly[Token, NodeID]("page.frameOf")
	PageRemember = Method[Numbering, None]("page.remember")
	PageRecall   = ReadOnly[None, Numbering]("page.recall")
)
