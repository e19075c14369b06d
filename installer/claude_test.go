//go:build unix

package installer

import (
	"strings"
	"testing"
)

// noteArguments is a program that writes down how it was started.
const noteArguments = "#!/bin/sh\nprintf '%s|' \"${0##*/}\" \"$@\" >>\"$HOME/calls\"\n"

func TestClaudeIsFoundWhereverItWasInstalled(t *testing.T) {
	const npm = "~/AppData/Roaming/npm/"
	const installed = npm + "node_modules/@anthropic-ai/claude-code/"
	for name, c := range map[string]struct {
		system string
		files  map[string]string
		starts string
	}{
		"Homebrew":          {"darwin", map[string]string{"/opt/homebrew/bin/claude": noteArguments}, "claude|mcp|add"},
		"Homebrew on Intel": {"darwin", map[string]string{"/usr/local/bin/claude": noteArguments}, "claude|mcp|add"},
		"npm, with its node": {"linux", map[string]string{
			"~/.npm-global/bin/claude": "#!/usr/bin/env node\n", "~/.npm-global/bin/node": noteArguments,
		}, "/claude|mcp|add"},
		"npm's program on Windows": {"windows", map[string]string{
			npm + "claude.cmd": "", installed + "package.json": `{"bin": {"claude": "bin/claude.exe"}}`, installed + "bin/claude.exe": noteArguments,
		}, "claude.exe|mcp|add"},
		"npm's script on Windows": {"windows", map[string]string{
			npm + "claude.cmd": "", installed + "package.json": `{"bin": {"claude": "cli.js"}}`, "/bin/node": noteArguments,
		}, "/cli.js|mcp|add"},
		"a batch file of another kind": {"windows", map[string]string{npm + "claude.cmd": noteArguments}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAccount(t, c.system)
			for path, content := range c.files {
				if rest, isOwn := strings.CutPrefix(path, "~/"); isOwn {
					a.write(a.inHome(rest), content)
				} else {
					a.write(a.inRoot(path), content)
				}
			}
			a.write(a.inHome("calls"), "")
			client, err := a.Connect("claude-code")
			must(t, err)
			calls := a.read(a.inHome("calls"))
			if c.starts == "" && (calls != "" || client.State != ClientConnected) {
				t.Errorf("the file should have been edited: %q, %+v", calls, client)
			} else if c.starts != "" && !strings.HasSuffix(calls, c.starts+"|-s|user|pillion|--|"+a.Program+"|mcp|") {
				t.Errorf("it ran %q", calls)
			}
		})
	}
}

func TestTheOldEntrySurvivesAFailedAdd(t *testing.T) {
	a := newAccount(t, "linux")
	file := a.inHome(".claude.json")
	a.write(file, `{"mcpServers": {"pillion": {"command": "/old/pillion", "args": ["mcp", "--tools", "all"]}}}`)
	a.write(a.inRoot("/bin/claude"), "#!/bin/sh\n[ \"$2\" = remove ] || exit 1\necho '{\"mcpServers\": {}, \"since\": 1}' >\"$HOME/.claude.json\"\n")
	_, err := a.Connect("claude-code")
	expectError(t, err, "mcp add failed")
	for _, want := range []string{"/old/pillion", "--tools", "since"} {
		if !strings.Contains(a.read(file), want) {
			t.Errorf("%s lacks %s", a.read(file), want)
		}
	}
}

func TestClaudeDesktopsFileIsTheOneThatItReads(t *testing.T) {
	const (
		shared  = "AppData/Roaming/Claude/claude_desktop_config.json"
		store   = "AppData/Local/Packages/Claude_pzs8sxrjxfjjc/"
		private = store + "LocalCache/Roaming/Claude/claude_desktop_config.json"
	)
	for _, c := range []struct {
		files []string
		want  string
	}{
		{nil, shared},
		{[]string{"AppData/Local/Packages/Other_1/Settings/a"}, shared},
		{[]string{store + "Settings/a"}, private},
		{[]string{store + "Settings/a", shared}, shared},
		{[]string{private, shared}, private},
	} {
		a := newAccount(t, "windows")
		for _, file := range c.files {
			a.write(a.inHome(file), "{}")
		}
		client, err := a.Connect("claude-desktop")
		must(t, err)
		if client.File != a.inHome(c.want) || client.State != ClientConnected {
			t.Errorf("with %v: %+v", c.files, client)
		}
	}
}
