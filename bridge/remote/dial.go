package remote

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"pillion/bridge/home"
	"pillion/bridge/internal/keychain"
	"pillion/bridge/wire"
)

const (
	handshakeTimeout = 5 * time.Second
	// CodeVariable gives a stub its pairing code where nothing can be stored, as in a container.
	CodeVariable = "PILLION_PAIRING"
)

// Dialer checks address at once, and looks for the pairing code at the first dial, so that a keyring never delays start-up.
func Dialer(dir home.Dir, address string) (func(context.Context) (io.ReadWriteCloser, error), error) {
	address, err := parseAddress(address)
	if err != nil {
		return nil, err
	}
	secrets := newVault(dir)
	return func(ctx context.Context) (io.ReadWriteCloser, error) {
		code, err := ownCode(secrets)
		if err != nil {
			return nil, wire.Errorf(wire.CodeRefused, "This stub cannot use the WebSocket: %v.", err)
		}
		return dial(ctx, address, code, nil)
	}, nil
}

func parseAddress(text string) (string, error) {
	address := strings.TrimSuffix(strings.TrimPrefix(text, "ws://"), "/")
	if !strings.Contains(address, ":") {
		address = "127.0.0.1:" + address
	}
	host, port, err := net.SplitHostPort(address)
	if number, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil || number == 0 {
		return "", fmt.Errorf("%.80q is not an address. Give one like 127.0.0.1:%d", text, defaultPort)
	}
	if !isLoopback(host) {
		return "", fmt.Errorf("%.80q is not on loopback. Forward the port here (ssh -R, or a container's host network), and give 127.0.0.1:%s", text, port)
	}
	return address, nil
}

func isLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}

func dial(ctx context.Context, address string, code Code, header http.Header) (io.ReadWriteCloser, error) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	direct := &http.Client{
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	socket, _, err := websocket.Dial(ctx, "ws://"+address+"/", &websocket.DialOptions{HTTPClient: direct, HTTPHeader: header}) //nolint:bodyclose // The library closes it.
	if err != nil {
		return nil, wire.Errorf(wire.CodeNoTray, "No Pillion tray app answers at %s. Ask the person to open Pillion, turn its WebSocket on (pillion remote on), and check any port forward.", address)
	}
	socket.SetReadLimit(handshakeLimit)
	t, err := proveAsClient(ctx, socket, code)
	if err != nil {
		_ = socket.CloseNow()
		return nil, wire.Errorf(wire.CodeRefused, "The program at %s %v.", address, err)
	}
	return newChannel(socket, t, "client", "server"), nil
}

// proveAsClient never repeats the other end's words: until it has proved itself, they could be anybody's.
func proveAsClient(ctx context.Context, socket *websocket.Conn, code Code) (transcript, error) {
	t := transcript{secret: code.secret, id: code.id, clientNonce: randomHex(nonceSize)}
	var answer wire.Challenge
	if errors.Join(wsjson.Write(ctx, socket, wire.Challenge{Pairing: t.id, Nonce: t.clientNonce}), wsjson.Read(ctx, socket, &answer)) != nil {
		return t, errors.New("does not answer as Pillion does. Check the port")
	}
	t.serverNonce = answer.Nonce
	switch {
	case answer.Error != nil && answer.Error.Code == wire.CodeTimeout:
		return t, errors.New("cannot read this pairing's secret, because its keyring is locked. Ask the person to unlock it")
	case answer.Error != nil:
		return t, errors.New("does not know this pairing: it was revoked, or is not for a stub. Ask the person to pair again (pillion pair stub)")
	case !validNonce(answer.Nonce) || !t.provedBy("server", answer.Proof):
		return t, errors.New("could not prove that it holds the pairing secret, so nothing was sent to it. Check the port and the code")
	}
	if err := wsjson.Write(ctx, socket, wire.Challenge{Proof: t.proof("client")}); err != nil {
		return t, errors.New("hung up. Try again")
	}
	return t, nil
}

// Accept stores a code for this account's stubs, in place of any earlier one.
func Accept(dir home.Dir, code Code) (inFile bool, err error) {
	secrets := newVault(dir)
	if inFile, err = secrets.put(ownAccount, code.text()); inFile || err != nil {
		return inFile, err
	}
	return false, secrets.editFile(func(file *secretsFile) {
		delete(file.Secrets, ownAccount)
		file.OwnInKeyring = true
	})
}

func ownCode(secrets *vault) (Code, error) {
	if text := os.Getenv(CodeVariable); text != "" {
		code, err := ParseCode(text)
		if err != nil {
			return code, fmt.Errorf("%s: %w", CodeVariable, err)
		}
		return code, nil
	}
	text, err := secrets.read(ownAccount)
	if errors.Is(err, keychain.ErrNoSecret) {
		return Code{}, fmt.Errorf("it is not paired. Run pillion pair stub beside the tray, then give the code to pillion pair accept here, or in %s", CodeVariable)
	} else if err != nil {
		return Code{}, err
	}
	return ParseCode(text)
}
