package hub

import (
	"strings"

	"pillion/bridge/wire"
)

// CheckFileAccess must pass before a tool reads, writes or opens a file of this machine that the session named.
func (s *Session) CheckFileAccess() error {
	if s.remote {
		return wire.Errorf(wire.CodeRefused, "This session is paired over the WebSocket, so it cannot use the files of the machine that runs the browser. Ask the person to do this step.")
	}
	return nil
}

// mayAdopt keeps a paired session to its own pairing's tabs: another may show a local file, or have one in its history.
func (s *Session) mayAdopt(leftBy string) bool {
	return !s.remote || strings.HasSuffix(leftBy, s.ID[max(0, strings.LastIndex(s.ID, "@")):])
}

// IsRemote reports whether the session came over the WebSocket.
func (s *Session) IsRemote() bool { return s.remote }
