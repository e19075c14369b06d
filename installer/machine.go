// Package installer ties Pillion into one person's account: browsers, MCP clients and login.
// Whatever it adds is recorded, so that Uninstall can remove exactly that.
package installer

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"pillion/bridge/client"
	"pillion/bridge/home"
)

// Machine is the account to install into. The system is a field, so that one system can test them all.
type Machine struct {
	OS string
	// Root is put before system folders such as /etc and /Applications. It is empty outside tests.
	Root     string
	UserHome string
	Getenv   func(string) string
	Registry Registry
	Dir      home.Dir
	// Program is the absolute path of pillion. pillion-tray is beside it.
	Program string
	// LeaveOtherBuild keeps an unpacked extension of another build: the running tray's extension injects its scripts from there.
	LeaveOtherBuild bool

	// removed holds the entries that Disconnect took out, by client, for a Connect that undoes it. change guards it.
	removed map[string]map[string]any
}

// Local describes the account that this program runs in.
func Local(dir home.Dir) (*Machine, error) {
	user, err := os.UserHomeDir()
	if err != nil {
		return nil, fmt.Errorf("cannot find your home folder (%w). Set HOME", err)
	}
	program, err := client.Sibling("pillion")
	if err != nil {
		return nil, err
	}
	return &Machine{OS: runtime.GOOS, UserHome: user, Getenv: os.Getenv, Registry: systemRegistry(), Dir: dir, Program: program}, nil
}

// Registry is the part of the Windows registry that Pillion uses. Keys start with HKCU\ or HKLM\.
type Registry interface {
	// Values returns a key's values as text, or nil if there is no such key. The default value is named "".
	Values(key string) map[string]string
	Set(key, name, value string) error
	DeleteValue(key, name string) error
	// Prune deletes a key if it has neither values nor subkeys.
	Prune(key string) error
}

func (m *Machine) inHome(path string) string {
	return filepath.Join(m.UserHome, filepath.FromSlash(path))
}

func (m *Machine) inRoot(path string) string { return m.Root + filepath.FromSlash(path) }

// inFolder joins path onto the folder that a variable names, or else onto its default in the home folder.
func (m *Machine) inFolder(variable, fallback, path string) string {
	folder := m.Getenv(variable)
	if !filepath.IsAbs(folder) {
		folder = m.inHome(fallback)
	}
	return filepath.Join(folder, filepath.FromSlash(path))
}

func (m *Machine) inConfig(path string) string {
	switch m.OS {
	case "darwin":
		return m.inHome("Library/Application Support/" + path)
	case "windows":
		return m.inFolder("APPDATA", "AppData/Roaming", path)
	}
	return m.inFolder("XDG_CONFIG_HOME", ".config", path)
}

func (m *Machine) lookPath(name string) string {
	for _, folder := range filepath.SplitList(m.Getenv("PATH")) {
		if !filepath.IsAbs(folder) {
			continue
		}
		if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil {
			return path
		}
	}
	return ""
}

func (m *Machine) sibling(name string) string {
	if m.OS == "windows" {
		name += ".exe"
	}
	return filepath.Join(filepath.Dir(m.Program), name)
}

// hasDefaultHome reports whether programs find the state folder without PILLION_HOME.
func (m *Machine) hasDefaultHome() bool { return string(m.Dir) == m.inHome(".pillion") }

// checkProgram refuses to register a path that will be gone once the disk image is ejected.
func (m *Machine) checkProgram() error {
	if m.OS == "darwin" && (strings.HasPrefix(m.Program, "/Volumes/") || strings.Contains(m.Program, "/AppTranslocation/")) {
		return fmt.Errorf("Pillion is running from a temporary place (%s). Drag it to Applications and open it from there", m.Program)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
