package installer

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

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
	ExtensionSettings              embedded[map[string]extensionRules]
	DisableScreenshots             any
	DataControlsRules              embedded[[]dataRule]
}

// extensionRules are for one extension, or with "*", for all that have none of their own.
type extensionRules struct {
	Mode         string   `json:"installation_mode"`
	BlockedHosts []string `json:"runtime_blocked_hosts"`
}

type dataRule struct {
	Restrictions []struct{ Class, Level string }
}

// embedded is a policy that the registry holds as JSON text.
type embedded[T any] struct{ value T }

func (e *embedded[T]) UnmarshalJSON(content []byte) error {
	var text string
	if json.Unmarshal(content, &text) == nil {
		content = []byte(text)
	}
	_ = json.Unmarshal(content, &e.value) // A malformed policy must not hide the others.
	return nil
}

func (p policies) rulesForPillion() extensionRules {
	rules := p.ExtensionSettings.value["*"]
	for ids, own := range p.ExtensionSettings.value {
		if strings.Contains(ids, extension.ID) {
			rules.Mode = cmp.Or(own.Mode, rules.Mode)
			if own.BlockedHosts != nil {
				rules.BlockedHosts = own.BlockedHosts
			}
		}
	}
	return rules
}

func (r dataRule) blocksScreenshots() bool {
	return slices.Contains(r.Restrictions, struct{ Class, Level string }{"SCREENSHOT", "BLOCK"})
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
	rules := p.rulesForPillion()
	const barsDebugger = "%s's %s policy bars the debugger from version 155, so Pillion has no real input and no screenshots there."
	switch {
	case rules.Mode == "blocked" || rules.Mode == "removed":
		return faultf("policy_extension", "%s's ExtensionSettings policy forbids the extension.", browser.Name)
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
	case len(rules.BlockedHosts) > 0:
		return faultf("policy_debugger", barsDebugger, browser.Name, "runtime_blocked_hosts")
	case is(p.DisableScreenshots, true, 1.0, "1"):
		return faultf("policy_debugger", barsDebugger, browser.Name, "DisableScreenshots")
	case slices.ContainsFunc(p.DataControlsRules.value, dataRule.blocksScreenshots):
		return faultf("policy_debugger", barsDebugger, browser.Name, "DataControlsRules")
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
			if inKeys := m.extensionRulesIn(key + `\ExtensionSettings`); len(inKeys) > 0 {
				values["ExtensionSettings"] = inKeys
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

// extensionRulesIn reads ExtensionSettings where the registry holds it as a tree of keys.
func (m *Machine) extensionRulesIn(key string) map[string]extensionRules {
	found := map[string]extensionRules{}
	for _, id := range []string{"*", extension.ID} {
		own := key + `\` + id
		rules := extensionRules{m.Registry.Values(own)["installation_mode"], slices.Collect(maps.Values(m.Registry.Values(own + `\runtime_blocked_hosts`)))}
		if rules.Mode != "" || rules.BlockedHosts != nil {
			found[id] = rules
		}
	}
	return found
}
