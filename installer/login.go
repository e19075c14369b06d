package installer

import (
	"fmt"
	"html"
	"os"
	"strings"
)

const (
	runKey   = `HKCU\Software\Microsoft\Windows\CurrentVersion\Run`
	runValue = "Pillion"
)

// StartsAtLogin reports whether the tray is set to start when the person logs in.
func (m *Machine) StartsAtLogin() bool {
	if m.OS == "windows" {
		return m.Registry.Values(runKey)[runValue] != ""
	}
	return exists(m.loginFile())
}

// SetStartAtLogin takes effect at the next login. It neither starts nor stops the tray.
func (m *Machine) SetStartAtLogin(on bool) error {
	return m.change(func(r *record) error { return m.setStartAtLogin(r, on) })
}

// DefaultToStartAtLogin turns it on for the usual home, unless the person has ever chosen.
func (m *Machine) DefaultToStartAtLogin() error {
	return m.change(func(r *record) error {
		if r.Login != nil || !m.hasDefaultHome() || m.StartsAtLogin() {
			return nil
		}
		return m.setStartAtLogin(r, true)
	})
}

func (m *Machine) setStartAtLogin(r *record, on bool) error {
	if on {
		if err := m.checkProgram(); err != nil {
			return err
		}
	}
	r.Login, r.Program = &on, m.Program
	switch {
	case m.OS == "windows" && on:
		return r.set(m.Registry, runKey, runValue, m.runCommand())
	case m.OS == "windows":
		return m.Registry.DeleteValue(runKey, runValue)
	case !on:
		return removeIfPresent(m.loginFile())
	case m.OS == "darwin":
		return r.write(m.loginFile(), m.launchAgent(), 0o644)
	}
	return r.write(m.loginFile(), m.autostartEntry(), 0o644)
}

func (m *Machine) loginFile() string {
	if m.OS == "darwin" {
		return m.inHome("Library/LaunchAgents/app.pillion.tray.plist")
	}
	return m.inConfig("autostart/pillion.desktop")
}

func (m *Machine) runCommand() string {
	if m.hasDefaultHome() {
		return `"` + m.sibling("pillion-tray") + `"`
	}
	return fmt.Sprintf(`cmd /c set "PILLION_HOME=%s" && start "" "%s"`, m.Dir, m.sibling("pillion-tray"))
}

func (m *Machine) launchAgent() []byte {
	return fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>Label</key><string>app.pillion.tray</string>
	<key>ProgramArguments</key><array><string>%s</string></array>
	<key>EnvironmentVariables</key><dict><key>PILLION_HOME</key><string>%s</string></dict>
	<key>RunAtLoad</key><true/>
	<key>AbandonProcessGroup</key><true/>
	<key>ProcessType</key><string>Interactive</string>
	<key>AssociatedBundleIdentifiers</key><string>app.pillion.tray</string>
</dict>
</plist>
`, html.EscapeString(m.sibling("pillion-tray")), html.EscapeString(string(m.Dir)))
}

func (m *Machine) autostartEntry() []byte {
	// TryExec keeps the entry silent once a package manager has removed the program.
	return fmt.Appendf(nil, "[Desktop Entry]\nType=Application\nName=Pillion\nIcon=pillion\nTryExec=%s\nExec=%s\n",
		desktopString(m.sibling("pillion-tray")), m.desktopCommand())
}

func (m *Machine) desktopCommand() string {
	return "env " + desktopArgument("PILLION_HOME="+string(m.Dir)) + " " + desktopArgument(m.sibling("pillion-tray"))
}

// loginServesThisHome keeps one home from rewriting or removing the entry of another.
func (m *Machine) loginServesThisHome() bool {
	if m.OS == "windows" {
		command := m.Registry.Values(runKey)[runValue]
		return strings.Contains(command, "PILLION_HOME="+string(m.Dir)+`"`) || m.hasDefaultHome() && strings.HasPrefix(command, `"`)
	}
	content, err := os.ReadFile(m.loginFile())
	return err == nil && (strings.Contains(string(content), desktopArgument("PILLION_HOME="+string(m.Dir))) ||
		strings.Contains(string(content), ">"+html.EscapeString(string(m.Dir))+"<"))
}

// followProgram points an existing entry at a program that has moved. An entry that still works is the person's to edit.
func (m *Machine) followProgram(r *record) error {
	moved := r.Program != "" && r.Program != m.Program
	r.Program = m.Program
	if moved && m.loginServesThisHome() {
		return m.setStartAtLogin(r, true)
	}
	return nil
}

func desktopString(text string) string {
	return strings.NewReplacer(`\`, `\\`, "\n", `\n`, "\r", `\r`, "\t", `\t`).Replace(text)
}

// desktopArgument applies the Exec key's quoting, and then the escaping that every string value gets.
func desktopArgument(text string) string {
	return desktopString(`"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "`", "\\`", "$", `\$`, "%", "%%").Replace(text) + `"`)
}
