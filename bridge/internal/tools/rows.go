package tools

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// previewedRows is how many rows of a dry run have their values.
const previewedRows = 1000

// RunShortcut runs a shortcut for the person, in a session of its own and under the same rules as any other.
// Every row is checked before the first runs. It tells peer of each as it is done.
func (r *Runner) RunShortcut(ctx context.Context, peer *wire.Peer, request wire.ShortcutRun) (result wire.RunResult, _ error) {
	shortcut, err := r.shortcuts.Get(request.Shortcut)
	if err != nil {
		return result, err
	}
	table, err := tableOf(shortcut, request)
	if err != nil {
		return result, invalid("%v Nothing was run.", err)
	}
	result = wire.RunResult{Columns: table.Columns, Notes: table.Notes, Rows: []wire.RowResult{{Row: 1, State: wire.RowPending}}}
	runner := rowRunner{Runner: r, shortcut: shortcut, at: where{kind: queue.New}, count: len(table.Rows)}
	if request.CSV != nil {
		release, err := r.shortcuts.Claim(ctx, shortcut)
		if err != nil {
			return result, err
		}
		defer release()
		if runner.journal, err = r.shortcuts.Journal(shortcut, table.Rows); err != nil {
			return result, err
		}
		runner.journal.Choose(request.Again, request.FromRow)
		result.Rows = runner.journal.Results()
	}
	if request.DryRun {
		for i, row := range table.Rows[:min(len(table.Rows), previewedRows)] {
			for _, p := range shortcuts.Parameters(shortcut) {
				result.Rows[i].Values = append(result.Rows[i].Values, reply.Cut(row.Values[p.Name], 200))
			}
		}
		result.Fields = shortcuts.Fields(shortcut)
		return result, nil
	}
	return result, runner.runAll(ctx, peer, request, table.Rows, &result)
}

// tableOf gives each row all of its values, the defaults too.
func tableOf(shortcut wire.Shortcut, request wire.ShortcutRun) (table shortcuts.Table, _ error) {
	if shortcut.IsPrompt() {
		return table, fmt.Errorf("The shortcut %q is a prompt, which needs a model. Ask your agent to run it.", shortcut.Command)
	}
	values, err := shortcuts.Known(shortcut, request.Values)
	table.Rows = []shortcuts.Row{{Values: values}}
	if err == nil && request.CSV != nil {
		table, err = shortcuts.ReadTable(*request.CSV, shortcut, values)
	}
	if err != nil {
		return table, err
	} else if request.FromRow < 0 || request.FromRow > len(table.Rows)+1 {
		return table, fmt.Errorf("There is no row %d to begin at: the rows are 1 to %d.", request.FromRow, len(table.Rows))
	}
	for i, row := range table.Rows {
		run, err := shortcuts.Bind(shortcut, row.Values)
		if err == nil {
			err = shortcuts.CheckFiles(shortcut, run.Values, request.Folder)
		}
		if table.Rows[i].Values = run.Values; err != nil && row.Line > 0 {
			return table, fmt.Errorf("Line %d of the file: %w", row.Line, err)
		} else if err != nil {
			return table, err
		}
	}
	return table, nil
}

// rowRunner runs each row as a call of its own, in one tab.
type rowRunner struct {
	*Runner
	conn     *hub.Connection
	shortcut wire.Shortcut
	// journal is nil for a run with no file.
	journal *shortcuts.Journal
	at      where
	// tabs are those of the last row. The next goes on in the first of them, unless reused is 0.
	tabs   []*browser.Tab
	reused int
	// count is that of the rows.
	count int
}

func (r *rowRunner) where() where { return r.at }

func (r *rowRunner) runAll(ctx context.Context, peer *wire.Peer, request wire.ShortcutRun, rows []shortcuts.Row, result *wire.RunResult) (err error) {
	// The link that breaks when a window or a command goes is not that to the browser.
	caller := ctx
	ctx, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	defer stop(nil)
	defer context.AfterFunc(caller, func() { stop(cause.RunStopped) })()
	hello := wire.SessionHello{ID: "shortcut-" + strings.ToLower(rand.Text()[:8]), Folder: request.Folder, Browser: request.Browser, Input: request.Input}
	if r.conn, err = r.hub.Open(peer, &hello); err != nil {
		return err
	}
	defer r.conn.Close()
	if result.Session = hello.ID; r.journal != nil {
		if err := r.journal.Begin(); err != nil {
			return err
		}
		defer r.journal.Close()
	}
	_ = wire.ShortcutProgress.Notify(peer, *result) // A broken link ends ctx, and so the run.
	for i := range result.Rows {
		row := &result.Rows[i]
		if row.State != wire.RowPending {
			continue
		}
		r.closeTabs(ctx, r.tabs[r.reused:])
		if err := r.run(ctx, rows[i], row); err != nil || row.State != wire.RowDone {
			return err
		}
		_ = wire.ShortcutProgress.Notify(peer, wire.RunResult{Rows: []wire.RowResult{*row}})
	}
	if !shortcuts.LeavesItsPage(r.shortcut) {
		r.closeTabs(ctx, r.tabs)
	}
	return nil
}

func (r *rowRunner) request(name string) wire.ToolCall {
	return wire.ToolCall{Name: name, Client: map[bool]string{true: "Schedule ", false: "Shortcut "}[r.conn.Hello.Unattended] + r.shortcut.Command}
}

func (r *rowRunner) closeTabs(ctx context.Context, tabs []*browser.Tab) {
	for _, tab := range tabs {
		request := r.request("close")
		request.Arguments = json.RawMessage(fmt.Sprintf(`{"tab":%d}`, tab.ID))
		r.Accept(ctx, r.conn, request)() // One that objects stays open.
	}
}

func (r *rowRunner) note(row int, state wire.RowState, why string) error {
	if r.journal == nil {
		return nil
	}
	return r.journal.Note(row, state, why)
}

func (r *rowRunner) run(ctx context.Context, row shortcuts.Row, result *wire.RowResult) error {
	run, _ := shortcuts.Bind(r.shortcut, row.Values) // It has been checked.
	log := &runLog{beforeSending: sync.OnceValue(func() error {
		return r.note(result.Row, wire.RowUnknown, "The run was cut off while it sent this row.")
	})}
	work := func(c *call) error {
		c.run = log
		first, err := c.runSaved(r.shortcut, run, nil)
		r.at, r.tabs, r.reused = where{kind: queue.New}, nil, 0
		if used := cmp.Or(first, c.lastUsed); used != nil {
			r.tabs = slices.DeleteFunc(c.session.Tabs(used.Browser), func(tab *browser.Tab) bool { return tab == first })
		}
		if first != nil {
			r.at, r.tabs, r.reused = inTab(&first.ID), slices.Insert(r.tabs, 0, first), 1
		}
		return err
	}
	next := invocation{tool: shortcutTool, logName: shortcutTool.Name, args: r, run: work}
	result.State, result.Time, result.IsNew = wire.RowDone, time.Now(), true
	if r.accept(ctx, r.conn, r.request(shortcutTool.Name), next)().IsError {
		const unbegun = "It did not begin: Pillion or this session is paused, or the run was cancelled."
		result.Stopped, log.plainly = cmp.Or(log.stopped, unbegun), cmp.Or(log.plainly, unbegun)
		result.State = map[bool]wire.RowState{true: wire.RowUnknown, false: wire.RowStopped}[log.mayHaveLanded]
	}
	// All rows go into one answer.
	room := max(200, maxOutput*50/max(50, r.count))
	result.Output, result.Files = reply.Cut(log.output, room), log.files[:min(len(log.files), 100)]
	result.Warnings = log.warnings[:min(len(log.warnings), max(1, room/maxWarning))]
	return r.note(result.Row, result.State, log.plainly)
}
