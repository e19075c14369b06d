// Package outcome holds what became of each step, and words what the page did meanwhile.
package outcome

import (
	"time"

	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Outcome is what became of one step.
type Outcome struct {
	// Verb names its row in the table of steps.
	Verb string
	Tab  int
	// Delivery says whether the step's input reached the page. Partial is set while more of it was still to come.
	Delivery browser.Delivery
	Partial  bool
	// Err is why the step stopped, or nil. Verdict means that Err tells what the page was seen to do with the input.
	Err     error
	Verdict bool

	// Target is where the step acted, and End where a drag ended.
	Target, End Place
	// Pointer holds the same places in CSS pixels of the viewport.
	Pointer []wire.Point

	// Each of the rest belongs to one or two verbs.
	Clicks    int
	Right     bool
	Keys      Keys
	Field     Field
	Files     []File
	Scrolled  *Scrolled
	Answer    Answer
	Arrival   Arrival
	Waited    time.Duration
	Awaited   string
	Gone      bool
	Echo      wire.Echo
	Selection string
	// Element is what is to be read.
	Element refs.Element
	Script  wire.ScriptOutcome
	// Size is the viewport that a resize reached, and Wanted the one asked for.
	Size, Wanted wire.Size
	// Overrides are the tab's after the step, and Before those that it had until then.
	Overrides, Before wire.Overrides
	SignIn            SignIn
	// GivenBack means that closing returned the tab to the person.
	GivenBack bool

	// Ignored names an argument that could not be used, and says why.
	Ignored string
	Trace   *Trace
}

// IsOpen reports whether a step that stopped may have had its effect, so that it must not be called failed.
func (o Outcome) IsOpen() bool { return o.Err != nil && o.Delivery != browser.NotSent && !o.Verdict }

// SignIn is the login that was used. With none, no sign-in was needed.
type SignIn struct {
	Site, User string
	// Met is set by a hand-over that began at a sign-in form, and HandedOver by a sign-in that was left to the person.
	Met, HandedOver bool
}

// Keys counts characters, or presses. Unsure are those after Sent that may have arrived too.
type Keys struct {
	Total, Sent, Unsure int
	// Name is that of the key, when only one is pressed. Several are not named, since they may spell a secret.
	Name string
}

// Field is what a fill left in its field. Read is false if the field could not be read back.
type Field struct {
	Value         string
	Read, AsGiven bool
	Doubt         wire.Doubt
}

// File is an uploaded file.
type File struct {
	Name string
	Size int
}

// Scrolled is how far the wheel moved something.
type Scrolled struct {
	wire.Scrolled
	By       wire.Point
	WithKeys bool
}

// Answer is what a dialog was told.
type Answer struct {
	Type     string
	Accepted bool
}

// Arrival is where a navigation ended.
type Arrival struct {
	Load browser.Load
	URL  string
	// Info is nil if the page could not describe itself. Status is that of a response with no body.
	Info   *wire.PageInfo
	Status int
	// Waited is how long a page is given to load.
	Waited time.Duration
}
