package wire

import (
	"strconv"
	"time"
)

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
	// Group names the set that a radio button is one of.
	Group string `json:"group,omitempty"`
	// Anchors must all stand around it.
	Anchors []Anchor `json:"anchors,omitempty"`
	// Fields name those that a press on it sends, which may be none. A replay stops at any other that has a value.
	Fields []string `json:"fields,omitzero"`
	// Compared means that Row was chosen against the other rows, and that Anchors and Fields were looked for.
	// Version 2 of the shortcuts did none of that.
	Compared bool `json:"compared,omitempty"`
}

// AnchorPlace says where an Anchor stands.
type AnchorPlace string

const (
	// InRow is the target's row or card, InTitle a heading of its page or dialog, and InCaption the month of a calendar.
	InRow     AnchorPlace = "row"
	InTitle   AnchorPlace = "title"
	InCaption AnchorPlace = "caption"
)

// Anchor is a text that says which record a target belongs to. It is a whole text, unless its start or its end is open.
type Anchor struct {
	Text      string      `json:"text"`
	Where     AnchorPlace `json:"where"`
	OpenStart bool        `json:"openStart,omitempty"`
	OpenEnd   bool        `json:"openEnd,omitempty"`
	// Place is its column, or its part of a card.
	Place string `json:"place,omitempty"`
	// Shared means that another row has it there too.
	Shared bool `json:"shared,omitempty"`
}

// Kind is that of a field which does not take just any text.
type Kind string

const (
	KindNumber Kind = "number"
	KindDate   Kind = "date"
	KindTime   Kind = "time"
	KindSwitch Kind = "switch"
	KindChoice Kind = "choice"
	KindFile   Kind = "file"
	// KindJSON is a script's list or object.
	KindJSON Kind = "json"
)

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
	// SignIn is what it has to do with signing in, if anything.
	SignIn SignInPart `json:"signIn,omitempty"`
	// Labels are those of the page's controls, outside its rows, and Texts its links and headings. They come with a
	// field, and each only once.
	Labels []string `json:"labels,omitempty"`
	Texts  []string `json:"texts,omitempty"`
	// Flips is the state that a click would give a checkbox or a switch: true or false.
	Flips string `json:"flips,omitempty"`
	Kind  Kind   `json:"kind,omitempty"`
	// Options are those of a list or a set of radio buttons.
	Options []string `json:"options,omitempty"`
	// Around are all texts that could be anchors. Own are the short values of the fields that go with the target.
	Around []Anchor `json:"around,omitempty"`
	Own    []string `json:"own,omitempty"`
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
	Kind Kind   `json:"kind,omitempty"`
	// Default is the state that a switch was given, or the radio button that was chosen.
	Default *string `json:"default,omitempty"`
	// Count is of clicks, presses, pixels or milliseconds.
	Count     int `json:"count,omitempty"`
	Modifiers int `json:"modifiers,omitempty"`
	// Option is right, accept, gone or hard; or on a hand-over, instead, if it stands for a step that could not be kept.
	// A sign-in with instead is handed over where there is no login.
	Option string  `json:"option,omitempty"`
	Effect *Effect `json:"effect,omitempty"`
	// SignIn is as in a TargetInfo. A saved login stands for such steps.
	SignIn SignInPart `json:"signIn,omitempty"`
}

// Parameter is a value that a shortcut takes. One with no Default must be given, unless the shortcut can do without it.
type Parameter struct {
	Name     string  `json:"name"`
	Default  *string `json:"default,omitempty"`
	Optional bool    `json:"optional,omitempty"`
	Kind     Kind    `json:"kind,omitempty"`
	// Options are those that its field had when it was saved.
	Options []string `json:"options,omitempty"`
}

// ParameterEdit gives a parameter another Name, and a Value as its default or, if Fixed, in its place.
type ParameterEdit struct {
	Parameter string  `json:"parameter"`
	Name      string  `json:"name,omitempty"`
	Value     *string `json:"value,omitempty"`
	Fixed     bool    `json:"fixed,omitempty"`
}

// ShortcutEdit asks for a shortcut with its parameters edited. Nothing is stored.
type ShortcutEdit struct {
	Shortcut Shortcut        `json:"shortcut"`
	Edits    []ParameterEdit `json:"edits"`
}

// Recording names the steps From to To of a session's history, or with zeros all, and the shortcut to make of them.
type Recording struct {
	Command string          `json:"command"`
	Session string          `json:"session"`
	From    int             `json:"from,omitempty"`
	To      int             `json:"to,omitempty"`
	Edits   []ParameterEdit `json:"edits,omitempty"`
	// DryRun stores nothing.
	DryRun bool `json:"dryRun,omitempty"`
}

// Recorded is that shortcut. Notes say what was left out, and what is left to the person.
type Recorded struct {
	Shortcut Shortcut `json:"shortcut"`
	Notes    []string `json:"notes"`
}

// ShortcutRun runs a shortcut in a session of its own: once, or with a CSV or xlsx file, for each row that is still to do.
type ShortcutRun struct {
	Shortcut string            `json:"shortcut"`
	Values   map[string]string `json:"values,omitempty"`
	CSV      *[]byte           `json:"csv,omitempty"`
	// FromRow leaves out the rows before it, and is sent even if it may have been. Again also sends those that are done.
	FromRow int  `json:"fromRow,omitempty"`
	Again   bool `json:"again,omitempty"`
	DryRun  bool `json:"dryRun,omitempty"`
	// Folder is where relative paths begin.
	Folder  string    `json:"folder,omitempty"`
	Browser string    `json:"browser,omitempty"`
	Input   InputMode `json:"input,omitempty"`
}

// RowState is how far a row has come.
type RowState string

const (
	RowPending RowState = "pending"
	RowDone    RowState = "done"
	// RowStopped sent nothing that could change the site, and RowUnknown may have.
	RowStopped RowState = "stopped"
	RowUnknown RowState = "unknown"
	// RowSkipped was left out by the person.
	RowSkipped RowState = "skipped"
)

// RowResult is what became of one row. Row counts from 1, and Line is its place in the file.
type RowResult struct {
	Row   int       `json:"row"`
	Line  int       `json:"line,omitempty"`
	State RowState  `json:"state"`
	Time  time.Time `json:"time,omitzero"`
	// Stopped says where and why it stopped. IsNew means that it was this run that took it.
	Stopped string `json:"stopped,omitempty"`
	IsNew   bool   `json:"isNew,omitempty"`
	// Output is what a script logged and returned, and Files are those that were saved or downloaded. No journal has them.
	Output string   `json:"output,omitempty"`
	Files  []string `json:"files,omitempty"`
	// Warnings say what a script's data lacks, and which errors it went on from.
	Warnings []string `json:"warnings,omitempty"`
	// Values are those of a dry run, in the order of the parameters.
	Values []string `json:"values,omitempty"`
}

// ResultTable gives results as the cells of a file.
func ResultTable(rows []RowResult) [][]string {
	table := [][]string{{"Row", "Line", "Result", "Time", "Why"}}
	for _, row := range rows {
		when := ""
		if !row.Time.IsZero() {
			when = row.Time.Local().Format(time.DateTime)
		}
		table = append(table, []string{strconv.Itoa(row.Row), strconv.Itoa(row.Line), string(row.State), when, row.Stopped})
	}
	return table
}

// Column is one of a file's. With no Parameter, it is not used.
type Column struct {
	Name      string `json:"name"`
	Parameter string `json:"parameter,omitempty"`
}

// RunResult has every row of a run.
type RunResult struct {
	Session string      `json:"session,omitempty"`
	Rows    []RowResult `json:"rows"`
	Columns []Column    `json:"columns,omitempty"`
	// Notes name the lines that hold no record. Fields say, for a dry run, where each parameter goes.
	Notes  []string `json:"notes,omitempty"`
	Fields []string `json:"fields,omitempty"`
}

// Methods of the control role.
var (
	RecordShortcut = Method[Recording, Recorded]("shortcut.record")
	EditParameters = Method[ShortcutEdit, Shortcut]("shortcut.parameters")
	RunShortcut    = Method[ShortcutRun, RunResult]("shortcut.run")
	// ShortcutProgress comes with every row as a run begins, and then, with no session, for each row that is done.
	ShortcutProgress = Method[RunResult, None]("shortcut.progress")
	// ListRowResults waits a moment for a run that is being stopped. SaveRowResults writes them to the person's downloads.
	ListRowResults = Method[ShortcutChoice, []RowResult]("shortcut.results")
	SaveRowResults = Method[ShortcutChoice, FileName]("shortcut.saveResults")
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
