// Package settings is the settings window: a webview that is one more client of the bridge.
package settings

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"sync/atomic"
	"time"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/wire"
)

const redialEvery = 300 * time.Millisecond

// Snapshot is the bridge's state, or the reason why there is none.
// Events and answers reach the page in no fixed order, so it keeps the highest Serial.
type Snapshot struct {
	Serial  uint64          `json:"serial"`
	State   json.RawMessage `json:"state,omitempty"`
	Problem *wire.Error     `json:"problem,omitempty"`
}

// Link is what the page may call. Wails binds every exported method; structures cross as JSON text.
type Link struct {
	dir    home.Dir
	view   string
	peer   atomic.Pointer[wire.Peer]
	serial atomic.Uint64
	latest atomic.Pointer[string]
	// picker is set once there is a window.
	picker atomic.Pointer[func() ([]string, error)]
}

// Connect keeps a link to the tray until ctx ends, and gives changed each new Snapshot.
func Connect(ctx context.Context, dir home.Dir, view string, changed func(snapshot string)) *Link {
	link := &Link{dir: dir, view: view}
	link.latest.Store(new(`{"serial":0}`))
	publish := func(snapshot Snapshot) {
		snapshot.Serial = link.serial.Add(1)
		encoded, _ := json.Marshal(snapshot)
		link.latest.Store(new(string(encoded)))
		changed(string(encoded))
	}
	go func() {
		var reported string
		for ctx.Err() == nil {
			if err := link.follow(ctx, publish); err == nil {
				reported = ""
				continue
			} else if err.Error() != reported {
				reported = err.Error()
				publish(Snapshot{Problem: &wire.Error{Code: wire.CodeOf(err), Message: reported}})
			}
			select {
			case <-ctx.Done():
			case <-time.After(redialEvery):
			}
		}
	}()
	return link
}

// follow serves one connection, and returns nil once a working one has ended.
func (l *Link) follow(ctx context.Context, publish func(Snapshot)) error {
	return client.Watch(ctx, l.dir, func(peer *wire.Peer, state wire.State) {
		l.peer.Store(peer)
		encoded, _ := json.Marshal(state)
		publish(Snapshot{State: encoded})
	})
}

// Latest is the current Snapshot.
func (l *Link) Latest() string { return *l.latest.Load() }

// FirstView is the view that the window was asked to open on, if any.
func (l *Link) FirstView() string { return l.view }

// Call sends one control request to the bridge.
func (l *Link) Call(method, params string) (string, error) {
	peer := l.peer.Load()
	if peer == nil {
		return "", errors.New("Pillion is not running. Start it, then try again.")
	}
	result, err := wire.Method[json.RawMessage, json.RawMessage](method).Call(context.Background(), peer, json.RawMessage(params))
	return string(result), err
}

// ChooseFiles shows the system's dialog, since a page is told no file's path.
func (l *Link) ChooseFiles() ([]string, error) {
	if pick := l.picker.Load(); pick != nil {
		return (*pick)()
	}
	return nil, errors.New("There is no dialog for files here. Type the path instead.")
}

// StartTray starts the tray, even after Quit: the person is asking for it.
func (l *Link) StartTray() error {
	if err := os.Remove(l.dir.QuitMark()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	conn, err := client.DialOrStart(context.Background(), l.dir)
	if err != nil {
		return err
	}
	return conn.Close()
}
