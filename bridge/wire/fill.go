package wire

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

// Methods of the page script.
var (
	PageFill   = Method[FillRequest, Filled]("page.fill")
	PageScroll = Method[ScrollRequest, Scrolled]("page.scroll")
	PageStage  = Method[FilePiece, None]("page.stage")
	PageUpload = Method[UploadRequest, Filled]("page.upload")
)
