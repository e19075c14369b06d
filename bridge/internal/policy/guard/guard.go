// Package guard holds each call to the person's controls, asks them where a rule says so, and logs what was done.
package guard

import (
	"sync"
	"sync/atomic"

	"pillion/bridge/activity"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/wire"
)

// Guard is shared by every session.
type Guard struct {
	hub       *hub.Hub
	log       activity.Log
	logFailed atomic.Bool
}

// New makes a Guard.
func New(h *hub.Hub) *Guard { return &Guard{hub: h, log: activity.Log{Dir: h.Dir}} }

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

	// asking lets one question at a time reach the person or the client. It guards refusals and hasRoots.
	asking   chan struct{}
	refusals map[memory.Grant]error
	hasRoots bool

	mu     sync.Mutex
	visits []visit
	// latest is the place in visits of the site that the call dealt with last.
	latest int
}

// Begin starts to guard a call.
func (g *Guard) Begin(call *hub.Call, request wire.ToolCall) *Call {
	return &Call{Guard: g, call: call, memory: &call.Session.Memory, request: request, asking: make(chan struct{}, 1)}
}
