package rig

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"
)

var root = sync.OnceValue(func() string {
	gomod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil || !strings.Contains(string(gomod), "go.mod") {
		panic("run the rig from inside Pillion's source folder, with go on PATH")
	}
	return filepath.Dir(strings.TrimSpace(string(gomod)))
})

// Source joins names onto the root of the source tree.
func Source(names ...string) string {
	return filepath.Join(append([]string{root()}, names...)...)
}

// Locked runs f while no other process does so under the same name. Test packages run side by side.
func Locked(name string, f func() error) error {
	if err := os.MkdirAll(Source(".cache"), 0o755); err != nil {
		return err
	}
	lock := flock.New(Source(".cache", name+".lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	return f()
}

// binaries returns $PILLION_BIN, or builds the programs: with the race detector, if this process has it.
var binaries = sync.OnceValues(func() (string, error) {
	if dir := os.Getenv("PILLION_BIN"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, args := Source(".cache", "bin"), []string{"build", "-buildvcs=false"}
	env := append(os.Environ(), "CGO_ENABLED=0") // As in the installers.
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		dir, args, env = dir+"-race", append(args, "-race"), nil
	}
	return dir, Locked("build", func() error {
		build := exec.Command("go", append(args, "-o", dir+"/", "./app/cmd/...")...)
		build.Dir, build.Env = Source(), env
		if output, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("build the programs: %w\n%s", err, output)
		}
		return nil
	})
})

// NodeModules runs npm ci in a source folder, unless its lock file is already installed, and returns node_modules.
func NodeModules(folder string) (string, error) {
	modules := Source(folder, "node_modules")
	return modules, Locked("npm", func() error {
		if output, err := exec.Command(Source("scripts", "npm-ci"), Source(folder)).CombinedOutput(); err != nil {
			return fmt.Errorf("install the npm packages of %s: %w\n%s", folder, err, output)
		}
		return nil
	})
}
