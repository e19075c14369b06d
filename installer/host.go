package installer

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pillion/extension"
)

const manifestName = extension.HostName + ".json"

type manifest struct {
	Name           string   `json:"name"`
	Description    string   `json:"description"`
	Path           string   `json:"path"`
	Type           string   `json:"type"`
	AllowedOrigins []string `json:"allowed_origins"`
}

// Install unpacks the extension and registers the host with every browser that was found.
func (m *Machine) Install() error {
	return m.change(func(r *record) error {
		if r.Program == "" {
			_ = os.Remove(m.Dir.QuitMark()) // An earlier uninstall left it, if it is there at all.
		}
		r.Everywhere = true
		return m.register(r, m.hostPlaces(r))
	})
}

// InstallIn unpacks the extension and registers the host for one --user-data-dir alone.
// Windows has only the registry, which all data folders share.
func (m *Machine) InstallIn(dataDir string) error {
	if m.OS == "windows" {
		return m.Install()
	}
	dataDir, err := filepath.Abs(dataDir)
	if err != nil {
		return err
	}
	return m.change(func(r *record) error {
		if err := m.register(r, append(m.placesForAnyDataDir(), manifestIn(dataDir))); err != nil {
			return err
		}
		add(&r.DataDirs, dataDir)
		return nil
	})
}

// placesForAnyDataDir serve the browsers that would not look in one. Another home keeps its own.
func (m *Machine) placesForAnyDataDir() (places []string) {
	for _, browser := range m.Browsers() {
		if place := m.hostPlace(browser.product); browser.product.ignoresHostInDataDir && browser.Sandbox == "" && !m.servesAnotherHome(place) {
			places = append(places, place)
		}
	}
	return places
}

// Repair is Install for a tray that nobody asked: it leaves a registration that serves another home,
// and a home chosen with PILLION_HOME gets only the places that it was installed in.
func (m *Machine) Repair() error {
	return m.change(func(r *record) error {
		r.Everywhere = r.Everywhere || m.hasDefaultHome()
		return m.register(r, slices.DeleteFunc(m.hostPlaces(r), m.servesAnotherHome))
	})
}

// Registered reports whether the extension is unpacked and every place that Pillion installs in leads to this home.
func (m *Machine) Registered() bool {
	r, err := m.readRecord()
	if err != nil {
		return false
	}
	own, _ := m.launcher()
	places := m.hostPlaces(r)
	return len(places) > 0 && exists(own) && exists(m.Dir.Extension()) && !slices.ContainsFunc(places, func(place string) bool {
		found, err := m.manifestAt(place)
		return err != nil || found.Path != own || !slices.Contains(found.AllowedOrigins, extension.Origins[0])
	})
}

// hostPlaces lists where the host belongs: manifests, or on Windows registry keys.
func (m *Machine) hostPlaces(r *record) []string {
	var places []string
	if r.Everywhere {
		places = append(places, m.hostPlace(&products[0]))
		for _, browser := range m.Browsers() {
			if browser.Sandbox == "" {
				add(&places, m.hostPlace(browser.product))
			}
		}
	}
	for _, dataDir := range r.DataDirs {
		if exists(dataDir) {
			add(&places, manifestIn(dataDir))
		}
	}
	return places
}

func (m *Machine) hostPlace(p *product) string {
	if m.OS == "windows" {
		return `HKCU\Software\` + p.windows.key + `\NativeMessagingHosts\` + extension.HostName
	}
	return manifestIn(m.dataDir(p))
}

func manifestIn(dataDir string) string {
	return filepath.Join(dataDir, "NativeMessagingHosts", manifestName)
}

func (m *Machine) register(r *record, places []string) error {
	if err := m.checkProgram(); err != nil {
		return err
	}
	if err := m.unpack(); err != nil {
		return err
	}
	if path, script := m.launcher(); script != nil {
		if err := writeIfChanged(path, script, 0o700); err != nil {
			return err
		}
	}
	failures := []error{m.followProgram(r)}
	for _, place := range places {
		if err := m.registerAt(r, place); err != nil {
			failures = append(failures, fmt.Errorf("cannot register at %s: %w", place, err))
			continue
		}
		add(&r.Hosts, place)
	}
	return errors.Join(failures...)
}

// HostManifest tells a browser to start the program at path.
func HostManifest(path string) []byte {
	return indented(manifest{extension.HostName, "Pillion", path, "stdio", extension.Origins})
}

func (m *Machine) registerAt(r *record, place string) error {
	path, _ := m.launcher()
	content := HostManifest(path)
	if m.OS != "windows" {
		return r.write(place, content, 0o644)
	}
	if err := writeIfChanged(m.Dir.Path(manifestName), content, 0o644); err != nil {
		return err
	}
	return r.set(m.Registry, place, "", m.Dir.Path(manifestName))
}

// launcher is what a manifest points at. It is a script, because a browser's environment may lack PILLION_HOME.
func (m *Machine) launcher() (path string, script []byte) {
	switch {
	case m.OS != "windows":
		return m.Dir.Path("host.sh"), fmt.Appendf(nil, "#!/bin/sh\nexport PILLION_HOME=%s\nexec %s \"$@\"\n", shellQuote(string(m.Dir)), shellQuote(m.Program))
	case m.hasDefaultHome():
		return m.Program, nil
	}
	// chcp lets the script hold non-ASCII paths, and would swallow the browser's first message if it had the input.
	escape := strings.NewReplacer("%", "%%").Replace
	return m.Dir.Path("host.cmd"), fmt.Appendf(nil, "@echo off\r\nchcp 65001 >nul <nul\r\nset \"PILLION_HOME=%s\"\r\n\"%s\" %%*\r\n", escape(string(m.Dir)), escape(m.Program))
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// manifestAt follows a place to its manifest, as a browser would.
func (m *Machine) manifestAt(place string) (found manifest, err error) {
	if m.OS == "windows" {
		place = m.Registry.Values(place)[""]
	}
	content, err := os.ReadFile(place)
	if err != nil {
		return found, err
	}
	return parseManifest(content)
}

var (
	errRefusedManifest = errors.New("a browser would refuse it")
	extensionOrigin    = regexp.MustCompile(`^chrome-extension://[a-p]{32}/\*?$`)
)

// parseManifest is as strict as a browser, which needs every field, spelled in lower case, and takes no wildcard.
func parseManifest(content []byte) (found manifest, err error) {
	var fields map[string]any
	if err := errors.Join(json.Unmarshal(content, &fields), json.Unmarshal(content, &found)); err != nil {
		return found, err
	}
	isMissing := func(name string) bool { return fields[name] == nil || fields[name] == "" }
	isInvalid := func(origin string) bool { return !extensionOrigin.MatchString(origin) }
	if found.Name != extension.HostName || found.Type != "stdio" || slices.ContainsFunc(found.AllowedOrigins, isInvalid) ||
		slices.ContainsFunc([]string{"name", "description", "path", "type", "allowed_origins"}, isMissing) {
		return found, errRefusedManifest
	}
	return found, nil
}

func (m *Machine) servesAnotherHome(place string) bool {
	found, err := m.manifestAt(place)
	if err != nil || !exists(found.Path) {
		return false
	}
	if m.OS == "windows" {
		return m.Registry.Values(place)[""] != m.Dir.Path(manifestName)
	}
	own, _ := m.launcher()
	return found.Path != own
}
