// Package wire defines every message that Pillion's parts exchange, and the peer that carries them.
// go generate writes the same types as TypeScript, in extension/wire.ts.
package wire

import "encoding/json"

// Protocol is the version in every hello. Fields and methods are added without changing it.
const Protocol = 1

// Version is the release. The extension's manifest and the installers take theirs from here.
const Version = "0.2.0"

// Message is a request (ID and Method), a notification (Method alone) or an answer (ID alone).
// An Error with no ID explains why the sender is closing the link.
type Message struct {
	ID     uint64          `json:"id,omitempty"`
	Method string          `json:"method,omitempty"`
	Params json.RawMessage `json:"params,omitempty"`
	Result json.RawMessage `json:"result,omitempty"`
	Error  *Error          `json:"error,omitempty"`
}

// None stands for absent parameters or an absent result.
type None struct{}

// Role fixes which methods a connection may call.
type Role string

const (
	RoleSession Role = "session"
	RoleHost    Role = "host"
	RoleControl Role = "control"
)

// Hello is the first request on every connection to the bridge.
type Hello struct {
	Protocol int           `json:"protocol"`
	Version  string        `json:"version"`
	Role     Role          `json:"role"`
	Session  *SessionHello `json:"session,omitempty"`
	Host     *HostHello    `json:"host,omitempty"`
	// Command marks a control connection from the command line.
	Command bool `json:"command,omitempty"`
}

// HostHello is what the native host could learn about the browser that started it.
type HostHello struct {
	Executable string `json:"executable,omitempty"`
	DataDir    string `json:"dataDir,omitempty"`
}

// Welcome answers a Hello.
type Welcome struct {
	Protocol int    `json:"protocol"`
	Version  string `json:"version"`
}

// Cancellation says that the answer to a request is no longer wanted.
type Cancellation struct {
	ID uint64 `json:"id"`
}

var (
	Greet  = Method[Hello, Welcome]("hello")
	Cancel = Method[Cancellation, None]("cancel")
	Ping   = Method[None, None]("ping")
)
