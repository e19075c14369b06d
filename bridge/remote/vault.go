package remote

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"time"

	"github.com/gofrs/flock"
	"github.com/zalando/go-keyring"

	"pillion/bridge/home"
	"pillion/internal/store"
)

const (
	keyringService = "Pillion"
	keyringTimeout = 2 * time.Second
	// ownAccount holds the code that this account's own stubs dial with.
	ownAccount = "own"
)

var (
	errNoSecret  = errors.New("the secret is not stored")
	errLocked    = errors.New("the keyring is locked. Unlock it and try again")
	errNoKeyring = errors.New("no keyring can be reached. Start Pillion from your desktop session")
)

// vault keeps secrets in the OS keyring, or else in a file for the owner alone.
type vault struct {
	dir  home.Dir
	file store.File
	// turn admits one keyring call. One that waits on an unlock prompt keeps it, so prompts never pile up.
	turn chan struct{}
}

func newVault(dir home.Dir) *vault {
	return &vault{dir: dir, file: storedFile(dir, "secrets.json"), turn: make(chan struct{}, 1)}
}

type secretsFile struct {
	Version int               `json:"version"`
	Secrets map[string]string `json:"secrets"`
	// OwnInKeyring spares an account that never accepted a code from being asked to unlock its keyring.
	OwnInKeyring bool `json:"ownInKeyring,omitempty"`
}

// account sets apart the homes that share one keyring.
func (v *vault) account(name string) string {
	digest := sha256.Sum256([]byte(v.dir))
	return fmt.Sprintf("%s@%x", name, digest[:4])
}

// hasBus keeps the D-Bus library from launching a bus of its own where there is none.
func hasBus() bool {
	if runtime.GOOS != "linux" || os.Getenv("DBUS_SESSION_BUS_ADDRESS") != "" {
		return true
	}
	_, err := os.Stat(fmt.Sprintf("/run/user/%d/bus", os.Getuid()))
	return err == nil
}

// ask bounds a keyring call, which blocks for as long as an unlock prompt is open. If it succeeds too late, undo runs.
func (v *vault) ask(call func() (string, error), undo func()) (string, error) {
	if !hasBus() {
		return "", errNoKeyring
	}
	deadline := time.After(keyringTimeout)
	select {
	case v.turn <- struct{}{}:
	case <-deadline:
		return "", errLocked
	}
	var secret string
	done, abandoned := make(chan error), make(chan struct{})
	go func() {
		defer func() { <-v.turn }()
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
			return "", errNoSecret
		} else if err != nil {
			return "", fmt.Errorf("the keyring is locked or out of reach (%w)", err)
		}
		return secret, nil
	case <-deadline:
		close(abandoned)
		return "", errLocked
	}
}

func (v *vault) put(name, secret string) (inFile bool, err error) {
	_, err = v.ask(
		func() (string, error) { return "", keyring.Set(keyringService, v.account(name), secret) },
		func() { _ = keyring.Delete(keyringService, v.account(name)) }, // The file has the secret by now.
	)
	if err == nil {
		return false, nil
	}
	return true, v.editFile(func(file *secretsFile) { file.Secrets[name] = secret })
}

func (v *vault) read(name string) (string, error) {
	file, err := v.readFile()
	if secret, ok := file.Secrets[name]; ok || err != nil {
		return secret, err
	}
	if name == ownAccount && !file.OwnInKeyring {
		return "", errNoSecret
	}
	return v.ask(func() (string, error) { return keyring.Get(keyringService, v.account(name)) }, nil)
}

func (v *vault) forget(name string, inFile bool) error {
	if inFile {
		return v.editFile(func(file *secretsFile) { delete(file.Secrets, name) })
	}
	if _, err := v.ask(func() (string, error) { return "", keyring.Delete(keyringService, v.account(name)) }, nil); !errors.Is(err, errNoSecret) {
		return err
	}
	return nil
}

func (v *vault) readFile() (secretsFile, error) {
	file := secretsFile{Version: v.file.Version()}
	err := v.file.Read(&file)
	if file.Secrets == nil {
		file.Secrets = map[string]string{}
	}
	return file, err
}

func (v *vault) editFile(edit func(*secretsFile)) error {
	if err := v.dir.Create(); err != nil {
		return err
	}
	// The tray and pillion pair accept may share a home.
	lock := flock.New(v.dir.Path("install.lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	file, err := v.readFile()
	if err != nil {
		return err
	}
	if edit(&file); len(file.Secrets) == 0 && !file.OwnInKeyring {
		if err := os.Remove(v.file.Path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	return v.file.Write(file)
}

func storedFile(dir home.Dir, name string) store.File {
	return store.File{Path: dir.Path(name), Fix: "Delete it, restart Pillion and pair again"}
}

// ForgetSecrets takes a home's secrets out of the keyring.
func ForgetSecrets(dir home.Dir) error {
	saved, err := readSettings(dir)
	secrets := newVault(dir)
	for _, pairing := range saved.Pairings {
		if err == nil && !pairing.InFile {
			err = secrets.forget(pairing.ID, false)
		}
	}
	if file, _ := secrets.readFile(); err == nil && file.OwnInKeyring {
		err = secrets.forget(ownAccount, false)
	}
	return err
}
