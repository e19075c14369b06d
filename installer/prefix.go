package installer

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// CopyTo installs the programs under prefix, with a menu entry, and makes the copies the ones to register.
// Files are replaced by renaming, so programs that are running carry on.
func (m *Machine) CopyTo(prefix string) error {
	if m.OS == "windows" {
		return errors.New("--prefix is not for Windows. Run the installer instead")
	}
	prefix, err := filepath.Abs(prefix)
	if err != nil {
		return err
	}
	return m.change(func(r *record) error {
		put := func(name string, content []byte, mode os.FileMode) error {
			path := filepath.Join(prefix, name)
			if err := r.write(path, content, mode); err != nil {
				return fmt.Errorf("cannot write %s (%w). Choose a --prefix that you can write to", path, err)
			}
			add(&r.Files, path)
			return nil
		}
		for _, name := range []string{"pillion-tray", "pillion-settings", "pillion"} {
			content, err := os.ReadFile(m.sibling(name))
			if name == "pillion-settings" && errors.Is(err, fs.ErrNotExist) {
				continue // A build with Go alone has no window.
			} else if err != nil {
				return err
			}
			if err := put("bin/"+name, content, 0o755); err != nil {
				return err
			}
		}
		icon, noIcon := os.ReadFile(m.sibling("../" + iconPath))
		m.Program = filepath.Join(prefix, "bin", "pillion")
		if m.OS != "linux" {
			return nil
		}
		if noIcon == nil {
			if err := put(iconPath, icon, 0o644); err != nil {
				return err
			}
		}
		return put("share/applications/pillion.desktop", m.menuEntry(), 0o644)
	})
}

const iconPath = "share/icons/hicolor/512x512/apps/pillion.png"

//go:embed linux/pillion.desktop
var desktopEntry []byte

// menuEntry names the tray in full, since a desktop's PATH may lack the prefix.
func (m *Machine) menuEntry() []byte {
	return bytes.Replace(desktopEntry, []byte("Exec=pillion-tray"), []byte("Exec="+m.desktopCommand()), 1)
}
