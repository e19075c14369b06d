// Package config keeps what the person has stored, in versioned JSON files.
package config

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
)

// DamagedError means that a file cannot be understood. The file has not been touched.
type DamagedError struct {
	Path  string
	Cause error
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("%s is damaged (%v). Mend it or remove it.", e.Path, e.Cause)
}

// Read fills value from a file of at most the given format version. A missing file leaves value as it is.
func Read(path string, version int, value any) error {
	content, err := os.ReadFile(path)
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
		return &DamagedError{path, err}
	case header.Version > version:
		return fmt.Errorf("%s was written by a newer Pillion (format %d; this one reads up to %d), so it is left untouched. Update Pillion.", path, header.Version, version)
	case header.Version < 1:
		return &DamagedError{path, errors.New(`it has no "version"`)}
	}
	if err := json.Unmarshal(content, value); err != nil {
		return &DamagedError{path, err}
	}
	return nil
}

// Write replaces a file in one step.
func Write(path string, value any) error {
	var content bytes.Buffer
	encoder := json.NewEncoder(&content)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	if err := home.WriteFile(path, content.Bytes(), 0o600); err != nil {
		return fmt.Errorf("cannot save %s (%w). Check the folder's permissions and the free disk space.", filepath.Base(path), err)
	}
	return nil
}

// setAside copies a damaged file to a name of its own. The original stays until its replacement is
// written, so that a crash between the two is not mistaken for a first run.
func setAside(path string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	aside := path + ".damaged-" + time.Now().Format("20060102-150405.000")
	return aside, home.WriteFile(aside, content, 0o600)
}
