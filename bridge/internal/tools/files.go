package tools

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
	"pillion/internal/files"
)

// toFile holds the arguments of a tool that can save its result.
type toFile struct {
	Path      string `arg:"path" help:"A file to save to."`
	Overwrite bool   `arg:"overwrite" needs:"path"`
}

// savesFile is the arguments of such a tool. They give it the effect Save, and its path is checked before it runs.
type savesFile interface{ file() toFile }

func (a toFile) file() toFile { return a }

// destination is a file that the session may write. named is its path as the session knows it.
type destination struct {
	path, named string
	overwrite   bool
}

// destination checks a path before any work is done for it. It returns nil if none was given.
func (c *call) destination(args any) (*destination, error) {
	saving, saves := args.(savesFile)
	if !saves || strings.TrimSpace(saving.file().Path) == "" {
		return nil, nil
	}
	given := strings.TrimSpace(saving.file().Path)
	if len(given) > 4000 || strings.ContainsFunc(given, unicode.IsControl) || os.IsPathSeparator(given[len(given)-1]) {
		return nil, invalid("%.100q is not the path of a file. Give one such as out/result.txt.", given)
	}
	file, err := &destination{overwrite: saving.file().Overwrite}, c.checkSave()
	if err == nil {
		file.named, err = c.guard.Locate(given)
	}
	if err == nil {
		file.named, file.overwrite = c.run.fileFor(file.named, file.overwrite), file.overwrite || c.run != nil
		file.path, err = c.guard.CheckSave(c.ctx, file.named, func(resolved string) error {
			return c.checkFree(&destination{resolved, file.named, file.overwrite})
		})
	}
	if err != nil {
		return nil, err
	}
	return file, nil
}

// checkSave holds the writing of a file to what the tool declared, and then to the person's rules.
func (c *call) checkSave() error {
	return c.guard.Check(c.ctx, guard.Need{Effect: c.tool.Effects & policy.Save})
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

// save writes the call's file in one step, and says so. What completes "Saved".
func (c *call) save(content []byte, what string) error {
	return c.saveFrom([][]string{c.used.State().Addresses()}, content, what)
}

// saveFrom is save for content that came from these pages.
func (c *call) saveFrom(pages [][]string, content []byte, what string) error {
	file := c.file
	if err := c.checkFree(file); err != nil {
		return err
	}
	info, err := replace(file.path, content)
	if err != nil {
		return cannotSave(file, err)
	}
	c.memory.NoteSaved(file.path, info.ModTime())
	c.run.addFile(file.named)
	for _, page := range pages {
		c.guard.NoteFile(page, content)
	}
	line := fmt.Sprintf("Saved %s to %s (%s)", what, file.named, reply.Count(len(content), "byte"))
	c.managed, c.savedLines = true, append(c.savedLines, line)
	c.out.Verdict(line)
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
	if err := c.checkSave(); err != nil {
		return "", err
	}
	c.guard.NoteFile(c.used.State().Addresses(), content)
	return files.CreateNumbered(folder, name, content)
}
