package main

import (
	"io"
	"log"
	"os"

	"pillion/bridge/home"
)

const maxLogBytes = 1 << 20

// logToFile adds tray.log to the standard error stream, which a tray started at login or by a stub has lost.
func logToFile(dir home.Dir) {
	path, mode := dir.Path("tray.log"), os.O_APPEND
	if info, err := os.Stat(path); err == nil && info.Size() > maxLogBytes {
		mode |= os.O_TRUNC
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY|mode, 0o600)
	if err != nil {
		log.Print("cannot open the log: ", err)
		return
	}
	log.SetOutput(io.MultiWriter(file, os.Stderr))
}
