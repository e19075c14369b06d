package tools

import (
	"context"
	"net"

	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/wire"
)

// Foresee checks a schedule's values, and lists what its runs would have to ask for.
func (r *Runner) Foresee(shortcut wire.Shortcut, values map[string]string, folder string) ([]wire.Grant, error) {
	table, err := tableOf(shortcut, wire.ShortcutRun{Values: values, Folder: folder})
	if err != nil {
		return nil, err
	}
	run, _ := shortcuts.Bind(shortcut, table.Rows[0].Values) // It has been checked.
	return r.guards.Foresee(shortcuts.Foresee(shortcut, run))
}

// RunScheduled runs a schedule's shortcut in a session that has its grants, and asks nobody. It gives those that it lacked.
func (r *Runner) RunScheduled(ctx context.Context, schedule wire.Schedule, session string) (result wire.RowResult, wanted []wire.Grant) {
	result.State = wire.RowStopped
	unbegun := func(err error) (wire.RowResult, []wire.Grant) {
		result.Stopped = "It did not begin. " + err.Error()
		return result, nil
	}
	shortcut, err := r.shortcuts.Get(schedule.Shortcut)
	if err != nil {
		return unbegun(err)
	}
	table, err := tableOf(shortcut, wire.ShortcutRun{Values: schedule.Values, Folder: schedule.Folder})
	if err != nil {
		return unbegun(err)
	}
	// A session lasts as long as its peer, and this one has nobody at the other end.
	near, far := net.Pipe()
	peer := wire.NewPeer(near, nil)
	defer peer.Close()
	go peer.Serve()                   //nolint:errcheck // It ends when it is closed.
	go wire.NewPeer(far, nil).Serve() //nolint:errcheck // So does this.
	conn, err := r.hub.Open(peer, &wire.SessionHello{ID: session, Folder: schedule.Folder, Browser: schedule.Browser, Unattended: true})
	if err != nil {
		return unbegun(err)
	}
	defer conn.Close() // The worker then closes its tabs.
	for _, grant := range schedule.Grants {
		conn.Session.Memory.Grants.Add(memory.GrantOf(grant))
	}
	runner := rowRunner{Runner: r, conn: conn, shortcut: shortcut, at: where{kind: queue.New}}
	_ = runner.run(ctx, table.Rows[0], &result) // Only a journal can fail it.
	missed, _ := conn.Session.Memory.MissedPerson()
	return result, memory.Lasting(missed)
}
