package upkeep

import (
	"io"
	"log/slog"
	"os"
	"runtime/debug"

	"gopkg.in/natefinch/lumberjack.v2"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

const maxCrashLog = 1 << 20

// StartLog sends the default logger to three rotating files of 1 MB as well as to standard error.
// Call it once the tray owns its home. Log codes and counts, never a page's text, an address or a tool's arguments.
func StartLog(dir home.Dir) {
	file := &lumberjack.Logger{Filename: dir.Path("logs", "tray.log"), MaxSize: 1, MaxBackups: 2}
	if err := os.MkdirAll(dir.Path("logs"), 0o700); err != nil {
		slog.Warn("cannot keep a log", "error", err)
		return
	}
	slog.SetDefault(slog.New(slog.NewTextHandler(io.MultiWriter(file, os.Stderr), nil)))
	slog.Info("started", "version", wire.Version, "pid", os.Getpid())
	if err := keepCrashes(dir.Path("logs", "crash.log")); err != nil {
		slog.Warn("cannot keep a crash log", "error", err)
	}
}

func keepCrashes(path string) error {
	flags := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if info, err := os.Stat(path); err == nil && info.Size() > maxCrashLog {
		flags |= os.O_TRUNC
	}
	file, err := os.OpenFile(path, flags, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	return debug.SetCrashOutput(file, debug.CrashOptions{})
}
