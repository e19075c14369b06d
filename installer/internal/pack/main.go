// Command pack does the steps of packaging that a shell cannot do on every system.
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"pillion/bridge/wire"
	"pillion/installer"
)

const usage = "usage: pack version | notes TAG | store-zip OUT | plugin OUT | mcpb OUT | host-manifest PROGRAM | icns PNG512 OUT | resources ICO EXE DESCRIPTION | sums FOLDER"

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
	case is("plugin", 1):
		return plugin(args[1])
	case is("mcpb", 1):
		return mcpb(args[1])
	case is("notes", 1):
		return releaseNotes(args[1])
	case is("host-manifest", 1):
		_, err := os.Stdout.Write(installer.HostManifest(args[1]))
		return err
	case is("icns", 2):
		return icns(args[1], args[2])
	case is("resources", 3):
		return addResources(args[1], args[2], args[3])
	case is("sums", 1):
		return sums(args[1])
	}
	return errors.New(usage)
}

// releaseNotes prints the changelog's section for a tag, with its links made absolute.
func releaseNotes(tag string) error {
	if tag != "v"+wire.Version {
		return fmt.Errorf("the tag is %s, but wire.Version is %s. Make them agree", tag, wire.Version)
	}
	changelog, err := os.ReadFile("CHANGELOG.md")
	if err != nil {
		return err
	}
	_, rest, found := strings.Cut(string(changelog), "\n## "+wire.Version+"\n")
	if !found {
		return fmt.Errorf("CHANGELOG.md has no section for %s. Write it", wire.Version)
	}
	section, _, _ := strings.Cut(rest, "\n## ")
	if address() != "" {
		section = strings.ReplaceAll(section, "](docs/", "]("+address()+"/blob/"+tag+"/docs/")
	}
	_, err = fmt.Println(strings.TrimSpace(section))
	return err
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
