package installer

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Browser is a browser found in this account.
type Browser struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Executable is empty when only the browser's data was found.
	Executable string `json:"executable"`
	DataDir    string `json:"dataDir"`
	// LoadsExtension says whether the --load-extension flag works.
	LoadsExtension bool `json:"loadsExtension"`
	// Sandbox is "Snap" or "Flatpak" for a browser that cannot start a native host.
	Sandbox string `json:"sandbox,omitempty"`

	product *product
}

// Profile is a profile on disk. Folder is the value for --profile-directory.
type Profile struct {
	Folder string `json:"folder"`
	Name   string `json:"name"`
}

// Browsers lists the browsers that are installed or have been run. It costs a few dozen stat calls.
func (m *Machine) Browsers() []Browser {
	found := []Browser{}
	for i := range products {
		p := &products[i]
		for _, b := range m.candidates(p) {
			// The folder alone proves nothing: Pillion and other programs make it for their manifests.
			if b.Executable != "" || b.Sandbox == "" && exists(filepath.Join(b.DataDir, "Local State")) {
				b.ID, b.Name, b.product = p.id, p.name, p
				b.LoadsExtension = !p.ignoresLoadExtension && b.Sandbox == ""
				if b.Sandbox != "" {
					b.ID += "-" + strings.ToLower(b.Sandbox)
					b.Name += " (" + b.Sandbox + ")"
				}
				found = append(found, b)
			}
		}
	}
	return found
}

func (m *Machine) dataDir(p *product) string {
	switch {
	case m.OS == "darwin":
		return m.inConfig(p.mac.data)
	case m.OS != "windows":
		return m.inConfig(p.linux.data)
	case p.windows.roaming:
		return m.inConfig(p.windows.data)
	}
	return m.inFolder("LOCALAPPDATA", "AppData/Local", p.windows.data)
}

func (m *Machine) candidates(p *product) []Browser {
	switch m.OS {
	case "darwin":
		app := "/Applications/" + p.mac.app + ".app/Contents/MacOS/" + p.mac.app
		return []Browser{{DataDir: m.dataDir(p), Executable: firstExisting(m.inRoot(app), m.inHome(app))}}
	case "windows":
		return []Browser{{DataDir: m.dataDir(p), Executable: firstExisting(
			m.inFolder("LOCALAPPDATA", "AppData/Local", p.windows.program),
			m.inFolder("ProgramFiles", "../../Program Files", p.windows.program),
			m.inFolder("ProgramFiles(x86)", "../../Program Files (x86)", p.windows.program),
		)}}
	}
	return m.linuxCandidates(p)
}

func (m *Machine) linuxCandidates(p *product) []Browser {
	if p.linux.data == "" {
		return nil
	}
	native := Browser{DataDir: m.dataDir(p)}
	snap := firstExisting(m.inRoot("/snap/bin/" + p.id))
	for _, command := range p.linux.commands {
		path := m.lookPath(command)
		// Ubuntu's chromium-browser is a script that starts the snap.
		if path == "" || snap != "" && (path == snap || command == "chromium-browser") {
			continue
		}
		native.Executable = path
		break
	}
	all := []Browser{native}
	if p.linux.snap != "" {
		all = append(all, Browser{Sandbox: "Snap", Executable: snap, DataDir: m.inHome("snap/" + p.linux.snap)})
	}
	if id := p.linux.flatpak; id != "" {
		all = append(all, Browser{
			Sandbox: "Flatpak", DataDir: m.inHome(".var/app/" + id + "/config/" + p.linux.data),
			Executable: firstExisting(m.inFolder("XDG_DATA_HOME", ".local/share", "flatpak/exports/bin/"+id), m.inRoot("/var/lib/flatpak/exports/bin/"+id)),
		})
	}
	return all
}

func firstExisting(paths ...string) string {
	if i := slices.IndexFunc(paths, exists); i >= 0 {
		return paths[i]
	}
	return ""
}

// Profiles lists the profiles in a browser's data folder. A browser that has never run has none.
func Profiles(dataDir string) []Profile {
	var state struct {
		Profile struct {
			InfoCache map[string]struct{ Name string } `json:"info_cache"`
		}
	}
	profiles := []Profile{}
	content, err := os.ReadFile(filepath.Join(dataDir, "Local State"))
	if err != nil || json.Unmarshal(content, &state) != nil {
		return profiles
	}
	for folder, info := range state.Profile.InfoCache {
		if filepath.IsLocal(folder) && exists(filepath.Join(dataDir, folder)) {
			profiles = append(profiles, Profile{Folder: folder, Name: cmp.Or(info.Name, folder)})
		}
	}
	slices.SortFunc(profiles, func(a, b Profile) int { return cmp.Compare(a.Folder, b.Folder) })
	return profiles
}
