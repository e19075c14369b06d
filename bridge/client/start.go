package client

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/internal/socket"
	"pillion/bridge/wire"
	"pillion/internal/files"
)

const startTimeout = 5 * time.Second

// DialOrStart connects to the tray, starting it first if it is down and the person did not quit it.
func DialOrStart(ctx context.Context, dir home.Dir) (io.ReadWriteCloser, error) {
	conn, err := socket.Dial(dir)
	if wire.CodeOf(err) != wire.CodeNoTray {
		return conn, err
	}
	if _, err := os.Stat(dir.QuitMark()); err == nil {
		return nil, wire.Errorf(wire.CodeNoTray, "The Pillion tray app is not running: the person quit it. Ask them to open Pillion again (or run pillion-tray).")
	}
	tray, err := Sibling("pillion-tray")
	if err != nil {
		return nil, wire.Errorf(wire.CodeNoTray, "The Pillion tray app is not running and cannot be started: %v.", err)
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		exited, err := startDetached(tray, dir)
		if err != nil {
			return nil, wire.Errorf(wire.CodeNoTray, "The Pillion tray app is not running and cannot be started: %v. Reinstall Pillion.", err)
		}
		if conn := awaitSocket(ctx, dir, exited); conn != nil {
			return conn, nil
		}
		if ctx.Err() != nil {
			return nil, wire.Errorf(wire.CodeNoTray, "The Pillion tray app is not running and did not start. Run %s in a terminal to see why.", tray)
		}
	}
}

// awaitSocket gives up soon after the new tray exits: it may have lost the lock to one that was dying.
func awaitSocket(ctx context.Context, dir home.Dir, exited <-chan struct{}) io.ReadWriteCloser {
	poll := time.NewTicker(10 * time.Millisecond)
	defer poll.Stop()
	var giveUp <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-giveUp:
			return nil
		case <-exited:
			exited, giveUp = nil, time.After(time.Second)
		case <-poll.C:
			if conn, err := socket.Dial(dir); err == nil {
				return conn
			}
		}
	}
}

func startDetached(tray string, dir home.Dir) (<-chan struct{}, error) {
	cmd := exec.Command(tray, "--on-demand")
	cmd.Env = append(os.Environ(), "PILLION_HOME="+string(dir))
	cmd.Dir = filepath.Dir(tray)
	cmd, err := startApart(cmd)
	if err != nil {
		return nil, err
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // Whether it serves is learned from the socket.
		close(exited)
	}()
	return exited, nil
}

// Sibling finds another of Pillion's programs: beside this one, or else on PATH.
func Sibling(name string) (string, error) {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	if resolved, err := files.Resolve(self); err == nil {
		self = resolved
	}
	folder := filepath.Dir(self)
	candidates := []string{filepath.Join(folder, name), name}
	if runtime.GOOS == "darwin" {
		// In Pillion.app the settings window is an app of its own, inside the outer one.
		candidates = slices.Insert(candidates, 1, filepath.Join(folder, "../Helpers/Pillion Settings.app/Contents/MacOS", name), filepath.Join(folder, "../../../../MacOS", name))
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is neither in %s nor on PATH; install it there", name, folder)
}
