package tools

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// fileName keeps a name that a model chose from being a path.
func fileName(name string) (string, error) {
	name = strings.TrimSpace(name)
	if name == "" || len(name) > 200 || name[0] == '.' || !filepath.IsLocal(name) || strings.ContainsAny(name, `/\:`) || strings.ContainsFunc(name, unicode.IsControl) {
		return "", invalid("%.60q is not a plain file name. Give one with no folder, of at most 200 bytes.", name)
	}
	return name, nil
}

// saveFile writes a new file, numbering its name if that is taken, and returns its path.
func (c *call) saveFile(folder, name string, content []byte) (string, error) {
	if err := c.session.CheckFileAccess(); err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", fmt.Errorf("Cannot make %s (%w). Check its permissions.", folder, err)
	}
	extension := filepath.Ext(name)
	path := filepath.Join(folder, name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(folder, fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(name, extension), n, extension))
			continue
		}
		if err == nil {
			_, err = file.Write(content)
			if err = errors.Join(err, file.Close()); err != nil {
				_ = os.Remove(path)
			}
		}
		if err != nil {
			return "", fmt.Errorf("Cannot save %s (%w). Check the free disk space.", path, err)
		}
		return path, nil
	}
}
