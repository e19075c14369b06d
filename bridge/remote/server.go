package remote

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"pillion/bridge/home"
	"pillion/bridge/wire"
	"pillion/internal/store"
)

const (
	defaultPort = 17456
	maxPairings = 64
	maxName     = 60
)

type settings struct {
	Version  int            `json:"version"`
	On       bool           `json:"on"`
	Port     int            `json:"port"`
	Pairings []wire.Pairing `json:"pairings"`
}

func settingsFile(dir home.Dir) store.File { return storedFile(dir, "remote.json") }

func readSettings(dir home.Dir) (settings, error) {
	file := settingsFile(dir)
	saved := settings{Version: file.Version(), Port: defaultPort}
	if err := file.Read(&saved); err != nil {
		return settings{Port: defaultPort}, err
	}
	return saved, nil
}

// Server owns the listener and the pairings. While it is off it holds no port and touches no keyring.
type Server struct {
	dir   home.Dir
	vault *vault
	// serve runs a proven connection until it ends.
	serve func(io.ReadWriteCloser, wire.Pairing)
	// discarding counts the revoked secrets that are still being removed.
	discarding sync.WaitGroup

	mu       sync.Mutex
	settings settings
	// unreadable keeps a damaged file from being overwritten.
	unreadable error
	problem    string
	// stuck is a pairing whose secret could not be read, and why.
	stuck   struct{ id, cause string }
	http    *http.Server
	secrets map[string][]byte
	links   map[*channel]string
}

// Start listens if the person left the route on.
func Start(dir home.Dir, serve func(io.ReadWriteCloser, wire.Pairing)) *Server {
	s := &Server{dir: dir, vault: newVault(dir), serve: serve, secrets: map[string][]byte{}, links: map[*channel]string{}}
	if s.settings, s.unreadable = readSettings(dir); s.unreadable != nil {
		s.problem = s.unreadable.Error() + "."
	} else if s.settings.On {
		if listener, err := listen(s.settings.Port); err != nil {
			s.problem = err.Error()
		} else {
			s.accept(listener)
		}
	}
	return s
}

// Handle adds the route's control methods.
func (s *Server) Handle(routes wire.Routes) {
	wire.GetRemote.Handle(routes, func(context.Context, wire.None) (wire.Remote, error) { return s.state(), nil })
	wire.SetRemote.Handle(routes, func(_ context.Context, to wire.RemoteSwitch) (wire.Remote, error) {
		err := s.set(to)
		return s.state(), err
	})
	wire.AddPairing.Handle(routes, func(_ context.Context, request wire.PairingRequest) (wire.NewPairing, error) { return s.pair(request) })
	wire.RevokePairing.Handle(routes, func(_ context.Context, choice wire.PairingChoice) (wire.Remote, error) {
		err := s.revoke(choice.Pairing)
		return s.state(), err
	})
}

// Close stops listening, ends every link, and waits until revoked secrets are gone.
func (s *Server) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stop()
	s.discarding.Wait()
}

func (s *Server) stop() {
	if s.http != nil {
		_ = s.http.Close()
	}
	s.http, s.problem = nil, ""
	for link := range s.links {
		_ = link.Close()
	}
	clear(s.links)
}

func address(port int) string { return fmt.Sprintf("127.0.0.1:%d", port) }

func listen(port int) (net.Listener, error) {
	listener, err := net.Listen("tcp4", address(port))
	if err != nil {
		return nil, wire.Errorf(wire.CodeRefused, "The WebSocket cannot listen (%v). Choose another port: pillion remote on --port N.", err)
	}
	return listener, nil
}

func (s *Server) accept(listener net.Listener) {
	server := &http.Server{Handler: http.HandlerFunc(s.upgrade), ReadHeaderTimeout: handshakeTimeout, MaxHeaderBytes: 16 << 10}
	server.SetKeepAlivesEnabled(false)
	s.http = server
	go func() { _ = server.Serve(listener) }() // It ends when stop closes it.
}

func (s *Server) state() wire.Remote {
	s.mu.Lock()
	defer s.mu.Unlock()
	pairings := append([]wire.Pairing{}, s.settings.Pairings...)
	for _, id := range s.links {
		if i := indexOf(pairings, id); i >= 0 {
			pairings[i].Connected = true
		}
	}
	problem := s.problem
	if i := indexOf(pairings, s.stuck.id); i >= 0 && s.http != nil && s.secrets[s.stuck.id] == nil {
		problem = fmt.Sprintf("The secret of %q cannot be read: %s.", pairings[i].Name, s.stuck.cause)
	}
	return wire.Remote{On: s.settings.On, Port: s.settings.Port, Problem: problem, Pairings: pairings}
}

func indexOf(pairings []wire.Pairing, id string) int {
	return slices.IndexFunc(pairings, func(pairing wire.Pairing) bool { return pairing.ID == id })
}

func (s *Server) save(next settings) error {
	if s.unreadable != nil {
		return s.unreadable
	}
	if err := settingsFile(s.dir).Write(next); err != nil {
		return err
	}
	s.settings = next
	return nil
}

func (s *Server) set(to wire.RemoteSwitch) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	next := s.settings
	next.On, next.Port = to.On, cmp.Or(to.Port, next.Port)
	if next.Port < 1024 || next.Port > 65535 {
		return wire.Errorf(wire.CodeBadRequest, "%d is not a port that Pillion can use. Choose one from 1024 to 65535.", next.Port)
	}
	if !next.On {
		s.stop()
		return s.save(next)
	}
	if s.http != nil && next.Port == s.settings.Port {
		return nil
	}
	listener, err := listen(next.Port)
	if err != nil {
		return err
	}
	if err := s.save(next); err != nil {
		_ = listener.Close()
		return err
	}
	s.stop()
	s.accept(listener)
	return nil
}

func (s *Server) checkRequest(request wire.PairingRequest) error {
	taken := func(pairing wire.Pairing) bool { return strings.EqualFold(pairing.Name, request.Name) }
	switch {
	case request.Kind != wire.PairingBrowser && request.Kind != wire.PairingStub:
		return wire.Errorf(wire.CodeBadRequest, "A pairing is for a browser or a stub, not %.40q.", request.Kind)
	case utf8.RuneCountInString(request.Name) > maxName || strings.ContainsFunc(request.Name, unicode.IsControl):
		return wire.Errorf(wire.CodeBadRequest, "A pairing's name is one line of at most %d characters.", maxName)
	case !s.settings.On:
		return wire.Errorf(wire.CodeRefused, "The WebSocket is off. Turn it on first: pillion remote on.")
	case len(s.settings.Pairings) >= maxPairings:
		return wire.Errorf(wire.CodeRefused, "There are %d pairings already. Revoke one first.", maxPairings)
	case slices.ContainsFunc(s.settings.Pairings, taken):
		return wire.Errorf(wire.CodeBadRequest, "A pairing named %q exists. Choose another name, or revoke it.", request.Name)
	}
	return nil
}

func (s *Server) pair(request wire.PairingRequest) (wire.NewPairing, error) {
	id := randomHex(4)
	request.Name = cmp.Or(strings.TrimSpace(request.Name), string(request.Kind)+"-"+id[:4])
	s.mu.Lock()
	port, err := s.settings.Port, s.checkRequest(request)
	s.mu.Unlock()
	if err != nil {
		return wire.NewPairing{}, err
	}
	text := fmt.Sprintf("pillion1-%d-%s-%s", port, id, randomHex(32))
	code, err := ParseCode(text)
	if err != nil {
		return wire.NewPairing{}, err
	}
	pairing := wire.Pairing{ID: id, Name: request.Name, Kind: request.Kind, Created: time.Now().UTC().Truncate(time.Second)}
	// The keyring may take seconds, so the lock is not held and the request is checked again.
	if pairing.InFile, err = s.vault.put(id, text); err != nil {
		return wire.NewPairing{}, err
	}
	s.mu.Lock()
	if err = s.checkRequest(request); err == nil {
		next := s.settings
		next.Pairings = append(slices.Clone(next.Pairings), pairing)
		if err = s.save(next); err == nil {
			s.secrets[id] = code.secret
		}
	}
	s.mu.Unlock()
	if err != nil {
		s.discardSecret(pairing)
		return wire.NewPairing{}, err
	}
	return wire.NewPairing{Pairing: pairing, Code: text, Address: address(port)}, nil
}

func (s *Server) revoke(name string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	next := s.settings
	i := indexOf(next.Pairings, name)
	if i < 0 {
		i = slices.IndexFunc(next.Pairings, func(pairing wire.Pairing) bool { return strings.EqualFold(pairing.Name, name) })
	}
	if i < 0 {
		return wire.Errorf(wire.CodeBadRequest, "There is no pairing %.80q. List them with pillion remote.", name)
	}
	pairing := next.Pairings[i]
	next.Pairings = slices.Delete(slices.Clone(next.Pairings), i, i+1)
	if err := s.save(next); err != nil {
		return err
	}
	delete(s.secrets, pairing.ID)
	for link, id := range s.links {
		if id == pairing.ID {
			_ = link.Close()
		}
	}
	s.discarding.Go(func() { s.discardSecret(pairing) })
	return nil
}

// discardSecret may fail on a locked keyring. A secret that no pairing names opens nothing.
func (s *Server) discardSecret(pairing wire.Pairing) {
	if err := s.vault.forget(pairing.ID, pairing.InFile); err != nil {
		slog.Warn("a revoked pairing's secret was left in the keyring", "pairing", pairing.ID, "error", err)
	}
}
