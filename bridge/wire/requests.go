package wire

import (
	"encoding/json"
	"time"
)

// Request is a question that waits for the person. Only they can answer it.
type Request struct {
	ID      string `json:"id"`
	Kind    string `json:"kind"`
	Session string `json:"session"`
	Browser string `json:"browser,omitempty"`
	Tab     int    `json:"tab,omitempty"`
	Title   string `json:"title"`
	Detail  string `json:"detail,omitempty"`
	// Code is a script that the person is to read before they agree.
	Code    string    `json:"code,omitempty"`
	Choices []Choice  `json:"choices"`
	Expires time.Time `json:"expires,omitzero"`
}

// RequestNotice is the Kind of a request that only tells of a schedule that has failed.
const RequestNotice = "schedule"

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

// Shortcut is a saved task: act steps, a prompt for the model, steps recorded from the history, or a script.
type Shortcut struct {
	ID       string          `json:"id"`
	Command  string          `json:"command"`
	Summary  string          `json:"summary"`
	Steps    json.RawMessage `json:"steps,omitempty"`
	Prompt   string          `json:"prompt,omitempty"`
	Recorded []SavedStep     `json:"recorded,omitempty"`
	// Script may use only Sites, which are patterns as in a rule, and the files in Folder.
	Script string   `json:"script,omitempty"`
	Sites  []string `json:"sites,omitempty"`
	Folder string   `json:"folder,omitempty"`
	// Asks are what the script needed the person's word for when it was tried.
	Asks []Grant `json:"asks,omitempty"`
	// Parameters are the values that Recorded or Script takes.
	Parameters []Parameter `json:"parameters,omitempty"`
}

// IsPrompt reports whether it needs a model.
func (s Shortcut) IsPrompt() bool { return s.Steps == nil && s.Recorded == nil && s.Script == "" }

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
