package tools

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/calllog"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/recording"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/session/budget"
	"pillion/bridge/internal/session/clients"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/session/progress"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const (
	// callLimit is a backstop: each wait inside a call has a shorter limit of its own.
	callLimit = 2 * time.Minute
	longLimit = action.HandOverWait + 5*time.Minute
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

// Accept gives a call its place among the session's others, so it must be called in the order that calls arrive.
// It does not wait. The function that it returns answers the call.
func (r *Runner) Accept(client context.Context, conn *hub.Connection, request wire.ToolCall) func() wire.ToolResult {
	return r.accept(client, conn, request, prepare(request.Name, request.Arguments))
}

func (r *Runner) accept(client context.Context, conn *hub.Connection, request wire.ToolCall, first invocation) func() wire.ToolResult {
	ctx, log := calllog.Begin(client)
	ticket := conn.Session.Queue.Join(first.places()...)
	return func() wire.ToolResult {
		defer ticket.Leave()
		limits := clients.Of(request)
		ctx, cancel := budget.Begin(ctx, limits.Timeout)
		defer cancel()
		ctx, stop := reportProgress(ctx, conn, request)
		defer stop()
		ctx, admitted := conn.Begin(ctx, request, cmp.Or(first.tool, &Tool{}).Title)
		defer admitted.End()
		c := &call{
			Runner: r, session: admitted, memory: &conn.Session.Memory, guard: r.guards.Begin(admitted, request),
			ticket: ticket, log: log, out: reply.New(&conn.Session.Memory.Secrets, limits), request: request,
		}
		err := c.invoke(ctx, first)
		c.giveBack()
		if client.Err() != nil && c.sent != nil {
			c.memory.AddNotice(steps.Unanswered(c.sent))
		} else if client.Err() == nil && c.paged {
			for _, notice := range c.memory.TakeNotices() {
				c.out.Verdict(notice)
			}
		}
		if client.Err() == nil && err == nil {
			c.nameShortcuts()
		}
		if c.paged {
			c.out.Caution(c.sayContext)
		}
		if client.Err() != nil {
			c.memory.TellContext(memory.Context{}) // The client drops this reply.
		}
		log.End(conn.Session.ID, first.logName, string(cmp.Or(wire.CodeOf(err), "ok")))
		return wire.ToolResult{Content: c.out.Content(), IsError: err != nil, Code: wire.CodeOf(err), Browser: conn.Session.Bound()}
	}
}

func reportProgress(ctx context.Context, conn *hub.Connection, request wire.ToolCall) (_ context.Context, stop func()) {
	if !request.WantsProgress {
		return ctx, func() {}
	}
	return progress.Report(ctx, func(message string) {
		_ = wire.ReportProgress.Notify(conn.Peer, wire.Progress{Call: request.Number, Message: message}) // A broken link ends the call.
	})
}

// invoke runs one tool, alone or as an action of a batch, and says why if it fails.
func (c *call) invoke(ctx context.Context, next invocation) error {
	tool, batch := cmp.Or(next.tool, &Tool{}), c.record
	limit := cmp.Or(tool.Limit, callLimit)
	ctx, cancel := budget.Limit(ctx, limit, wire.Errorf(wire.CodeTimeout, "%s did not finish within %v.", tool.Name, limit))
	defer cancel()
	record := &recording.Tool{Name: next.logName, Title: tool.Title, Looks: tool.Looks, Client: c.request.Client, Hub: c.hub, Call: c.session, Guard: c.guard, Batch: batch}
	c.ctx, c.tool, c.where, c.record, c.ignored = ctx, tool, next.where(), record, next.ignored

	err := cmp.Or(budget.Check(ctx), next.err)
	if err == nil {
		c.file, err = c.destination(next.args)
	}
	if err == nil {
		err = next.run(c)
	}
	c.ticket.Finish(c.index)
	err = c.explain(err)
	if next.unknown != nil {
		c.out.Say("Ignored, because %s takes no such argument: %s", tool.Name, reply.Cut(fmt.Sprintf("%q", next.unknown), 200))
	}
	if c.ignored != nil {
		c.out.Say("Ignored: %s.", strings.Join(c.ignored, "; "))
	}
	var read *browser.Tab
	if c.where.kind != queue.NoTab && tool.Effects.Has(policy.Read) {
		read = c.used
	}
	record.End(err, read)
	c.record, c.ignored = batch, nil
	return err
}
