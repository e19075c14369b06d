package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"pillion/bridge/wire"
	"pillion/extension"
)

type object = map[string]any

const summary = "Lets Claude work in your own signed-in browser, in a window of its own. It needs the Pillion app."

// address is that of the project's repository. It is the one setting of the build, and may be empty.
func address() string { return strings.TrimSuffix(os.Getenv("PILLION_URL"), "/") }

// archive gathers the files of a zip, and keeps the first error.
type archive struct {
	files fstest.MapFS
	err   error
}

func (a *archive) add(name string, content []byte, mode fs.FileMode) {
	if a.files == nil {
		a.files = fstest.MapFS{}
	}
	a.files[name] = &fstest.MapFile{Data: content, Mode: mode, ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
}

func (a *archive) copy(name, from string, mode fs.FileMode) {
	content, err := os.ReadFile(from)
	a.add(name, content, mode)
	a.err = errors.Join(a.err, err)
}

func (a *archive) addJSON(name string, value any) {
	content, err := json.MarshalIndent(value, "", "  ")
	a.add(name, append(content, '\n'), 0o644)
	a.err = errors.Join(a.err, err)
}

// addServer adds what starts the installed stub. A copy in the bundle would fall behind the tray.
func (a *archive) addServer(folder string) {
	a.copy(folder+"server/start", "installer/bundles/start", 0o755)
	a.copy(folder+"server/start.cmd", "installer/bundles/start.cmd", 0o644)
	// cmd.exe can miss a label in a file with other line ends.
	batch := a.files[folder+"server/start.cmd"]
	batch.Data = bytes.ReplaceAll(batch.Data, []byte("\n"), []byte("\r\n"))
	a.copy(folder+"LICENSE", "LICENSE", 0o644)
	a.copy(folder+"PRIVACY.md", "PRIVACY.md", 0o644)
}

// write makes no entries for folders, whose modes a MapFS would give as read-only.
func (a *archive) write(out string) error {
	var content bytes.Buffer
	writer := zip.NewWriter(&content)
	err := fs.WalkDir(a.files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file := a.files[name]
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: file.ModTime}
		header.SetMode(file.Mode)
		to, err := writer.CreateHeader(header)
		if err == nil {
			_, err = to.Write(file.Data)
		}
		return err
	})
	if err := errors.Join(a.err, err, writer.Close()); err != nil {
		return err
	}
	return os.WriteFile(out, content.Bytes(), 0o644)
}

// about is what each bundle's manifest says of the project.
func about() object {
	manifest := object{"name": "pillion", "version": wire.Version, "description": summary, "author": object{"name": "Pillion maintainers"}, "license": "MIT"}
	if address() != "" {
		manifest["homepage"] = address()
	}
	return manifest
}

// plugin is for Claude Code. It is a marketplace too, so that it can be installed from its folder.
func plugin(out string) error {
	const folder = "pillion-plugin/"
	var a archive
	a.addServer(folder)
	a.copy(folder+"skills/browser/SKILL.md", "installer/bundles/SKILL.md", 0o644)
	a.copy(folder+"README.md", "installer/bundles/README.md", 0o644)
	a.copy(folder+".claude-plugin/icon.png", "app/icons/pillion.png", 0o644)
	a.addJSON(folder+".claude-plugin/plugin.json", about())
	a.addJSON(folder+".claude-plugin/marketplace.json", object{
		"name": "pillion", "owner": about()["author"], "metadata": object{"description": summary},
		"plugins": []object{{"name": "pillion", "source": "./", "description": summary}},
	})
	a.addJSON(folder+".mcp.json", object{"mcpServers": object{"pillion": object{"command": "${CLAUDE_PLUGIN_ROOT}/server/start"}}})
	return a.write(out)
}

// mcpb is for Claude Desktop, which may drop the modes of a bundle's files.
func mcpb(out string) error {
	var a archive
	a.addServer("")
	a.copy("icon.png", "app/icons/pillion.png", 0o644)
	manifest := about()
	manifest["manifest_version"], manifest["display_name"], manifest["icon"] = "0.3", "Pillion", "icon.png"
	manifest["tools_generated"], manifest["prompts_generated"] = true, true
	manifest["server"] = object{"type": "binary", "entry_point": "server/start", "mcp_config": object{
		"command": "/bin/sh", "args": []string{"${__dirname}/server/start"},
		"platform_overrides": object{"win32": object{"command": "cmd", "args": []string{"/d", "/c", "${__dirname}\\server\\start.cmd"}}},
	}}
	if address() != "" {
		manifest["privacy_policies"] = []string{address() + "/blob/v" + wire.Version + "/PRIVACY.md"}
	}
	a.addJSON("manifest.json", manifest)
	return a.write(out)
}

// storeZip leaves out what stores refuse: the manifest's key, since they assign an ID of their own, and both ways to run
// JavaScript without the debugger.
func storeZip(out string) error {
	var a archive
	err := fs.WalkDir(extension.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(extension.Files(), name)
		a.add(name, content, 0o644)
		return err
	})
	var manifest object
	if err := errors.Join(err, json.Unmarshal(a.files["manifest.json"].Data, &manifest)); err != nil {
		return err
	}
	delete(manifest, "key")
	manifest["permissions"] = slices.DeleteFunc(manifest["permissions"].([]any), func(name any) bool { return name == "userScripts" })
	if address() != "" {
		manifest["homepage_url"] = address()
	}
	a.addJSON("manifest.json", manifest)
	a.add("evaluator.js", []byte("// This build runs scripts only through the debugger.\n"), 0o644)
	return a.write(out)
}
