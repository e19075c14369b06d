// Command pillion-tray is the resident bridge and its tray icon.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"pillion/bridge/home"
	"pillion/bridge/server"
	"pillion/installer"
)

func main() {
	flag.Bool("headless", false, "run without an icon")
	onDemand := flag.Bool("on-demand", false, "started by a stub or a host, not by the person")
	flag.Parse()
	if err := run(*onDemand); err != nil {
		fmt.Fprintln(os.Stderr, "pillion-tray:", err)
		if !errors.Is(err, server.ErrRunning) {
			os.Exit(1)
		}
	}
}

func run(onDemand bool) error {
	dir, err := home.Find()
	if err != nil {
		return err
	}
	machine, err := installer.Local(dir)
	if err != nil {
		return err
	}
	bridge, err := server.Start(dir, server.Options{OnDemand: onDemand, DataDirs: machine.DataDirs})
	if err != nil {
		return err
	}
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt, syscall.SIGTERM)
	select {
	case <-stop:
	case <-bridge.Done():
	}
	return bridge.Close()
}
