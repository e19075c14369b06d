package hub

import "pillion/bridge/wire"

// CheckFileAccess must pass before a tool reads, writes or opens a file of this machine that the session named.
func (s *Session) CheckFileAccess() error {
	if s.remote {
		return wire.Errorf(wire.CodeRefused, "This session is paired over the WebSocket, so it cannot use the files of the machine that runs the browser. Ask the person to do this step.")
	}
	return nil
}
