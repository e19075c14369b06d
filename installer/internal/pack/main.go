// Command pack does the steps of packaging that a shell cannot do on every system.
package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"testing/fstest"
	"time"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"pillion/bridge/wire"
	"pillion/extension"
)

const usage = "usage: pack version | store-zip OUT | icns PNG512 OUT | resources ICO EXE DESCRIPTION | sums FOLDER"

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	is := func(name string, operands int) bool { return len(args) == operands+1 && args[0] == name }
	switch {
	case is("version", 0):
		_, err := fmt.Println(wire.Version)
		return err
	case is("store-zip", 1):
		return storeZip(args[1])
	case is("icns", 2):
		return icns(args[1], args[2])
	case is("resources", 3):
		return addResources(args[1], args[2], args[3])
	case is("sums", 1):
		return sums(args[1])
	}
	return errors.New(usage)
}

// storeZip leaves out what stores refuse: the manifest's key, since they assign an ID of their own, and the use of eval.
func storeZip(out string) error {
	files := fstest.MapFS{}
	err := fs.WalkDir(extension.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(extension.Files(), name)
		files[name] = &fstest.MapFile{Data: content, Mode: 0o644, ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		return err
	})
	var manifest map[string]json.RawMessage
	if err := errors.Join(err, json.Unmarshal(files["manifest.json"].Data, &manifest)); err != nil {
		return err
	}
	delete(manifest, "key")
	files["evaluator.js"].Data = []byte("// This build runs scripts through the debugger, or as user scripts.\n")
	if files["manifest.json"].Data, err = json.MarshalIndent(manifest, "", "  "); err != nil {
		return err
	}
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	if err := errors.Join(writer.AddFS(files), writer.Close()); err != nil {
		return err
	}
	return os.WriteFile(out, archive.Bytes(), 0o644)
}

// icns wraps one 512-pixel PNG, from which macOS scales the other sizes.
func icns(png, out string) error {
	image, err := os.ReadFile(png)
	if err != nil {
		return err
	}
	chunk := func(kind string, body []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(body))), body...)
	}
	return os.WriteFile(out, chunk("icns", chunk("ic09", image)), 0o644)
}

func addResources(ico, exe, description string) error {
	iconFile, noIcon := os.ReadFile(ico)
	program, noProgram := os.ReadFile(exe)
	if err := errors.Join(noIcon, noProgram); err != nil {
		return err
	}
	icon, err := winres.LoadICO(bytes.NewReader(iconFile))
	if err != nil {
		return err
	}
	var info version.Info
	info.SetFileVersion(wire.Version)
	info.SetProductVersion(wire.Version)
	for key, value := range map[string]string{
		version.ProductName: "Pillion", version.FileDescription: description, version.OriginalFilename: filepath.Base(exe),
		version.LegalCopyright: "MIT License", version.FileVersion: wire.Version, version.ProductVersion: wire.Version,
	} {
		if err := info.Set(version.LangDefault, key, value); err != nil {
			return err
		}
	}
	var resources winres.ResourceSet
	resources.SetVersionInfo(info)
	resources.SetManifest(winres.AppManifest{
		Compatibility: winres.Win10AndAbove, DPIAwareness: winres.DPIPerMonitorV2, UseCommonControlsV6: true, LongPathAware: true,
	})
	const wailsIconID = 3
	var patched bytes.Buffer
	if err := errors.Join(resources.SetIcon(winres.ID(wailsIconID), icon), resources.WriteToEXE(&patched, bytes.NewReader(program))); err != nil {
		return err
	}
	return os.WriteFile(exe, patched.Bytes(), 0o755)
}

func sums(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var list []byte
	for _, entry := range entries {
		if entry.IsDir() || entry.Name() == "SHA256SUMS" {
			continue
		}
		content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(content), entry.Name())
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), list, 0o644)
}
