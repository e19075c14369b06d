package installer

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"pillion/bridge/home"
	"pillion/installer/internal/configfile"
	"pillion/internal/files"
)

const (
	backupsFolder = "backups"
	backupsKept   = 5
	maxConfigSize = 64 << 20
)

// clientConfig is a client's file as it was read. A file that does not exist reads as empty.
type clientConfig struct {
	client   mcpClient
	path     string
	content  []byte
	document map[string]any
}

func readConfig(c mcpClient, path string) (*clientConfig, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxConfigSize) {
		return nil, leftAlone(path, fmt.Errorf("it is not a plain file of at most %d MiB", maxConfigSize>>20))
	}
	content, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, leftAlone(path, err)
	}
	document, err := configfile.Parse(c.format, content)
	if err != nil {
		return nil, leftAlone(path, err)
	}
	return &clientConfig{c, path, content, document}, nil
}

func leftAlone(path string, cause error) error {
	return fmt.Errorf("%s was left alone: %w. Fix the file and try again, or edit it by hand", path, cause)
}

func (c *clientConfig) stored() map[string]any {
	entry, _ := configfile.Get(c.document, c.client.section, serverName).(map[string]any)
	return entry
}

func (c *clientConfig) entry() map[string]any {
	if c.client.id == opencode {
		return fromOpencode(c.stored())
	}
	return c.stored()
}

// with changes an existing JSON entry key by key, which keeps the comments inside it.
func (c *clientConfig) with(entry map[string]any) (content []byte, err error) {
	old := c.stored()
	if c.client.id == opencode {
		entry = toOpencode(entry)
	}
	if old == nil || c.client.format == configfile.TOML {
		return configfile.Set(c.client.format, c.content, []string{c.client.section, serverName}, entry)
	}
	content = c.content
	for _, key := range slices.Sorted(maps.Keys(entry)) {
		if err == nil && !reflect.DeepEqual(old[key], entry[key]) {
			content, err = configfile.Set(c.client.format, content, []string{c.client.section, serverName, key}, entry[key])
		}
	}
	for key := range old {
		if _, stays := entry[key]; err == nil && !stays {
			content, err = configfile.Remove(c.client.format, content, []string{c.client.section, serverName, key})
		}
	}
	return content, err
}

// hasCommentsBeside reports whether removing the entry's whole section would take a comment along.
func (c *clientConfig) hasCommentsBeside(path []string) bool {
	entryGone, _ := configfile.Remove(c.client.format, c.content, path)
	sectionGone, _ := configfile.Remove(c.client.format, c.content, path[:1])
	return bytes.Count(entryGone, []byte("/")) != bytes.Count(sectionGone, []byte("/"))
}

// target follows symbolic links, even one whose file does not exist yet, so that the link itself survives.
func (c *clientConfig) target() string {
	path := c.path
	for range 40 {
		if folder, err := files.Resolve(filepath.Dir(path)); err == nil {
			path = filepath.Join(folder, filepath.Base(path))
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(link) {
			link = filepath.Join(filepath.Dir(path), link)
		}
		path = link
	}
	return path
}

func (m *Machine) save(r *record, config *clientConfig, content []byte) error {
	mode := os.FileMode(0o600)
	if info, err := os.Stat(config.path); err == nil {
		if mode = info.Mode().Perm(); mode&0o200 == 0 {
			return leftAlone(config.path, errors.New("it is read-only"))
		}
	}
	if err := m.backUp(config); err != nil {
		return err
	}
	if err := r.write(config.target(), content, mode); err != nil {
		return leftAlone(config.path, err)
	}
	return nil
}

// Backups is the folder with the last few versions of each client file that Pillion changed.
func (m *Machine) Backups() string { return m.Dir.Path(backupsFolder) }

func (m *Machine) backUp(config *clientConfig) error {
	if len(config.content) == 0 {
		return nil
	}
	prefix := config.client.id + "."
	name := prefix + time.Now().UTC().Format("20060102-150405.000000") + filepath.Ext(config.path)
	if err := errors.Join(os.MkdirAll(m.Backups(), 0o700), home.WriteFile(filepath.Join(m.Backups(), name), config.content, 0o600)); err != nil {
		return fmt.Errorf("%s was left alone, because it could not be backed up: %w", config.path, err)
	}
	backups, err := os.ReadDir(m.Backups())
	backups = slices.DeleteFunc(backups, func(entry fs.DirEntry) bool { return !strings.HasPrefix(entry.Name(), prefix) })
	for _, old := range backups[:max(0, len(backups)-backupsKept)] {
		err = errors.Join(err, os.Remove(filepath.Join(m.Backups(), old.Name())))
	}
	return err
}
