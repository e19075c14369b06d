package hub

import (
	"strings"

	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// CheckFileAccess must pass before a tool reads, writes or opens a file of this machine that the session named.
func (c *Connection) CheckFileAccess() error {
	if c.Hello.Remote {
		return wire.Errorf(wire.CodeRefused, "This session is paired over the WebSocket, so it cannot use the files of the machine that runs the browser. Ask the person to do this step.")
	}
	return nil
}

// mayAdopt reports whether a tab was left by another session, and is open to this one.
// A paired session keeps to its own pairing's tabs: another may show a local file, or have one in its history.
func (c *Connection) mayAdopt(tab browser.State) bool {
	id := c.Session.ID
	samePairing := strings.HasSuffix(tab.Session, id[max(0, strings.LastIndex(id, "@")):])
	return tab.LeftAt != 0 && !tab.Shared && !tab.SignsIn() && tab.Session != id && (!c.Hello.Remote || samePairing)
}
