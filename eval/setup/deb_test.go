//go:build deb

package setup

import (
	"os"
	"path/filepath"
	"testing"

	"pillion/eval/internal/rig"
)

// The package is the one that make dist built. dpkg installs it under a root of its own.
func TestTheDebInstallsWorksAndUninstalls(t *testing.T) {
	r := rig.New(t)
	root := r.Path("root")
	r.Must(os.MkdirAll(r.Path("dpkg", "updates"), 0o755))
	r.Must(os.Mkdir(root, 0o755))
	dpkg := func(args ...string) {
		flags := []string{"--instdir=" + root, "--admindir=" + r.Path("dpkg"), "--log=" + r.Path("dpkg.log"), "--force-depends", "--force-not-root", "--force-bad-path"}
		run(r, r.Command("dpkg", append(flags, args...)...))
	}
	dpkg("--install", only(r, rig.Source("dist", "*.deb")))
	for _, name := range []string{"bin/pillion-settings", "share/applications/pillion.desktop", "share/bash-completion/completions/pillion"} {
		only(r, filepath.Join(root, "usr", name))
	}
	only(r, filepath.Join(root, "etc/opt/chrome/native-messaging-hosts/app.pillion.host.json"))
	selftest := func() {
		r.ServeNotifications()
		expectSelftest(r)
	}
	// The mark keeps the browser's host from starting a tray before the package is removed.
	useAndUninstall(r, filepath.Join(root, "usr", "bin"), selftest, ".pillion/quit")
	dpkg("--purge", "pillion")
	if _, err := os.Stat(filepath.Join(root, "usr")); err == nil {
		t.Errorf("the package left %q", filesIn(r, root))
	}
}
