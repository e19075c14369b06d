package tools

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// RunShortcut runs a shortcut for the person, in a session of its own and under the same rules as any other.
// Every row is checked before the first runs. It returns the last row, and tells peer of each one before that.
func (r *Runner) RunShortcut(ctx context.Context, peer *wire.Peer, request wire.ShortcutRun) (result wire.RowResult, _ error) {
	shortcut, err := r.shortcuts.Get(request.Shortcut)
	if err != nil {
		return result, err
	}
	rows, err := rowsOf(shortcut, request)
	if err != nil {
		return result, invalid("%v Nothing was run.", err)
	}
	hello := wire.SessionHello{ID: "shortcut-" + strings.ToLower(rand.Text()[:8]), Folder: request.Folder, Browser: request.Browser, Input: request.Input}
	conn, err := r.hub.Open(peer, &hello)
	if err != nil {
		return result, err
	}
	defer conn.Close()
	runner := rowRunner{Runner: r, conn: conn, shortcut: shortcut, at: where{kind: queue.New}}
	for i := max(request.FromRow, 1); ; i++ {
		result = runner.run(ctx, rows[i-1], i == len(rows))
		result.Session, result.Row, result.Rows, result.Line = hello.ID, i, len(rows), rows[i-1].Line
		if result.Stopped != "" || i == len(rows) {
			return result, nil
		}
		_ = wire.ShortcutRowDone.Notify(peer, result) // A broken link ends ctx, and so the run.
	}
}

func rowsOf(shortcut wire.Shortcut, request wire.ShortcutRun) ([]shortcuts.Row, error) {
	if shortcut.Steps == nil && shortcut.Recorded == nil {
		return nil, fmt.Errorf("The shortcut %q is a prompt, which needs a model. Ask your agent to run it.", shortcut.Command)
	}
	values, err := shortcuts.Known(shortcut, request.Values)
	rows := []shortcuts.Row{{Values: values}}
	if err == nil && request.CSV != nil {
		rows, err = shortcuts.ReadTable(*request.CSV, shortcut, values)
	}
	if err != nil {
		return nil, err
	} else if request.FromRow < 0 || request.FromRow > len(rows) {
		return nil, fmt.Errorf("There is no row %d to begin at: the rows are 1 to %d.", request.FromRow, len(rows))
	}
	for _, row := range rows {
		if _, err := shortcuts.Bind(shortcut, row.Values); err != nil && row.Line > 0 {
			return nil, fmt.Errorf("Line %d of the file: %w", row.Line, err)
		} else if err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// rowRunner runs each row as a call of its own, in one tab.
type rowRunner struct {
	*Runner
	conn     *hub.Connection
	shortcut wire.Shortcut
	at       where
}

func (r *rowRunner) where() where { return r.at }

func (r *rowRunner) run(ctx context.Context, row shortcuts.Row, isLast bool) (result wire.RowResult) {
	var others []*browser.Tab
	work := func(c *call) (err error) {
		run, _ := shortcuts.Bind(r.shortcut, row.Values) // It has been checked.
		player := &replayer{call: c, Run: run, command: r.shortcut.Command}
		if r.shortcut.Recorded != nil {
			err = player.run()
		} else if err = c.runSteps(r.shortcut); err != nil {
			player.stopped, player.mayHaveLanded = stoppedSteps(err), c.sent != nil
		}
		result = wire.RowResult{Stopped: player.stopped, MayHaveLanded: player.mayHaveLanded}
		if first := player.tabs[0]; first != nil {
			r.at, others = inTab(&first.ID), slices.DeleteFunc(c.session.Tabs(first.Browser), func(tab *browser.Tab) bool { return tab == first })
		}
		return err
	}
	request := wire.ToolCall{Name: shortcutTool.Name, Client: "Shortcut " + r.shortcut.Command}
	if r.accept(ctx, r.conn, request, invocation{tool: shortcutTool, logName: shortcutTool.Name, args: r, run: work})().IsError {
		result.Stopped = cmp.Or(result.Stopped, "It did not begin: Pillion or this session is paused, or the run was cancelled.")
	} else if !isLast {
		for _, tab := range others {
			request.Name, request.Arguments = "close", json.RawMessage(fmt.Sprintf(`{"tab":%d}`, tab.ID))
			r.Accept(ctx, r.conn, request)() // One that objects stays open.
		}
	}
	return result
}

func stoppedSteps(err error) string {
	failure, _ := errors.AsType[explained](err)
	if failure.Count == 0 {
		return "It did not begin: " + cause.ForPerson(err) + "."
	}
	step := *failure.Step
	step.Err = err
	return fmt.Sprintf("Stopped at step %d of %d. %s", failure.Number, failure.Count, whyStopped(step))
}
