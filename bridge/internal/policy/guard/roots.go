package guard

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"pillion/bridge/internal/devtools/sources"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
	"pillion/internal/files"
)

const rootsWait = 10 * time.Second

// PathOf reads a file: URL of this machine as a browser does.
func PathOf(address string) (string, bool) {
	parsed, err := url.Parse(strings.ReplaceAll(address, `\`, "/"))
	if err != nil || parsed.Scheme != "file" || parsed.Host != "" && parsed.Host != "localhost" || strings.HasPrefix(parsed.Path, "//") {
		return "", false
	}
	path := parsed.Path
	if runtime.GOOS == "windows" {
		path = strings.TrimPrefix(path, "/")
	}
	return filepath.Clean(path), filepath.IsAbs(path)
}

// resolve follows the links of as much of a path as exists.
func resolve(path string) string {
	if resolved, err := files.Resolve(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolve(parent), filepath.Base(path))
	}
	return path
}

func within(folder, path string) bool {
	relative, err := filepath.Rel(resolve(folder), path)
	return err == nil && filepath.IsLocal(relative)
}

// fetchRoots asks the client for its roots, once in a call, since they may change.
func (c *Call) fetchRoots(ctx context.Context) error {
	defer c.takeTurn()()
	if c.hasRoots || !c.request.HasRoots {
		return nil
	}
	limited, cancel := context.WithTimeout(ctx, rootsWait)
	defer cancel()
	addresses, _ := wire.ListRoots.Call(limited, c.call.Peer, wire.Question{Call: c.request.Number}) // A client that fails gives none.
	var roots []string
	for _, address := range addresses {
		if path, ok := PathOf(address); ok {
			roots = append(roots, path)
		}
	}
	c.memory.SetRoots(roots)
	c.hasRoots = true
	return context.Cause(ctx)
}

func (c *Call) roots() []string {
	roots := c.memory.Roots()
	if c.scope != nil {
		roots = nil
	}
	// Some clients start their servers at the top of the disk, which is nobody's project.
	if folder := c.Folder(); roots == nil && filepath.Dir(folder) != folder && filepath.IsAbs(folder) {
		return []string{folder}
	}
	return roots
}

// whereFilesMayLie goes with a refusal.
func (c *Call) whereFilesMayLie() string {
	roots := c.roots()
	if c.scope != nil {
		return fmt.Sprintf("A saved script may use only the folder that it was saved with, which is %.300q.", c.scope.Folder)
	} else if roots == nil {
		return "The client gives no roots and has no working folder, so no file is inside the project."
	}
	return "The project is " + reply.Cut(strings.Trim(fmt.Sprintf("%q", roots), "[]"), 1000) + "."
}

// rootOf gives the innermost root that holds a resolved path, or "".
func (c *Call) rootOf(path string) (root string) {
	roots := c.roots()
	// Pillion's own folder holds sign-ins, wherever it lies; but a session may use the pictures that it saved.
	if within(string(c.hub.Dir), path) {
		roots = []string{c.hub.Dir.Path("captures")}
	}
	for _, candidate := range roots {
		if within(candidate, path) && (root == "" || within(root, resolve(candidate))) {
			root = candidate
		}
	}
	return root
}

// Project gives the files inside the client's roots. A paired session has none.
func (c *Call) Project(ctx context.Context) *sources.Project {
	if c.call.Hello.Remote || c.fetchRoots(ctx) != nil {
		return &sources.Project{Allows: func(string) bool { return false }}
	}
	return &sources.Project{Roots: c.roots(), Folder: c.Folder(), Allows: func(path string) bool { return c.rootOf(resolve(path)) != "" }}
}

// Locate makes a path that a model gave absolute. It fails for a session that may not use this machine's files.
func (c *Call) Locate(path string) (string, error) {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, _ := os.UserHomeDir() // With none, the path leads nowhere, and is reported so.
		path = filepath.Join(home, rest)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(c.Folder(), path)
	}
	return filepath.Clean(path), c.call.CheckFileAccess()
}
