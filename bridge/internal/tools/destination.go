package tools

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
	"pillion/internal/files"
)

// toFile holds the arguments of a tool that can save its result.
type toFile struct {
	Path      string `arg:"path" help:"A file to save to."`
	Overwrite bool   `arg:"overwrite"`
}

// destination is a file that the session may write. named is its path as the session knows it.
type destination struct {
	path, named string
	overwrite   bool
}

// fromFolder makes a path that a model gave absolute.
func (c *call) fromFolder(path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, _ := os.UserHomeDir() // With none, the path leads nowhere, and is reported so.
		return filepath.Join(home, rest)
	} else if !filepath.IsAbs(path) {
		return filepath.Join(c.session.Hello.Folder, path)
	}
	return filepath.Clean(path)
}

// destination checks a path before any work is done for it. It returns nil if none was given.
func (c *call) destination(args toFile) (*destination, error) {
	given := strings.TrimSpace(args.Path)
	if given == "" {
		return nil, nil
	}
	if len(given) > 4000 || strings.ContainsFunc(given, unicode.IsControl) || os.IsPathSeparator(given[len(given)-1]) {
		return nil, invalid("%.100q is not the path of a file. Give one such as out/result.txt.", given)
	}
	file := &destination{named: c.fromFolder(given), overwrite: args.Overwrite}
	var err error
	if file.path, err = c.guard.CheckSave(c.ctx, file.named); err != nil {
		return nil, err
	}
	return file, c.checkFree(file)
}

func (c *call) checkFree(file *destination) error {
	switch info, err := os.Lstat(file.path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return cannotSave(file, err)
	case !info.Mode().IsRegular():
		return invalid("%q is a folder, or something else that is not a plain file, so nothing was saved. Give a file's path.", file.named)
	case !file.overwrite && !c.memory.HasSaved(file.path, info.ModTime()):
		return wire.Errorf(wire.CodeRefused, "%q exists, and is not as this session saved it, so it was left alone. Give another path, or overwrite: true.", file.named)
	}
	return nil
}

func cannotSave(file *destination, err error) error {
	if problem, ok := errors.AsType[*fs.PathError](err); ok {
		err = problem.Err
	}
	return wire.Errorf(wire.CodeValue, "Cannot save %q (%v). Check the path, its permissions and the free disk space.", file.named, err)
}

// save writes the file in one step, and says so. What completes "Saved".
func (c *call) save(file *destination, content []byte, what string) error {
	if err := c.checkFree(file); err != nil {
		return err
	}
	info, err := replace(file.path, content)
	if err != nil {
		return cannotSave(file, err)
	}
	c.memory.NoteSaved(file.path, info.ModTime())
	c.managed = true
	c.out.Verdict(fmt.Sprintf("Saved %s to %s (%s)", what, file.named, reply.Count(len(content), "byte")))
	return nil
}

func replace(path string, content []byte) (fs.FileInfo, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".pillion-*")
	if err != nil {
		return nil, err
	}
	defer os.Remove(draft.Name()) //nolint:errcheck // It is gone, unless the save failed.
	_, err = draft.Write(content)
	if err := errors.Join(err, draft.Close()); err != nil {
		return nil, err
	}
	if old, err := os.Stat(path); err == nil {
		_ = os.Chmod(draft.Name(), old.Mode()) // Then it is private, as a new one is.
	}
	if err := files.Rename(draft.Name(), path); err != nil {
		return nil, err
	}
	return os.Stat(path)
}
