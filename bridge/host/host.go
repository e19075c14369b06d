// Package host relays messages between the extension's worker and the tray.
// It outlives the tray, because an open native port is what keeps the worker awake.
package host

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/internal/socket"
	"pillion/bridge/wire"
)

const (
	// browserLimit is the largest message that a browser takes from its host. One byte more kills the port.
	browserLimit = 1 << 20
	// chunkSize leaves room for base64.
	chunkSize = 700 << 10
	// restartDelay lets a tray that is being replaced come back by itself before the host starts one.
	restartDelay = 700 * time.Millisecond
	redialEvery  = 100 * time.Millisecond
	// idleRedialEvery applies once the tray has been away for a while, as after Quit.
	idleRedialEvery = time.Second
)

type relay struct {
	dir     home.Dir
	browser io.Writer

	mu   sync.Mutex
	tray io.Writer
}

// Run relays until the browser closes its end.
func Run(ctx context.Context, dir home.Dir, fromBrowser io.Reader, toBrowser io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r := &relay{dir: dir, browser: toBrowser}
	go r.keepLinked(ctx)
	reader := bufio.NewReaderSize(fromBrowser, 64<<10)
	for {
		frame, err := wire.ReadFrame(reader)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		r.mu.Lock()
		tray := r.tray
		r.mu.Unlock()
		if tray != nil {
			_ = wire.WriteFrame(tray, frame) // The reading side reports a broken link.
		}
	}
}

func (r *relay) keepLinked(ctx context.Context) {
	hello := wire.Hello{Protocol: wire.Protocol, Version: wire.Version, Role: wire.RoleHost, Host: describeParent()}
	var lost time.Time
	var reported string
	for ctx.Err() == nil {
		conn, err := socket.Dial(r.dir)
		// A home that is gone was uninstalled, and a new tray would register it again.
		if _, gone := os.Stat(string(r.dir)); err != nil && gone == nil && time.Since(lost) > restartDelay {
			conn, err = client.DialOrStart(ctx, r.dir)
		}
		if err == nil {
			reported = ""
			err, lost = r.pump(ctx, conn, hello), time.Now()
		}
		if err.Error() != reported {
			reported = err.Error()
			r.notify(string(wire.LinkChanged), wire.Link{Error: &wire.Error{Code: wire.CodeOf(err), Message: reported}})
		}
		delay := redialEvery
		if time.Since(lost) > 10*time.Second || wire.CodeOf(err) != wire.CodeNoTray {
			delay = idleRedialEvery
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
		}
	}
}

// pump greets the tray and passes its messages on. It returns why the link ended.
func (r *relay) pump(ctx context.Context, conn io.ReadWriteCloser, hello wire.Hello) error {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	reader := bufio.NewReaderSize(conn, 64<<10)
	if err := greet(reader, conn, hello); err != nil {
		return err
	}
	r.setTray(conn)
	defer r.setTray(nil)
	r.notify(string(wire.LinkChanged), wire.Link{Up: true})
	for {
		frame, err := wire.ReadFrame(reader)
		if err != nil {
			return errStopped
		}
		r.toBrowser(frame)
	}
}

var errStopped = wire.Errorf(wire.CodeNoTray, "The Pillion tray app has stopped. Open Pillion again.")

func greet(from io.Reader, to io.Writer, hello wire.Hello) error {
	_ = wire.WriteFrame(to, encode(1, string(wire.Greet), hello)) // A refusal may be waiting to be read.
	frame, err := wire.ReadFrame(from)
	var answer wire.Message
	if err != nil || json.Unmarshal(frame, &answer) != nil {
		return errStopped
	}
	if answer.Error != nil {
		return answer.Error
	}
	return nil
}

func (r *relay) setTray(tray io.Writer) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tray = tray
}

func (r *relay) toBrowser(frame []byte) {
	if len(frame) <= browserLimit {
		_ = wire.WriteFrame(r.browser, frame) // A browser that has gone also closes our input.
		return
	}
	sent := 0
	for piece := range slices.Chunk(frame, chunkSize) {
		sent += len(piece)
		r.notify(string(wire.LinkChunk), wire.Chunk{Data: piece, Last: sent == len(frame)})
	}
}

func (r *relay) notify(method string, params any) { r.toBrowser(encode(0, method, params)) }

func encode(id uint64, method string, params any) []byte {
	// Both are plain structs of this module, which always encode.
	raw, _ := json.Marshal(params)
	frame, _ := json.Marshal(wire.Message{ID: id, Method: method, Params: raw})
	return frame
}
