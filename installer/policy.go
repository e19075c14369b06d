package installer

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"pillion/extension"
)

// policies are the ones that can keep Pillion out. The registry gives their numbers as text.
type policies struct {
	NativeMessagingUserLevelHosts  any
	NativeMessagingBlocklist       []string
	NativeMessagingAllowlist       []string
	ExtensionInstallBlocklist      []string
	DeveloperToolsAvailability     any
	ExtensionDeveloperModeSettings any
}

// CheckPolicy names the administrator's policy that keeps Pillion out of a browser.
func (m *Machine) CheckPolicy(browser Browser) *Fault {
	p := m.policies(browser.product)
	blocks := func(list []string, name string) bool {
		return slices.Contains(list, "*") || slices.Contains(list, name)
	}
	is := func(value any, settings ...any) bool {
		return slices.ContainsFunc(settings, func(setting any) bool { return setting == value })
	}
	switch {
	case blocks(p.ExtensionInstallBlocklist, extension.ID):
		return faultf("policy_extension", "%s's ExtensionInstallBlocklist policy forbids the extension.", browser.Name)
	case is(p.ExtensionDeveloperModeSettings, 1.0, "1"):
		return faultf("policy_extension", "%s's ExtensionDeveloperModeSettings policy forbids unpacked extensions.", browser.Name)
	case is(p.DeveloperToolsAvailability, 2.0, "2"):
		return faultf("policy_extension", "%s's DeveloperToolsAvailability policy forbids the debugger.", browser.Name)
	case is(p.NativeMessagingUserLevelHosts, false, 0.0, "0"):
		return faultf("policy_native", "%s's NativeMessagingUserLevelHosts policy forbids Pillion's host.", browser.Name)
	case blocks(p.NativeMessagingBlocklist, extension.HostName) && !slices.Contains(p.NativeMessagingAllowlist, extension.HostName):
		return faultf("policy_native", "%s's NativeMessagingBlocklist policy forbids Pillion's host.", browser.Name)
	}
	return nil
}

// policies skips what it cannot read, as the browser does.
func (m *Machine) policies(p *product) (found policies) {
	switch {
	case m.OS == "darwin":
		folder := m.inRoot("/Library/Managed Preferences")
		for _, path := range []string{folder, filepath.Join(folder, filepath.Base(m.UserHome))} {
			if path = filepath.Join(path, p.mac.bundleID+".plist"); exists(path) {
				content, _ := exec.Command("/usr/bin/plutil", "-convert", "json", "-o", "-", path).Output()
				_ = json.Unmarshal(content, &found)
			}
		}
	case m.OS == "windows" && p.windows.policies != "":
		for _, hive := range []string{"HKCU", "HKLM"} {
			key := hive + `\Software\Policies\` + p.windows.policies
			values := map[string]any{}
			for name, value := range m.Registry.Values(key) {
				values[name] = value
			}
			for _, list := range []string{"NativeMessagingBlocklist", "NativeMessagingAllowlist", "ExtensionInstallBlocklist"} {
				if items := m.Registry.Values(key + `\` + list); items != nil {
					values[list] = slices.Collect(maps.Values(items))
				}
			}
			_ = json.Unmarshal(indented(values), &found)
		}
	case m.OS == "linux" && p.linux.policies != "":
		folder := m.inRoot(p.linux.policies + "/managed")
		files, _ := os.ReadDir(folder)
		for _, file := range files {
			content, _ := os.ReadFile(filepath.Join(folder, file.Name()))
			_ = json.Unmarshal(content, &found)
		}
	}
	return found
}
