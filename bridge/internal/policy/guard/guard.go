// Package guard holds each call to the person's controls, and asks them where a rule says so.
package guard

import (
	"sync"

	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/wire"
)

// Guard is shared by every session.
type Guard struct{ hub *hub.Hub }

// New makes a Guard.
func New(h *hub.Hub) *Guard { return &Guard{h} }

// Rules are the person's controls as they stand now.
func (g *Guard) Rules() *policy.Rules { return g.hub.Settings.Get().Rules() }

// Call guards one tool call.
type Call struct {
	*Guard
	call    *hub.Call
	memory  *memory.Memory
	request wire.ToolCall
	// once holds what the person allowed for this call alone.
	once memory.Grants
	// scope is set for a saved script. needed is shared with the call's branches.
	scope  *Scope
	needed *memory.Grants

	// asking lets one question at a time reach the person or the client. It guards refusals and hasRoots.
	asking   chan struct{}
	refusals map[memory.Grant]error
	hasRoots bool

	mu         sync.Mutex
	decisions  []Decision
	latestSite string
}

// Begin starts to guard a call.
func (g *Guard) Begin(call *hub.Call, request wire.ToolCall) *Call {
	return &Call{Guard: g, call: call, memory: &call.Session.Memory, request: request, needed: new(memory.Grants), asking: make(chan struct{}, 1)}
}

// Secrets are the values that the session's replies must not show.
func (c *Call) Secrets() *secret.Known { return &c.memory.Secrets }
