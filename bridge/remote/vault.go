package remote

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"pillion/bridge/home"
	"pillion/bridge/internal/keychain"
	"pillion/internal/store"
)

const keyringTimeout = 2 * time.Second

// ownAccount holds the code that this account's own stubs dial with.
const ownAccount = "own"

// vault keeps secrets in the OS keyring, or else in a file for the owner alone.
type vault struct {
	dir     home.Dir
	file    store.File
	keyring *keychain.Keyring
}

func newVault(dir home.Dir) *vault {
	return &vault{dir: dir, file: storedFile(dir, "secrets.json"), keyring: keychain.Of(dir, keyringTimeout)}
}

type secretsFile struct {
	Version int               `json:"version"`
	Secrets map[string]string `json:"secrets"`
	// OwnInKeyring spares an account that never accepted a code from being asked to unlock its keyring.
	OwnInKeyring bool `json:"ownInKeyring,omitempty"`
}

func (v *vault) put(name, secret string) (inFile bool, err error) {
	if v.keyring.Set(name, secret) == nil {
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
		return "", keychain.ErrNoSecret
	}
	return v.keyring.Get(name)
}

func (v *vault) forget(name string, inFile bool) error {
	if inFile {
		return v.editFile(func(file *secretsFile) { delete(file.Secrets, name) })
	}
	return v.keyring.Delete(name)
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
