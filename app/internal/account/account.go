// Package account serves the control methods that concern this account's files and desktop, not the bridge's state.
package account

import (
	"context"
	"os"

	"pillion/app/internal/desktop"
	"pillion/app/internal/profile"
	"pillion/app/internal/selftest"
	"pillion/bridge/wire"
	"pillion/installer"
	"pillion/internal/files"
)

// Routes are added to those of the control role.
func Routes(machine *installer.Machine) wire.Routes {
	routes := wire.Routes{}
	wire.GetAccount.Handle(routes, func(context.Context, wire.None) (wire.Account, error) { return describe(machine), nil })
	wire.CreateProfile.Handle(routes, func(ctx context.Context, browser wire.Found) (wire.OpenedProfile, error) {
		return profile.Create(ctx, machine, browser.ID, nil)
	})
	wire.OpenProfile.Handle(routes, func(_ context.Context, browser wire.Found) (wire.OpenedProfile, error) {
		return profile.Open(machine, browser.ID)
	})
	wire.RunTestPage.Handle(routes, func(ctx context.Context, none wire.None) (wire.None, error) {
		return none, selftest.FillForm(ctx, machine.Dir)
	})
	command(routes, wire.RegisterHost, func(wire.None) error { return machine.Install() })
	command(routes, wire.SetStartAtLogin, func(login wire.Switch) error { return machine.SetStartAtLogin(login.On) })
	command(routes, wire.OpenSettings, func(to wire.SettingsView) error { return desktop.OpenSettings(machine.Dir, to.View) })
	command(routes, wire.RevealExtension, func(wire.None) error {
		if err := machine.Unpack(); err != nil {
			return err
		}
		return desktop.Reveal(machine.Dir.Extension())
	})
	command(routes, wire.ConnectClient, func(client wire.Found) error {
		_, err := machine.Connect(client.ID)
		return err
	})
	command(routes, wire.DisconnectClient, func(client wire.Found) error {
		_, err := machine.Disconnect(client.ID)
		return err
	})
	command(routes, wire.AllowInClient, func(rule wire.ClientRule) error {
		_, err := machine.Allow(rule.ID, rule.On)
		return err
	})
	return routes
}

func command[P any](routes wire.Routes, method wire.Method[P, wire.None], run func(P) error) {
	method.Handle(routes, func(_ context.Context, params P) (wire.None, error) { return wire.None{}, run(params) })
}

func describe(machine *installer.Machine) wire.Account {
	account := wire.Account{
		OS: machine.OS, Home: machine.UserHome, Program: machine.Program, Extension: machine.Dir.Extension(),
		Registered: machine.Registered(), StartAtLogin: machine.StartsAtLogin(),
		Browsers: []wire.FoundBrowser{}, Clients: []wire.FoundClient{},
	}
	for _, browser := range machine.Browsers() {
		_, err := os.ReadDir(browser.DataDir)
		found := wire.FoundBrowser{
			ID: browser.ID, Name: browser.Name, DataDir: browser.DataDir, Profiles: []string{}, Unreadable: files.IsUnreadable(err),
			NoProfile: profile.Obstacle(browser), HasProfile: profile.Exists(machine, browser),
		}
		for _, onDisk := range installer.Profiles(browser.DataDir) {
			found.Profiles = append(found.Profiles, onDisk.Name)
		}
		account.Browsers = append(account.Browsers, found)
	}
	for _, client := range machine.Clients() {
		if client.Found {
			account.Clients = append(account.Clients, wire.FoundClient{
				ID: client.ID, Name: client.Name, Connected: client.State == installer.ClientConnected, Problem: client.Problem,
				HasRule: client.HasRule, Allowed: client.Allowed,
			})
		}
	}
	return account
}
