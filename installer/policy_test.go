//go:build unix

package installer

import (
	"testing"

	"pillion/extension"
)

func TestPoliciesThatKeepPillionOut(t *testing.T) {
	expect := func(a account, want string) {
		t.Helper()
		got := ""
		if fault := a.CheckPolicy(a.Browsers()[0]); fault != nil {
			got = fault.Code
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", a.OS, got, want)
		}
	}
	linux := newAccount(t, "linux")
	linux.addBrowser("chrome")
	for policy, want := range map[string]string{
		`{"NativeMessagingUserLevelHosts": false}`:                                              "policy_native",
		`{"NativeMessagingUserLevelHosts": true}`:                                               "",
		`{"NativeMessagingBlocklist": ["*"]}`:                                                   "policy_native",
		`{"NativeMessagingBlocklist": ["*"], "NativeMessagingAllowlist": ["app.pillion.host"]}`: "",
		`{"ExtensionInstallBlocklist": ["*"]}`:                                                  "policy_extension",
		`{"DeveloperToolsAvailability": 2}`:                                                     "policy_extension",
		`{"DeveloperToolsAvailability": [2]}`:                                                   "",

		`{"DisableScreenshots": true}`:  "policy_debugger",
		`{"DisableScreenshots": false}`: "",
		`{"DataControlsRules": [{"restrictions": [{"class": "SCREENSHOT", "level": "BLOCK"}]}]}`: "policy_debugger",
		`{"DataControlsRules": [{"restrictions": [{"class": "CLIPBOARD", "level": "BLOCK"}]}]}`:  "",
		`{"ExtensionSettings": 3, "DisableScreenshots": true}`:                                   "policy_debugger",
		`{"ExtensionSettings": {"*": {"runtime_blocked_hosts": ["*://a.test"]}}}`:                "policy_debugger",
		`{"ExtensionSettings": {"other": {"runtime_blocked_hosts": ["*://a.test"]}}}`:            "",
		`{"ExtensionSettings": {"*": {"installation_mode": "blocked"}}}`:                         "policy_extension",

		`{"ExtensionSettings": {"*": {"runtime_blocked_hosts": ["*://a.test"]}, "` + extension.ID + `": {"runtime_blocked_hosts": []}}}`: "",

		`{`: "",
	} {
		linux.write(linux.inRoot("/etc/opt/chrome/policies/managed/it.json"), policy)
		expect(linux, want)
	}

	windows := newAccount(t, "windows")
	windows.addBrowser("edge")
	expect(windows, "")
	for _, form := range [][3]string{
		{"", "ExtensionSettings", `{"*": {"runtime_blocked_hosts": ["*://a.test"]}}`},
		{`\ExtensionSettings\*\runtime_blocked_hosts`, "1", "*://a.test"},
		{"", "DisableScreenshots", "1"},
	} {
		key := `HKLM\Software\Policies\Microsoft\Edge` + form[0]
		must(t, windows.Registry.Set(key, form[1], form[2]))
		expect(windows, "policy_debugger")
		must(t, windows.Registry.DeleteValue(key, form[1]))
		expect(windows, "")
	}
	must(t, windows.Registry.Set(`HKLM\Software\Policies\Microsoft\Edge\NativeMessagingBlocklist`, "1", "*"))
	expect(windows, "policy_native")
	must(t, windows.Registry.Set(`HKCU\Software\Policies\Microsoft\Edge`, "ExtensionDeveloperModeSettings", "1"))
	expect(windows, "policy_extension")
}
