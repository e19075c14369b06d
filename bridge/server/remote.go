package server

import (
	"io"

	"pillion/bridge/wire"
)

// serveRemote gives a proven WebSocket the one role of its pairing, and never control.
func (s *Server) serveRemote(conn io.ReadWriteCloser, pairing wire.Pairing) {
	s.serve(conn, func(peer *wire.Peer, hello wire.Hello) (wire.Routes, error) {
		switch {
		case pairing.Kind == wire.PairingBrowser && hello.Role == wire.RoleHost:
			hello.Host = nil // Only a native host can vouch for a folder.
			return s.admit(peer, hello)
		case pairing.Kind == wire.PairingStub && hello.Role == wire.RoleSession && hello.Session != nil:
			// The pairing is part of the id, so that it cannot take over another's session by name.
			hello.Session.ID, hello.Session.Remote = hello.Session.ID+"@"+pairing.ID, true
			return s.admit(peer, hello)
		}
		return nil, wire.Errorf(wire.CodeRefused, "A %s pairing cannot take the role %.40q.", pairing.Kind, hello.Role)
	})
}
