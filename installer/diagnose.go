package installer

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"pillion/extension"
	"pillion/internal/console"
	"pillion/internal/files"
)

// Fault is something wrong with the installation.
type Fault struct{ Code, Cause string }

func faultf(code, format string, args ...any) *Fault {
	return &Fault{code, fmt.Sprintf(format, args...)}
}

// Reregister writes this home's registrations again, whatever is there now.
func (m *Machine) Reregister() error {
	return m.change(func(r *record) error {
		r.Everywhere = r.Everywhere || len(m.hostPlaces(r)) == 0
		return m.register(r, m.hostPlaces(r))
	})
}

// CheckManifests reads each manifest as a browser would, and returns how many there are.
func (m *Machine) CheckManifests() (int, *Fault) {
	r, err := m.readRecord()
	if err != nil {
		return 0, faultf("record_damaged", "%v.", err)
	}
	places := m.hostPlaces(r)
	if len(places) == 0 {
		return 0, faultf("manifest_missing", "Pillion is not registered with any browser.")
	}
	var unknown *Fault
	for _, place := range places {
		switch found, err := m.manifestAt(place); {
		case errors.Is(err, fs.ErrNotExist):
			return 0, faultf("manifest_missing", "There is no native-messaging manifest at %s.", place)
		case files.IsUnreadable(err):
			unknown = faultf("manifest_unreadable", "The manifest at %s cannot be read, so it is not known whether it is right.", place)
		case err != nil || m.OS != "windows" && !filepath.IsAbs(found.Path):
			return 0, faultf("manifest_damaged", "The manifest at %s is damaged.", place)
		case !slices.Contains(found.AllowedOrigins, extension.Origins[0]):
			return 0, faultf("manifest_origin", "The manifest at %s does not allow Pillion's extension.", place)
		case m.servesAnotherHome(place):
			return 0, faultf("manifest_foreign", "The manifest at %s starts another installation, %s.", place, found.Path)
		}
	}
	return len(places), unknown
}

// CheckHost runs what the manifests point at.
func (m *Machine) CheckHost(ctx context.Context) (path string, fault *Fault) {
	path, _ = m.launcher()
	if r, err := m.readRecord(); err == nil {
		for _, place := range m.hostPlaces(r) {
			if found, err := m.manifestAt(place); err == nil && !exists(found.Path) {
				return path, faultf("host_missing", "The browser is told to start %s, which does not exist.", found.Path)
			}
		}
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	output, err := console.Without(exec.CommandContext(ctx, path, "--version")).CombinedOutput()
	if err != nil || !bytes.HasPrefix(output, []byte("pillion")) {
		return path, faultf("host_broken", "%s does not start Pillion: %.300s", path, bytes.TrimSpace(fmt.Appendf(output, " (%v).", err)))
	}
	return path, nil
}

// CheckExtensionFolder compares the unpacked folder with this program's own copy. A newer one passes.
func (m *Machine) CheckExtensionFolder() *Fault {
	if m.keepsExtension() {
		return nil
	}
	var fault *Fault
	_ = fs.WalkDir(extension.Files(), ".", func(name string, _ fs.DirEntry, _ error) error { // Embedded files always walk.
		path := filepath.Join(m.Dir.Extension(), filepath.FromSlash(name))
		if content, err := fs.ReadFile(extension.Files(), name); err == nil && fault == nil && !holds(path, content) {
			fault = faultf("extension_files", "%s is missing, changed or from another build.", path)
		}
		return nil
	})
	return fault
}

type preferences struct {
	Extensions struct {
		UI struct {
			DeveloperMode bool `json:"developer_mode"`
		}
		Settings map[string]struct {
			// A number in older browsers, and a list in newer ones.
			DisableReasons json.RawMessage `json:"disable_reasons"`
		}
	}
}

// anyProfile asks what a data folder's profiles have saved, which lags the browser by some seconds.
func anyProfile(dataDir string, has func(preferences) bool) bool {
	for _, pattern := range []string{"*Preferences", "*/*Preferences"} {
		names, _ := fs.Glob(os.DirFS(dataDir), pattern) // The patterns are well formed.
		for _, name := range names {
			var saved preferences
			if content, err := os.ReadFile(filepath.Join(dataDir, name)); err == nil && json.Unmarshal(content, &saved) == nil && has(saved) {
				return true
			}
		}
	}
	return false
}

// ExtensionTurnedOff reports whether a profile in dataDir has the extension, turned off.
func ExtensionTurnedOff(dataDir string) bool {
	return anyProfile(dataDir, func(saved preferences) bool {
		return !slices.Contains([]string{"", "0", "[]"}, string(saved.Extensions.Settings[extension.ID].DisableReasons))
	})
}

// SurvivesReload is false where Developer mode is off: there, an unpacked extension that reloads does not come back.
// An unknown folder passes, since Load unpacked needs Developer mode.
func SurvivesReload(dataDir string) bool {
	_, err := os.ReadDir(dataDir)
	return dataDir == "" || files.IsUnreadable(err) || anyProfile(dataDir, func(saved preferences) bool { return saved.Extensions.UI.DeveloperMode })
}
