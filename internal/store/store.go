// Package store reads and writes the versioned JSON files in the state folder.
package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pillion/bridge/home"
	"pillion/internal/files"
)

// Migration rewrites a file's fields from one version of its format to the next.
type Migration func(fields map[string]json.RawMessage) error

// File is one stored file.
type File struct {
	Path string
	// Fix tells the person what to do if the file is damaged.
	Fix string
	// Migrations lead from version 1 to the current version, one at a time.
	Migrations []Migration
}

// Version is the current version of the file's format.
func (f File) Version() int { return 1 + len(f.Migrations) }

// DamagedError means that a file cannot be understood. The file has not been touched.
type DamagedError struct {
	File  File
	Cause error
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("%s is damaged (%v). %s", e.File.Path, e.Cause, e.File.Fix)
}

// Read fills value from the file, migrated to the current version. A missing file leaves value as it is.
func (f File) Read(value any) error {
	content, err := os.ReadFile(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	var header struct{ Version int }
	if err == nil {
		err = json.Unmarshal(content, &header)
	}
	switch {
	case err != nil:
	case header.Version > f.Version():
		return fmt.Errorf("%s was written by a newer Pillion (format %d; this one reads up to %d), so it is left untouched. Update Pillion", f.Path, header.Version, f.Version())
	case header.Version < 1:
		err = errors.New(`it has no "version"`)
	case header.Version < f.Version():
		content, err = f.migrate(content, header.Version)
	}
	if err == nil {
		err = json.Unmarshal(content, value)
	}
	if err != nil {
		return &DamagedError{f, err}
	}
	return nil
}

// IsOlder reports whether the file is in an earlier version of its format.
func (f File) IsOlder() bool {
	var header struct{ Version int }
	before := File{Path: f.Path, Migrations: f.Migrations[:max(0, len(f.Migrations)-1)]}
	return len(f.Migrations) > 0 && before.Read(&header) == nil && header.Version > 0
}

func (f File) migrate(content []byte, from int) ([]byte, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(content, &fields); err != nil {
		return nil, err
	}
	for _, migration := range f.Migrations[from-1:] {
		if err := migration(fields); err != nil {
			return nil, err
		}
	}
	fields["version"] = fmt.Append(nil, f.Version())
	return json.Marshal(fields)
}

// Write replaces the file in one step, unless it holds this already. A symbolic link stays, and its target is replaced.
func (f File) Write(value any) error {
	var content bytes.Buffer
	encoder := json.NewEncoder(&content)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	if current, err := os.ReadFile(f.Path); err == nil && bytes.Equal(current, content.Bytes()) {
		return nil
	}
	if err := home.WriteFile(followLinks(f.Path), content.Bytes(), 0o600); err != nil {
		return fmt.Errorf("cannot save %s (%w). Check the folder's permissions and the free disk space", filepath.Base(f.Path), err)
	}
	return nil
}

// maxLinks ends a loop of links.
const maxLinks = 40

// followLinks differs from files.Resolve in that the last target need not exist yet.
func followLinks(path string) string {
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := files.Resolve(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

// SetAside copies a damaged file to a name of its own. The original stays until its replacement is
// written, so that a crash between the two is not mistaken for a first run.
func (f File) SetAside() (copyPath string, err error) {
	content, err := os.ReadFile(f.Path)
	if err != nil {
		return "", err
	}
	copyPath = f.Path + ".damaged-" + time.Now().Format("20060102-150405.000")
	return copyPath, home.WriteFile(copyPath, content, 0o600)
}
