package remote

import (
	"context"
	"errors"
	"net"
	"net/http"
	"slices"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"pillion/bridge/internal/keychain"
	"pillion/bridge/wire"
	"pillion/extension"
)

var errUnknown = &wire.Error{Code: wire.CodeRefused, Message: "This pairing is unknown or was revoked."}

// kindOf tells a stub, which sends no Origin, from the extension. A web page can hide its Origin from neither.
func kindOf(request *http.Request) (wire.PairingKind, bool) {
	// Any port will do, since a forward may change it. Any other name is DNS rebinding.
	host, _, err := net.SplitHostPort(request.Host)
	if err != nil || !isLoopback(host) {
		return "", false
	}
	origins := request.Header.Values("Origin")
	if len(origins) == 0 {
		return wire.PairingStub, true
	}
	return wire.PairingBrowser, len(origins) == 1 && slices.Contains(extension.Origins, origins[0]+"/")
}

func (s *Server) upgrade(response http.ResponseWriter, request *http.Request) {
	kind, allowed := kindOf(request)
	if !allowed {
		http.Error(response, "Forbidden", http.StatusForbidden)
		return
	}
	socket, err := websocket.Accept(response, request, &websocket.AcceptOptions{InsecureSkipVerify: true}) // kindOf checked the Origin.
	if err != nil {
		return // Accept has answered.
	}
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(handshakeLimit)
	t, proved := s.proveAsServer(socket, kind)
	if !proved {
		return
	}
	link := newChannel(socket, t, "server", "client")
	s.mu.Lock()
	// The person may have revoked it, or turned the route off, during the handshake.
	admitted := s.http != nil && indexOf(s.settings.Pairings, t.id) >= 0
	if admitted {
		s.links[link] = t.id
	}
	s.mu.Unlock()
	if admitted {
		s.serve(link, wire.Pairing{ID: t.id, Kind: kind})
		s.mu.Lock()
		delete(s.links, link)
		s.mu.Unlock()
	}
}

func (s *Server) proveAsServer(socket *websocket.Conn, kind wire.PairingKind) (t transcript, proved bool) {
	ctx, cancel := context.WithTimeout(context.Background(), handshakeTimeout)
	defer cancel()
	var opening, closing wire.Challenge
	if wsjson.Read(ctx, socket, &opening) != nil || !validNonce(opening.Nonce) {
		return t, false
	}
	secret, refusal := s.secretOf(opening.Pairing, kind)
	if refusal != nil {
		_ = wsjson.Write(ctx, socket, wire.Challenge{Error: refusal}) // The link is ending either way.
		return t, false
	}
	t = transcript{secret, opening.Pairing, opening.Nonce, randomHex(nonceSize)}
	return t, wsjson.Write(ctx, socket, wire.Challenge{Nonce: t.serverNonce, Proof: t.proof("server")}) == nil &&
		wsjson.Read(ctx, socket, &closing) == nil && t.provedBy("client", closing.Proof)
}

func (s *Server) secretOf(id string, kind wire.PairingKind) ([]byte, *wire.Error) {
	s.mu.Lock()
	i := indexOf(s.settings.Pairings, id)
	known, secret := i >= 0 && s.settings.Pairings[i].Kind == kind, s.secrets[id]
	s.mu.Unlock()
	if !known {
		return nil, errUnknown
	}
	if secret != nil {
		return secret, nil
	}
	text, err := s.vault.read(id)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil && !errors.Is(err, keychain.ErrNoSecret) {
		s.stuck.id, s.stuck.cause = id, err.Error()
		return nil, &wire.Error{Code: wire.CodeTimeout, Message: "The keyring is locked."}
	}
	code, err := ParseCode(text)
	if err != nil {
		return nil, errUnknown
	}
	s.secrets[id] = code.secret
	return code.secret, nil
}
