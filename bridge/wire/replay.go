package wire

// Locator tells an element by what a person sees, so that it can be found in another load of its page.
type Locator struct {
	Role string `json:"role"`
	Name string `json:"name,omitempty"`
	// Row holds texts of the row or card that it is in, and Region is the name of its section or dialog.
	Row    []string `json:"row,omitempty"`
	Region string   `json:"region,omitempty"`
	Dialog bool     `json:"dialog,omitempty"`
	// Form has the names of a few other fields of its form.
	Form []string `json:"form,omitempty"`
	// Class tells a nameless control. Link is where a link leads whose name holds a count.
	Class string `json:"class,omitempty"`
	Link  string `json:"link,omitempty"`
	// Frame is the site of the frame that it is in, if it is in one.
	Frame string `json:"frame,omitempty"`
}

// TargetInfo describes the node ID of a tab, just before a step gives it input.
type TargetInfo struct {
	Tab     int     `json:"tab"`
	ID      int     `json:"id"`
	Locator Locator `json:"locator"`
	// Alone means that no other element has its name, and Unsure that nothing tells it from one that has.
	Alone  bool `json:"alone,omitempty"`
	Unsure bool `json:"unsure,omitempty"`
	// Secret, Toggle and Choice say what kind of field it is.
	Secret bool `json:"secret,omitempty"`
	Toggle bool `json:"toggle,omitempty"`
	Choice bool `json:"choice,omitempty"`
	// Labels are those of the page's controls, outside its rows, and Texts its links and headings. They come with a
	// field, and each only once.
	Labels []string `json:"labels,omitempty"`
	Texts  []string `json:"texts,omitempty"`
	// Flips is the state that a click would give a checkbox or a switch: true or false.
	Flips string `json:"flips,omitempty"`
}

// ExpectedTextRequest asks what the latest step brought into view. Of a new document, Known is left out, as in ReadRequest.
type ExpectedTextRequest struct {
	// All asks for every text, and not only the few that tell most.
	All   bool  `json:"all,omitempty"`
	Known []int `json:"known,omitempty"`
}

// ExpectedText are those texts. Alerts are the ones among them that the page marks as such.
type ExpectedText struct {
	Texts []string `json:"texts"`
	// Notices is set if the texts are from the page's own notices, such as a toast.
	Notices bool     `json:"notices,omitempty"`
	Alerts  []string `json:"alerts,omitempty"`
	// Opened names a new field that took the focus, and its dialog if that is new too.
	Opened []string `json:"opened,omitempty"`
}

// Effect is what a step was seen to cause.
type Effect struct {
	// Page is where it led: a site, a path and the names of the parameters.
	Page string `json:"page,omitempty"`
	// Shows are texts that came into view, of which most must again. # stands for a number, and * for a word that was typed.
	Shows   []string `json:"shows,omitempty"`
	Notices bool     `json:"notices,omitempty"`
	// Changed means that the page reacted in some way. Posted is set if all that it showed was a request to the site.
	Posted   bool `json:"posted,omitempty"`
	Changed  bool `json:"changed,omitempty"`
	Dialog   bool `json:"dialog,omitempty"`
	NewTab   bool `json:"newTab,omitempty"`
	Download bool `json:"download,omitempty"`
	// Faulty means that a request failed, and Altered that the page changed a typed text. Then that is no reason to stop.
	Faulty  bool `json:"faulty,omitempty"`
	Altered bool `json:"altered,omitempty"`
	// Unanswered means that a request stayed open, so that a replay does not wait for it.
	Unanswered bool `json:"unanswered,omitempty"`
}

// SavedStep is a step of a recorded shortcut. In its texts, {{name}} stands for a parameter's value.
type SavedStep struct {
	// Verb is that of a step of act.
	Verb string `json:"verb"`
	// Tab tells the shortcut's tabs apart. Origin is where the step must be taken.
	Tab    int    `json:"tab,omitempty"`
	Origin string `json:"origin,omitempty"`
	// Target is where it acts, and To where a drag ends. With AtFocus, the target must have the focus already.
	Target  *Locator `json:"target,omitempty"`
	To      *Locator `json:"to,omitempty"`
	AtFocus bool     `json:"atFocus,omitempty"`
	// Text is its value, keys, address, awaited text or reason.
	Text string `json:"text,omitempty"`
	// Default is the state that a switch was given.
	Default *string `json:"default,omitempty"`
	// Count is of clicks, presses, pixels or milliseconds.
	Count     int `json:"count,omitempty"`
	Modifiers int `json:"modifiers,omitempty"`
	// Option is right, accept, gone or hard; or on a hand-over, instead, if it stands for a step that could not be kept.
	Option string  `json:"option,omitempty"`
	Effect *Effect `json:"effect,omitempty"`
}

// Parameter is a value that a shortcut takes. One with no Default must be given.
type Parameter struct {
	Name    string  `json:"name"`
	Default *string `json:"default,omitempty"`
}

// Recording names the steps From to To of a session's history, or with zeros all, and the shortcut to make of them.
type Recording struct {
	Command string `json:"command"`
	Session string `json:"session"`
	From    int    `json:"from,omitempty"`
	To      int    `json:"to,omitempty"`
}

// Recorded is that shortcut. Notes say what was left out, and what is left to the person.
type Recorded struct {
	Shortcut Shortcut `json:"shortcut"`
	Notes    []string `json:"notes"`
}

// ShortcutRun runs a shortcut in a session of its own: once, or with a CSV file, for each row from FromRow on.
type ShortcutRun struct {
	Shortcut string            `json:"shortcut"`
	Values   map[string]string `json:"values,omitempty"`
	CSV      *[]byte           `json:"csv,omitempty"`
	FromRow  int               `json:"fromRow,omitempty"`
	// Folder is where relative paths begin.
	Folder  string    `json:"folder,omitempty"`
	Browser string    `json:"browser,omitempty"`
	Input   InputMode `json:"input,omitempty"`
}

// RowResult is what became of one run. Row counts from 1 to Rows, and Line is its place in the file.
type RowResult struct {
	Session string `json:"session"`
	Row     int    `json:"row"`
	Rows    int    `json:"rows"`
	Line    int    `json:"line,omitempty"`
	// Stopped says where and why it stopped, and is empty if it did not.
	Stopped string `json:"stopped,omitempty"`
	// MayHaveLanded means that it had sent a step that can change something on the site.
	MayHaveLanded bool `json:"mayHaveLanded,omitempty"`
}

// Methods of the control role.
var (
	RecordShortcut = Method[Recording, Recorded]("shortcut.record")
	// RunShortcut answers with its last row. ShortcutRowDone comes for each row before that.
	RunShortcut     = Method[ShortcutRun, RowResult]("shortcut.run")
	ShortcutRowDone = Method[RowResult, None]("shortcut.row")
	// DescribeSteps puts each step into a sentence.
	DescribeSteps = Method[[]SavedStep, []string]("shortcut.describe")
)

// Methods of the page script, and its events.
var (
	TargetDescribed  = Method[TargetInfo, None]("event.target")
	PageExpectedText = ReadOnly[ExpectedTextRequest, ExpectedText]("page.expectedText")
	// PageRelocate finds a Query's Locator. A match with a score of 0 is its row, in which the pointer may reveal it.
	PageRelocate = ReadOnly[Query, Matches]("page.relocate")
)
