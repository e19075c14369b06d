package remote

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/zalando/go-keyring"

	"pillion/bridge/home"
	"pillion/bridge/internal/keychain"
	"pillion/bridge/wire"
	"pillion/extension"
)

// These tests keep secrets in the file. eval/setup has a real keyring.
func TestMain(m *testing.M) {
	keyring.MockInitWithError(keychain.ErrNoKeyring)
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want an error with %q", err, want)
	}
}

// echo says which kind it was given, then repeats what it hears.
func echo(conn io.ReadWriteCloser, pairing wire.Pairing) {
	_, _ = conn.Write([]byte(pairing.Kind[:1]))
	_, _ = io.Copy(conn, conn)
}

func started(t *testing.T) (*Server, string) {
	free, err := net.Listen("tcp4", "127.0.0.1:0")
	must(t, err)
	port := free.Addr().(*net.TCPAddr).Port
	s := Start(home.Dir(t.TempDir()), echo)
	t.Cleanup(s.Close)
	expectError(t, s.set(wire.RemoteSwitch{On: true, Port: port}), "Choose another port")
	must(t, free.Close())
	must(t, s.set(wire.RemoteSwitch{On: true, Port: port}))
	return s, address(port)
}

func paired(t *testing.T, s *Server, kind wire.PairingKind) Code {
	made, err := s.pair(wire.PairingRequest{Kind: kind})
	must(t, err)
	code, err := ParseCode(" \"" + strings.ToUpper(made.Code[:30]) + "\r\n" + made.Code[30:] + "\"\n")
	must(t, err)
	return code
}

func served(t *testing.T, address string, code Code, header http.Header) io.ReadWriteCloser {
	t.Helper()
	conn, err := dial(t.Context(), address, code, header)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	_, err = io.ReadFull(conn, make([]byte, 1))
	must(t, err)
	return conn
}

var fromExtension = http.Header{"Origin": {"chrome-extension://" + extension.ID}}

func TestOffUntilTurnedOnAndKeptAcrossRestarts(t *testing.T) {
	fresh := Start(home.Dir(t.TempDir()), echo)
	_, err := fresh.pair(wire.PairingRequest{Kind: wire.PairingStub})
	expectError(t, err, "is off")
	if fresh.http != nil {
		t.Error("a new home listens")
	}

	s, address := started(t)
	code := paired(t, s, wire.PairingStub)
	s.Close()
	s = Start(s.dir, echo)
	defer s.Close()
	conn := served(t, address, code, nil)
	if pairing := s.state().Pairings[0]; !pairing.Connected || !pairing.InFile {
		t.Errorf("%+v", pairing)
	}
	must(t, s.set(wire.RemoteSwitch{}))
	if _, err := conn.Read(make([]byte, 1)); err == nil {
		t.Error("a link outlived the switch")
	}
	_, err = dial(t.Context(), address, code, nil)
	expectError(t, err, "pillion remote on")
}

func TestOnlyLoopbackHostsAndTheExtensionsOriginGetASocket(t *testing.T) {
	_, address := started(t)
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{address, "", http.StatusSwitchingProtocols},
		{"localhost:9", fromExtension.Get("Origin"), http.StatusSwitchingProtocols},
		{"rebound.test:17456", "", http.StatusForbidden},
		{"127.0.0.1.test:17456", "", http.StatusForbidden},
		{address, "http://" + address, http.StatusForbidden},
		{address, "null", http.StatusForbidden},
		{address, "chrome-extension://aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", http.StatusForbidden},
	} {
		options := &websocket.DialOptions{Host: c.host, HTTPHeader: http.Header{}}
		if c.origin != "" {
			options.HTTPHeader.Set("Origin", c.origin)
		}
		socket, response, err := websocket.Dial(t.Context(), "ws://"+address, options) //nolint:bodyclose // The library closes it.
		if err == nil {
			_ = socket.CloseNow()
		}
		if response.StatusCode != c.want {
			t.Errorf("%+v: got %d", c, response.StatusCode)
		}
	}
}

func TestUnpairedRevokedAndMiscastClientsGetNowhere(t *testing.T) {
	s, address := started(t)
	stub, browser := paired(t, s, wire.PairingStub), paired(t, s, wire.PairingBrowser)
	served(t, address, browser, fromExtension)
	_, err := dial(t.Context(), address, Code{id: "00000000", secret: stub.secret}, nil)
	expectError(t, err, "does not know this pairing")
	_, err = dial(t.Context(), address, browser, nil)
	expectError(t, err, "does not know this pairing")

	// A client that knows the id can only hand the server's own proof back.
	socket, _, err := websocket.Dial(t.Context(), "ws://"+address, nil) //nolint:bodyclose // The library closes it.
	must(t, err)
	var answer wire.Challenge
	must(t, wsjson.Write(t.Context(), socket, wire.Challenge{Pairing: stub.id, Nonce: randomHex(nonceSize)}))
	must(t, wsjson.Read(t.Context(), socket, &answer))
	must(t, wsjson.Write(t.Context(), socket, wire.Challenge{Proof: answer.Proof}))
	if _, _, err := socket.Read(t.Context()); err == nil {
		t.Error("a client with no secret was served")
	}

	conn := served(t, address, stub, nil)
	must(t, s.revoke(stub.id))
	if _, err := conn.Read(make([]byte, 1)); err == nil {
		t.Error("a link outlived its pairing")
	}
	_, err = dial(t.Context(), address, stub, nil)
	expectError(t, err, "revoked")

	must(t, s.revoke(browser.id))
	s.Close()
	if left, _ := s.vault.readFile(); len(left.Secrets) > 0 {
		t.Errorf("%d revoked secrets outlived the server", len(left.Secrets))
	}
}

func TestAStandInServerIsToldNothing(t *testing.T) {
	heard := make(chan error, 1)
	standIn := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, _ := websocket.Accept(w, r, nil)
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		var opening wire.Challenge
		_ = wsjson.Read(ctx, socket, &opening)
		guess := transcript{[]byte("guess"), opening.Pairing, opening.Nonce, randomHex(nonceSize)}
		_ = wsjson.Write(ctx, socket, wire.Challenge{Nonce: guess.serverNonce, Proof: guess.proof("server")})
		_, _, err := socket.Read(ctx)
		heard <- err
	}))
	defer standIn.Close()
	_, err := dial(t.Context(), standIn.Listener.Addr().String(), Code{id: "12345678", secret: []byte("real")}, nil)
	expectError(t, err, "could not prove")
	if <-heard == nil {
		t.Error("the client went on talking")
	}
}

func TestAForwardCarriesLargeMessagesAndSeesNothing(t *testing.T) {
	s, address := started(t)
	code := paired(t, s, wire.PairingStub)
	forward, err := net.Listen("tcp4", "127.0.0.1:0")
	must(t, err)
	defer forward.Close()
	var seen bytes.Buffer
	var forwarding sync.WaitGroup
	forwarding.Go(func() {
		near, _ := forward.Accept()
		far, _ := net.Dial("tcp4", address)
		go func() { _, _ = io.Copy(far, near); _ = far.Close() }()
		_, _ = io.Copy(io.MultiWriter(near, &seen), far) // This direction is not masked.
	})
	conn := served(t, forward.Addr().String(), code, nil)
	sent := bytes.Repeat([]byte("private "), 256<<10)
	go func() { _ = wire.WriteFrame(conn, sent) }()
	back, err := wire.ReadFrame(conn)
	must(t, err)
	must(t, conn.Close())
	forwarding.Wait()
	if !bytes.Equal(back, sent) || bytes.Contains(seen.Bytes(), []byte("private")) || strings.Contains(seen.String(), code.text()[24:]) {
		t.Error("the message was changed, or could be read on its way")
	}
}

func TestBadInputIsNamed(t *testing.T) {
	for address, want := range map[string]string{"example.test:1": "not on loopback", "0.0.0.0:17456": "not on loopback", "": "not an address", "localhost:70000": "not an address"} {
		_, err := parseAddress(address)
		expectError(t, err, want)
	}
	s, _ := started(t)
	_, err := s.pair(wire.PairingRequest{Kind: wire.PairingStub, Name: "a\x1b[2J"})
	expectError(t, err, "one line")
	expectError(t, s.set(wire.RemoteSwitch{On: true, Port: 80}), "1024")

	s.Close()
	must(t, os.WriteFile(s.dir.Path("remote.json"), []byte("{"), 0o600))
	s = Start(s.dir, echo)
	expectError(t, s.set(wire.RemoteSwitch{}), "damaged")
}

// The fixture stands for files on people's disks. Never edit it: a new format gets a fixture of its own.
func TestFormatOneOpens(t *testing.T) {
	saved, err := readSettings("testdata/v1")
	must(t, err)
	secrets, err := newVault("testdata/v1").readFile()
	must(t, err)
	pairing := wire.Pairing{ID: "p1", Name: "Büro", Kind: "stub", Created: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), InFile: true}
	if !saved.On || saved.Port != 17500 || len(saved.Pairings) != 1 || saved.Pairings[0] != pairing || secrets.Secrets["p1"] != "sample" || !secrets.OwnInKeyring {
		t.Errorf("got %+v and %+v", saved, secrets)
	}
}
