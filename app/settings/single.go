//go:build desktop || dev || bindings

package settings

import (
	"context"
	"os"
	"time"

	"github.com/gofrs/flock"

	"pillion/bridge/home"
)

// A second launch leaves a note for the first. A file works with no tray and no D-Bus, on every system.
const (
	lockName  = "window.lock"
	noteName  = "window.show"
	noteEvery = 200 * time.Millisecond
)

// claim makes this process the one window. If another is, it asks that one to show view, and release is nil.
func claim(dir home.Dir, view string) (release func() error, err error) {
	if err := dir.Create(); err != nil {
		return nil, err
	}
	lock := flock.New(dir.Path(lockName))
	first, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !first {
		return nil, home.WriteFile(dir.Path(noteName), []byte(view), 0o600)
	}
	takeNote(dir) // One left for an earlier window is out of date.
	return lock.Unlock, nil
}

func takeNote(dir home.Dir) (view string, found bool) {
	note, err := os.ReadFile(dir.Path(noteName))
	return string(note), err == nil && os.Remove(dir.Path(noteName)) == nil
}

// onRelaunch calls show for each later launch, until ctx ends.
func onRelaunch(ctx context.Context, dir home.Dir, show func(view string)) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(noteEvery):
			if view, found := takeNote(dir); found {
				show(view)
			}
		}
	}
}
