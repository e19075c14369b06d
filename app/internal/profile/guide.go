package profile

import (
	_ "embed"
	"html"
	"io/fs"
	"path/filepath"
	"strings"

	"pillion/bridge/home"
	"pillion/extension"
)

//go:embed guide.html
var guide string

// writeGuide makes the page that a new profile opens on: a browser opens no chrome:// address from its command line.
func writeGuide(dataDir, extensionFolder string) (path string, err error) {
	theme, err := fs.ReadFile(extension.Files(), "theme.css")
	if err != nil {
		return "", err
	}
	page := strings.NewReplacer("/* theme */", string(theme), "EXTENSION_FOLDER", html.EscapeString(extensionFolder)).Replace(guide)
	path = filepath.Join(dataDir, "pillion-guide.html")
	return path, home.WriteFile(path, []byte(page), 0o600)
}
