package tools

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/catalog"
	"pillion/bridge/wire"
)

const maxUpload = 64 << 20

func init() {
	handlers["file_upload"] = func(c *call) error {
		if err := c.session.CheckFileAccess(); err != nil {
			return err
		}
		return c.upload(func(d *action.Driver) ([]action.File, error) {
			return c.readFiles(d, catalog.List[string](c.args, "paths"))
		})
	}
}

func (c *call) upload(read func(*action.Driver) ([]action.File, error)) error {
	return c.drive(func(d *action.Driver) error {
		files, err := read(d)
		if err != nil {
			return err
		}
		target, err := c.target(d, "coordinate")
		if err != nil {
			return err
		}
		if isEmpty(target) {
			return invalid("%s needs a ref or a coordinate.", c.tool.Name)
		}
		element, err := d.Upload(c.ctx, target, files)
		return c.conclude(d, fmt.Sprintf("Uploaded %s to %s", describeFiles(files), d.Label(element)), err)
	})
}

func describeFiles(files []action.File) string {
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = fmt.Sprintf("%q (%d bytes)", file.Name, len(file.Data))
	}
	return strings.Join(names, ", ")
}

// readFiles checks every file before it reads any, so that one too large is refused at once.
func (c *call) readFiles(d *action.Driver, paths []string) ([]action.File, error) {
	if err := cmp.Or(c.session.CheckFileAccess(), c.guard.ReadOnly(), d.Admit(c.ctx)); err != nil {
		return nil, err
	}
	var total int64
	resolved := make([]string, len(paths))
	for i, path := range paths {
		if rest, ok := strings.CutPrefix(path, "~/"); ok {
			home, _ := os.UserHomeDir() // With none, the file is reported as missing.
			path = filepath.Join(home, rest)
		} else if !filepath.IsAbs(path) {
			path = filepath.Join(c.session.Folder, path)
		}
		info, err := os.Stat(path)
		if err == nil {
			resolved[i], err = filepath.EvalSymlinks(path)
		}
		if err != nil {
			return nil, unreadable(path, err)
		}
		if !info.Mode().IsRegular() {
			return nil, invalid("%q is not a regular file, so nothing was uploaded. Give the paths of files, not of folders.", path)
		}
		paths[i], total = path, total+info.Size()
	}
	if total > maxUpload {
		return nil, wire.Errorf(wire.CodeTooLarge, "The files hold %d bytes, over the limit of %d MB, so nothing was uploaded. Send fewer or smaller ones.", total, maxUpload>>20)
	}
	if err := c.guard.Upload(c.ctx, d.Tab.State().URL, resolved); err != nil {
		return nil, err
	}
	files := make([]action.File, len(paths))
	for i, path := range paths {
		data, err := readAtMost(resolved[i], maxUpload)
		if err != nil {
			return nil, unreadable(path, err)
		}
		kind, _, _ := strings.Cut(cmp.Or(mime.TypeByExtension(filepath.Ext(path)), http.DetectContentType(data)), ";")
		files[i] = action.File{Name: filepath.Base(path), Type: kind, Data: data}
	}
	return files, nil
}

func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

func unreadable(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return invalid("Cannot read %q (%v), so nothing was uploaded. Check the path.", path, err)
}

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
