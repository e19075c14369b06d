// Package upkeep keeps a resident tray's installation whole: its registrations, its log and its own version.
package upkeep

import (
	"context"
	"log/slog"
	"os"
	"os/exec"
	"slices"
	"time"

	"pillion/app/internal/doctor"
	"pillion/bridge/server"
	"pillion/bridge/wire"
	"pillion/installer"
	"pillion/internal/console"
)

// interval spaces rounds that cost a few dozen stat calls each.
const interval = time.Minute

// Keeper looks after one tray.
type Keeper struct {
	machine *installer.Machine
	nudge   chan struct{}
	program string
	started os.FileInfo
}

// New notes which file this tray was started from.
func New(machine *installer.Machine) *Keeper {
	k := &Keeper{machine: machine, nudge: make(chan struct{}, 1)}
	// A tray that cannot find its own file never sees it replaced.
	k.program, _ = os.Executable()
	k.started = identify(k.program)
	return k
}

// Equip gives the bridge what it needs from the installation, and adds the doctor's method.
func (k *Keeper) Equip(options *server.Options) {
	options.DataDirs = k.machine.DataDirs
	options.RefreshExtension = k.machine.Unpack
	options.SurvivesReload = installer.SurvivesReload
	if options.Control == nil {
		options.Control = wire.Routes{}
	}
	wire.Examine.Handle(options.Control, func(ctx context.Context, request wire.Examination) (wire.Health, error) {
		return doctor.Examine(ctx, k.machine, request), nil
	})
	wire.Upkeep.On(options.Control, func(wire.None) {
		select {
		case k.nudge <- struct{}{}:
		default:
		}
	})
}

// Run repairs the registration now, and again when a browser appears. It returns true once an upgrade
// has replaced the tray's file and the bridge can restart, and false when ctx ends.
func (k *Keeper) Run(ctx context.Context, bridge *server.Server, byHand bool) (replaced bool) {
	if byHand {
		if err := k.machine.DefaultToStartAtLogin(); err != nil {
			slog.Warn("cannot start at login", "error", err)
		}
	}
	tick := time.NewTicker(interval)
	defer tick.Stop()
	var known []installer.Browser
	for {
		// After an upgrade, the new tray does the repairing.
		if k.replaced(ctx) {
			return bridge.AwaitRestart(ctx)
		}
		if found := k.machine.Browsers(); known == nil || !slices.Equal(found, known) {
			known = found
			warning := wire.Warning{Code: "registration"}
			if err := k.machine.Repair(); err != nil {
				slog.Warn("cannot register the host", "error", err)
				warning.Cause, warning.Fix, known = err.Error()+".", "Open Health in Settings, or run pillion doctor.", nil
			}
			bridge.Warn(warning)
		}
		select {
		case <-tick.C:
		case <-k.nudge:
		case <-ctx.Done():
			return false
		}
	}
}

// identify goes through a handle: on Windows, a plain Stat looks up the file's identity only when it is compared.
func identify(path string) os.FileInfo {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	info, _ := file.Stat()
	return info
}

// replaced tries the new file first, since it may still be being copied.
func (k *Keeper) replaced(ctx context.Context) bool {
	if now := identify(k.program); now == nil || k.started == nil || os.SameFile(now, k.started) {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return console.Without(exec.CommandContext(ctx, k.program, "--version")).Run() == nil
}

// Restart becomes the new tray. The bridge must have closed.
func (k *Keeper) Restart() error {
	slog.Info("restarting after an upgrade")
	return become(k.program, slices.Compact(append(slices.Clone(os.Args[1:]), "--on-demand")))
}
