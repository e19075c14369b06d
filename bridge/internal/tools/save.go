package tools

import (
	"path/filepath"
	"strings"
	"unicode"

	"pillion/internal/files"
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
	return files.CreateNumbered(folder, name, content)
}
