// Package home locates Pillion's state folder and writes files in it safely.
package home

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pillion/internal/files"
)

// Dir is the absolute path of the state folder.
type Dir string

// Find returns $PILLION_HOME, or ~/.pillion. It creates nothing.
func Find() (Dir, error) {
	if dir := os.Getenv("PILLION_HOME"); dir != "" {
		dir, err := filepath.Abs(dir)
		return Dir(dir), err
	}
	user, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("cannot find your home folder (%w). Set HOME or PILLION_HOME", err)
	}
	return Dir(filepath.Join(user, ".pillion")), nil
}

// Create makes the folder, for its owner alone.
func (d Dir) Create() error {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return fmt.Errorf("cannot create Pillion's folder (%w). Set PILLION_HOME to a folder that you can write to", err)
	}
	return nil
}

// Path joins names onto the folder.
func (d Dir) Path(names ...string) string {
	return filepath.Join(append([]string{string(d)}, names...)...)
}

// Extension is the unpacked extension's folder.
func (d Dir) Extension() string { return d.Path("extension") }

// Profiles holds the data folders of Pillion's own browser profiles.
func (d Dir) Profiles() string { return d.Path("profiles") }

// ExtensionBuild is the digest of the unpacked extension, or "" if there is none.
func (d Dir) ExtensionBuild() string {
	build, _ := os.ReadFile(filepath.Join(d.Extension(), "build.txt"))
	return strings.TrimSpace(string(build))
}

// QuitMark exists from Quit until the tray is next launched; while it does, nothing starts the tray.
func (d Dir) QuitMark() string { return d.Path("quit") }

// WriteFile replaces a file in one step, so that a crash or a full disk leaves the old content.
func WriteFile(path string, content []byte, mode os.FileMode) (err error) {
	temp, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = temp.Close()
			_ = os.Remove(temp.Name())
		}
	}()
	if _, err = temp.Write(content); err != nil {
		return err
	}
	if err = temp.Sync(); err != nil {
		return err
	}
	if err = temp.Close(); err != nil {
		return err
	}
	if err = os.Chmod(temp.Name(), mode); err != nil {
		return err
	}
	return files.Rename(temp.Name(), path)
}
