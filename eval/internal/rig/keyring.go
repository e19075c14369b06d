package rig

import "strings"

// StartKeyring gives the desktop a real keyring, unlocked.
func (r *Rig) StartKeyring() {
	daemon := r.Command("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets")
	daemon.Stdin = strings.NewReader("password")
	r.Spawn(daemon)
	r.Until("the keyring is open", func() bool {
		return strings.Contains(r.AskKeyring("/aliases/default", "org.freedesktop.DBus.Properties.Get", "string:org.freedesktop.Secret.Collection", "string:Locked"), "false")
	})
}

// AskKeyring calls one of its D-Bus methods.
func (r *Rig) AskKeyring(path string, call ...string) string {
	return Run(r.Command("dbus-send", append([]string{"--print-reply", "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets" + path}, call...)...)).Stdout
}

// KeyringHolds reports whether it has a secret of Pillion's.
func (r *Rig) KeyringHolds(secret string) bool {
	return strings.Contains(Run(r.Command("secret-tool", "search", "--all", "service", "Pillion")).Stdout, secret)
}
