// Package socket is the local link to the bridge. Both ends check that the other runs as the same user.
package socket

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/gofrs/flock"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

// ErrTaken means that another tray already serves this home.
var ErrTaken = errors.New("Pillion is already running")

// Conn is a connection whose other end has been checked.
type Conn = io.ReadWriteCloser

// Listener accepts connections from this user's programs.
type Listener struct {
	lock *flock.Flock
	raw  *rawListener
}

// Listen claims the home's socket. The lock file decides between trays that start together,
// and makes it safe to remove a socket that a killed tray left behind.
func Listen(dir home.Dir) (*Listener, error) {
	if err := dir.Create(); err != nil {
		return nil, err
	}
	lock := flock.New(dir.Path("tray.lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", lock.Path(), err)
	} else if !locked {
		return nil, ErrTaken
	}
	raw, err := listen(dir)
	if err != nil {
		_ = lock.Unlock()
		return nil, fmt.Errorf("cannot listen at %s: %w", Address(dir), err)
	}
	return &Listener{lock: lock, raw: raw}, nil
}

// Accept waits for the next connection of this user, and turns other users away.
func (l *Listener) Accept() (Conn, error) {
	for {
		conn, err := l.raw.accept()
		if err != nil {
			return nil, err
		}
		if err := conn.checkPeer(); err != nil {
			wire.Refuse(conn, &wire.Error{
				Code:    wire.CodeRefused,
				Message: "Connection refused: this Pillion belongs to another user. Start your own, with your own PILLION_HOME.",
			})
			_ = conn.Close()
			continue
		}
		return conn, nil
	}
}

// Close stops listening and lets another tray start.
func (l *Listener) Close() error {
	return errors.Join(l.raw.close(), l.lock.Unlock())
}

// Dial connects to the home's tray. Its error has the code no_tray or refused.
func Dial(dir home.Dir) (Conn, error) {
	conn, err := dial(dir)
	if errors.Is(err, fs.ErrPermission) {
		_, listing := os.ReadDir(string(dir))
		return nil, denied(dir, err, listing)
	} else if err != nil {
		return nil, wire.Errorf(wire.CodeNoTray, "The Pillion tray app is not running. Open Pillion, or run pillion-tray.")
	}
	if err := conn.checkPeer(); err != nil {
		_ = conn.Close()
		return nil, foreign(dir, err)
	}
	return conn, nil
}

// denied tells a sandbox from another user, who would have closed their whole home to this one.
func denied(dir home.Dir, cause, listing error) error {
	if errors.Is(listing, fs.ErrPermission) && !errors.Is(cause, syscall.EPERM) {
		return foreign(dir, cause)
	}
	return wire.Errorf(wire.CodeRefused, "Connection refused: this program is not allowed to use %s (%v), most likely by a sandbox. "+
		"Use Pillion's MCP tools, which clients run outside their sandbox; or run this command outside it, or allow that address there.", Address(dir), cause)
}

func foreign(dir home.Dir, cause error) error {
	return wire.Errorf(wire.CodeRefused, "Connection refused: %s belongs to another user (%v). Run as that user, or set PILLION_HOME to a folder of your own.", Address(dir), cause)
}
