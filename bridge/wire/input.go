package wire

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

// Methods of the page script.
var (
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
)
