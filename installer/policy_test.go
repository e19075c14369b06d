//go:build unix

package installer

import "testing"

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
		`{`:                                                                                     "",
	} {
		linux.write(linux.inRoot("/etc/opt/chrome/policies/managed/it.json"), policy)
		expect(linux, want)
	}

	windows := newAccount(t, "windows")
	windows.addBrowser("edge")
	expect(windows, "")
	must(t, windows.Registry.Set(`HKLM\Software\Policies\Microsoft\Edge\NativeMessagingBlocklist`, "1", "*"))
	expect(windows, "policy_native")
	must(t, windows.Registry.Set(`HKCU\Software\Policies\Microsoft\Edge`, "ExtensionDeveloperModeSettings", "1"))
	expect(windows, "policy_extension")
}
