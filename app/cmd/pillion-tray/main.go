// Command pillion-tray is the resident bridge and its tray icon.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"pillion/app/internal/account"
	"pillion/app/internal/desktop"
	"pillion/app/internal/idle"
	"pillion/app/internal/selftest"
	"pillion/app/internal/tray"
	"pillion/app/internal/upkeep"
	"pillion/bridge/home"
	"pillion/bridge/server"
	"pillion/bridge/wire"
	"pillion/installer"
	"pillion/internal/console"
)

func main() {
	headless := flag.Bool("headless", false, "run without an icon, notifications or a window")
	onDemand := flag.Bool("on-demand", false, "started by a stub or a host, not by the person")
	version := flag.Bool("version", false, "print the version")
	flag.Parse()
	if *version {
		fmt.Println("pillion-tray version", wire.Version)
		return
	}
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "pillion-tray: unexpected argument %q. See pillion-tray --help\n", flag.Arg(0))
		os.Exit(2)
	}
	if !*headless {
		console.CloseIfOwn()
		desktop.Join()
	}
	if err := run(*headless, *onDemand); err != nil {
		fmt.Fprintln(os.Stderr, "pillion-tray:", err)
		if errors.Is(err, server.ErrRunning) {
			return
		}
		if !*headless && !*onDemand {
			tray.Alert("Pillion cannot start", err)
		}
		os.Exit(1)
	}
}

func run(headless, onDemand bool) error {
	dir, err := home.Find()
	if err != nil {
		return err
	}
	machine, err := installer.Local(dir)
	if err != nil {
		return err
	}
	byHand := !headless && !onDemand && desktop.HasDisplay()
	keeper, options := upkeep.New(machine), server.Options{OnDemand: onDemand, Control: account.Routes(machine), Idle: idle.Time}
	keeper.Equip(&options)
	wire.SelfTest.Handle(options.Control, func(ctx context.Context, _ wire.None) (wire.Health, error) {
		return selftest.Run(ctx, dir, headless)
	})
	bridge, err := server.Start(dir, options)
	if errors.Is(err, server.ErrRunning) && byHand {
		return errors.Join(err, desktop.OpenSettings(dir, ""))
	} else if err != nil {
		return err
	}
	upkeep.StartLog(dir)
	life, end := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer end()
	go func() {
		<-bridge.Done()
		end()
	}()
	replaced := make(chan bool, 1)
	go func() {
		replaced <- keeper.Run(life, bridge, byHand)
		end()
	}()
	if byHand {
		go tray.Welcome(life, dir)
	}
	if headless {
		<-life.Done()
	} else {
		tray.Run(life, dir)
	}
	end()
	restart := <-replaced
	if err := bridge.Close(); err != nil || !restart {
		return err
	}
	return keeper.Restart()
}
