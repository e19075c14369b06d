package wire

import (
	"encoding/json"
	"time"
)

// Request is a question that waits for the person. Only they can answer it.
type Request struct {
	ID      string    `json:"id"`
	Kind    string    `json:"kind"`
	Session string    `json:"session"`
	Browser string    `json:"browser,omitempty"`
	Tab     int       `json:"tab,omitempty"`
	Title   string    `json:"title"`
	Detail  string    `json:"detail,omitempty"`
	Choices []Choice  `json:"choices"`
	Expires time.Time `json:"expires,omitzero"`
}

// Choice is one answer to a Request.
type Choice struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// Answer picks a Choice of a Request, both by id.
type Answer struct {
	Request string `json:"request"`
	Choice  string `json:"choice"`
}

// Shortcut is a saved task: act steps, a prompt for the model, or steps recorded from the history.
type Shortcut struct {
	ID      string          `json:"id"`
	Command string          `json:"command"`
	Summary string          `json:"summary"`
	Steps   json.RawMessage `json:"steps,omitempty"`
	Prompt  string          `json:"prompt,omitempty"`
	// Parameters are the values that Recorded takes.
	Recorded   []SavedStep `json:"recorded,omitempty"`
	Parameters []Parameter `json:"parameters,omitempty"`
}

// ShortcutChoice names a shortcut by id or by command.
type ShortcutChoice struct {
	Shortcut string `json:"shortcut"`
}

// More methods of the control role.
var (
	AnswerRequest = Method[Answer, None]("request.answer")
	ListShortcuts = Method[None, []Shortcut]("shortcut.list")
	// SaveShortcut adds a shortcut that has no id, and replaces one that has.
	SaveShortcut   = Method[Shortcut, Shortcut]("shortcut.save")
	RemoveShortcut = Method[ShortcutChoice, None]("shortcut.remove")
)
