// Package keychain keeps a home's secrets in the system's keyring, and never waits long for it.
package keychain

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/zalando/go-keyring"

	"pillion/bridge/home"
)

const service = "Pillion"

var (
	ErrNoSecret  = errors.New("the secret is not stored")
	ErrLocked    = errors.New("the keyring is locked. Unlock it and try again")
	ErrNoKeyring = errors.New("no keyring can be reached. Start Pillion from your desktop session")
)

// Keyring is one home's part of it.
type Keyring struct {
	dir  home.Dir
	wait time.Duration
	// turn admits one call. One that waits on an unlock prompt keeps it, so prompts never pile up.
	turn chan struct{}
}

// Of returns a home's keyring. A call blocks for as long as an unlock prompt is open, so it is given up after wait.
func Of(dir home.Dir, wait time.Duration) *Keyring {
	return &Keyring{dir, wait, make(chan struct{}, 1)}
}

// account sets apart the homes that share one keyring.
func (k *Keyring) account(name string) string {
	digest := sha256.Sum256([]byte(k.dir))
	return fmt.Sprintf("%s@%x", name, digest[:4])
}

// Get returns a secret.
func (k *Keyring) Get(name string) (string, error) {
	return k.ask(func() (string, error) { return keyring.Get(service, k.account(name)) }, nil)
}

// Set stores a secret. If it fails, the keyring does not get it later either.
func (k *Keyring) Set(name, secret string) error {
	_, err := k.ask(
		func() (string, error) { return "", keyring.Set(service, k.account(name), secret) },
		func() { _ = keyring.Delete(service, k.account(name)) },
	)
	return err
}

// Delete removes a secret, if it is there.
func (k *Keyring) Delete(name string) error {
	if _, err := k.ask(func() (string, error) { return "", keyring.Delete(service, k.account(name)) }, nil); !errors.Is(err, ErrNoSecret) {
		return err
	}
	return nil
}

// hasBus keeps the D-Bus library from launching a bus of its own where there is none.
func hasBus() bool {
	if runtime.GOOS != "linux" || os.Getenv("DBUS_SESSION_BUS_ADDRESS") != "" {
		return true
	}
	_, err := os.Stat(fmt.Sprintf("/run/user/%d/bus", os.Getuid()))
	return err == nil
}

// ask bounds a call. If it succeeds too late, undo runs.
func (k *Keyring) ask(call func() (string, error), undo func()) (string, error) {
	if !hasBus() {
		return "", ErrNoKeyring
	}
	deadline := time.After(k.wait)
	select {
	case k.turn <- struct{}{}:
	case <-deadline:
		return "", ErrLocked
	}
	var secret string
	done, abandoned := make(chan error), make(chan struct{})
	go func() {
		defer func() { <-k.turn }()
		var err error
		secret, err = call()
		select {
		case done <- err:
		case <-abandoned:
			if err == nil && undo != nil {
				undo()
			}
		}
	}()
	select {
	case err := <-done:
		if errors.Is(err, keyring.ErrNotFound) {
			return "", ErrNoSecret
		} else if err != nil {
			return "", fmt.Errorf("the keyring is locked or out of reach (%w)", err)
		}
		return secret, nil
	case <-deadline:
		close(abandoned)
		return "", ErrLocked
	}
}
