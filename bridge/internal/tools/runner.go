// Package tools runs tool calls. A tool is its entry in the catalog, and a handler registered here.
package tools

import (
	"context"
	"fmt"
	"time"

	"pillion/bridge/internal/catalog"
	"pillion/bridge/internal/guard"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/internal/trim"
	"pillion/bridge/wire"
)

const (
	// callLimit is a backstop: each wait inside a call has a shorter limit of its own.
	callLimit = 2 * time.Minute
	// longLimit is for tools that run many steps, or wait for the person.
	longLimit = hub.HandOverWait + 5*time.Minute
)

// handler runs one tool. It writes to c.out; an error it returns is added there.
type handler func(c *call) error

var (
	handlers  = map[string]handler{}
	longTools = map[string]bool{"act": true, "browser_batch": true, "shortcuts_execute": true, "hand_over": true, "switch_browser": true}
)

// Runner runs the calls of every session.
type Runner struct {
	hub       *hub.Hub
	shortcuts *shortcuts.Store
	guards    *guard.Guard
}

// NewRunner makes a Runner.
func NewRunner(h *hub.Hub, store *shortcuts.Store, g *guard.Guard) *Runner {
	return &Runner{hub: h, shortcuts: store, guards: g}
}

// Run answers one call.
func (r *Runner) Run(ctx context.Context, session *hub.Session, request wire.ToolCall) wire.ToolResult {
	c := &call{Runner: r, session: session, guard: r.guards.Begin(session, request), out: reply.New(guard.Secrets(session)), compact: request.Compact}
	ctx, end, err := session.Begin(ctx, request)
	if err == nil {
		defer end()
		err = c.run(ctx, request.Name, func(tool catalog.Tool) (catalog.Args, []string, error) { return tool.Parse(request.Arguments) })
	} else {
		c.guard.Record(loggedName(request.Name, nil), err)
	}
	if err != nil && !isSaid(err) {
		c.sayFailure(err)
	}
	c.giveBack()
	if c.paged {
		c.out.Caution(c.sayContext)
	}
	content := c.out.Content()
	for _, block := range content {
		trim.After(len(block.Text) + len(block.Image))
	}
	return wire.ToolResult{Content: content, IsError: err != nil, Browser: session.Bound()}
}

// run checks and runs one tool, alone or as a step of a batch.
func (c *call) run(ctx context.Context, name string, parse func(catalog.Tool) (catalog.Args, []string, error)) (err error) {
	var args catalog.Args
	defer func() { c.guard.Record(loggedName(name, args), err) }()
	tool, known := catalog.Lookup(name)
	handle := handlers[name]
	if !known || handle == nil {
		return wire.Errorf(wire.CodeUnknownMethod, "There is no tool %.60q in the running Pillion. List the tools to see their names.", name)
	}
	args, unknown, err := parse(tool)
	if err != nil {
		return err
	}
	limit := callLimit
	if longTools[name] {
		limit = longLimit
	}
	ctx, cancel := context.WithTimeoutCause(ctx, limit,
		wire.Errorf(wire.CodeTimeout, "%s did not finish within %v: outcome unknown. Read the page before you try again.", name, limit))
	defer cancel()
	c.ctx, c.tool, c.args = ctx, tool, args
	if err := handle(c); err != nil {
		return err
	}
	if unknown != nil {
		c.out.Say("Ignored, because %s takes no such argument: %s", name, reply.Cut(fmt.Sprintf("%q", unknown), 200))
	}
	return nil
}
