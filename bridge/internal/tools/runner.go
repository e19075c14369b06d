// Package tools runs tool calls.
package tools

import (
	"context"

	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/wire"
)

// Runner runs the calls of every session.
type Runner struct {
	hub       *hub.Hub
	shortcuts *shortcuts.Store
}

// NewRunner makes a Runner.
func NewRunner(h *hub.Hub, store *shortcuts.Store) *Runner { return &Runner{hub: h, shortcuts: store} }

// Run answers one call.
func (r *Runner) Run(ctx context.Context, session *hub.Session, call wire.ToolCall) wire.ToolResult {
	ctx, end, err := session.Begin(ctx, call)
	if err == nil {
		defer end()
		if _, err = session.Browser(ctx, ""); err == nil {
			err = wire.Errorf(wire.CodeUnknownMethod, "There is no tool %q.", call.Name)
		}
	}
	return wire.ToolResult{IsError: true, Content: []wire.Content{{Text: err.Error()}}}
}
