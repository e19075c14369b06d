package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/wire"
)

const (
	testLimit = time.Minute
	testPage  = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Pillion test page</title>
<h1>Pillion test page</h1><form><label>Code <input name="code"></label> <button>Send</button></form>`
)

type object = map[string]any

// driveTestPage fills in a form as a session would, and passes only if the form's own server got what was typed.
func driveTestPage(ctx context.Context, dir home.Dir) error {
	ctx, cancel := context.WithTimeoutCause(ctx, testLimit, errors.New("The test did not finish within a minute. Check that the browser responds, then run it again."))
	defer cancel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	code := rand.Text()
	var arrived atomic.Bool
	server := &http.Server{ReadHeaderTimeout: testLimit, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		arrived.CompareAndSwap(false, r.FormValue("code") == code)
		fmt.Fprint(w, testPage)
	})}
	go server.Serve(listener) //nolint:errcheck // It ends when it is closed.
	defer server.Close()

	conn, err := client.DialOrStart(ctx, dir)
	if err != nil {
		return err
	}
	session, err := client.Greet(ctx, conn, wire.Hello{Role: wire.RoleSession, Session: &wire.SessionHello{ID: rand.Text()}}, nil)
	if err != nil {
		return err
	}
	defer session.Close()
	if err := callTool(ctx, session, "open", object{"url": "http://" + listener.Addr().String()}); err != nil {
		return err
	}
	err = callTool(ctx, session, "act", object{"actions": []object{{"fill": "Code", "value": code}, {"click": "Send"}}})
	if err == nil && !arrived.Load() {
		err = errors.New("The test page was filled in, but its form never arrived. Another extension may be blocking it.")
	}
	return cmp.Or(err, callTool(ctx, session, "close", object{}))
}

// runTest drives the test page, and has the bridge remember a pass.
func runTest(ctx context.Context, dir home.Dir) error {
	if err := driveTestPage(ctx, dir); err != nil {
		return err
	}
	peer, err := client.Control(ctx, dir, nil)
	if err != nil {
		return err
	}
	defer peer.Close()
	_, err = wire.SetMark.Call(ctx, peer, wire.MarkChoice{Mark: wire.MarkTestPassed})
	return err
}

func callTool(ctx context.Context, session *wire.Peer, name string, arguments object) error {
	encoded, err := json.Marshal(arguments)
	if err != nil {
		return err
	}
	result, err := wire.CallTool.Call(ctx, session, wire.ToolCall{Name: name, Arguments: encoded, Client: "Pillion test"})
	if err == nil && result.IsError && len(result.Content) > 0 {
		return errors.New(result.Content[0].Text)
	}
	return err
}
