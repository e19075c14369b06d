package installer

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"pillion/extension"
)

// Unpack brings the unpacked extension up to date. It never replaces a newer one.
func (m *Machine) Unpack() error {
	return m.change(func(*record) error { return m.unpack() })
}

func (m *Machine) unpack() error {
	if m.keepsExtension() {
		return nil
	}
	if !m.ownsExtensionFolder() {
		return fmt.Errorf("%s holds files that are not Pillion's. Move them, or set PILLION_HOME to another folder", m.Dir.Extension())
	}
	if err := mirror(extension.Files(), m.Dir.Extension()); err != nil {
		return fmt.Errorf("cannot unpack the extension into %s: %w", m.Dir.Extension(), err)
	}
	return nil
}

// ownsExtensionFolder guards a person's own "extension" folder against a careless PILLION_HOME.
func (m *Machine) ownsExtensionFolder() bool {
	entries, _ := os.ReadDir(m.Dir.Extension())
	return len(entries) == 0 || m.hasDefaultHome() || slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		return entry.Name() == "build.txt" || entry.Name() == "worker.js"
	})
}

func (m *Machine) keepsExtension() bool {
	if build := m.Dir.ExtensionBuild(); m.LeaveOtherBuild && build != "" && build != extension.Build() {
		return true
	}
	return slices.Compare(extensionVersion(os.DirFS(m.Dir.Extension())), extensionVersion(extension.Files())) > 0
}

// mirror works file by file: a browser drops an unpacked extension whose folder goes away, even briefly.
func mirror(files fs.FS, folder string) error {
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		path := filepath.Join(folder, filepath.FromSlash(name))
		if entry.IsDir() {
			return os.MkdirAll(path, 0o755)
		}
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return writeIfChanged(path, content, 0o644)
	})
	if err != nil {
		return err
	}
	return fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if _, absent := fs.Stat(files, name); err != nil || absent == nil {
			return err
		}
		if err := removeTree(filepath.Join(folder, filepath.FromSlash(name))); err != nil || !entry.IsDir() {
			return err
		}
		return fs.SkipDir
	})
}

// extensionVersion is nil for a folder with no readable manifest, which is older than any version.
func extensionVersion(files fs.FS) []int {
	var manifest struct{ Version string }
	content, err := fs.ReadFile(files, "manifest.json")
	if err != nil || json.Unmarshal(content, &manifest) != nil {
		return nil
	}
	var version []int
	for part := range strings.SplitSeq(manifest.Version, ".") {
		number, err := strconv.Atoi(part)
		if err != nil {
			return nil
		}
		version = append(version, number)
	}
	return version
}
