package sources

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"

	"pillion/bridge/wire"
)

const (
	// maxEntries bounds the search of the roots, which goes breadth first.
	maxEntries = 50_000
	// maxCandidates bounds how many files of one name are opened.
	maxCandidates = 20
)

// Project is the client's files. It serves one call, and lists them when it is first asked.
type Project struct {
	Roots []string
	// Folder is what short paths start from.
	Folder string
	// Allows reports whether a file may be read, wherever its links lead.
	Allows func(path string) bool

	byName map[string][]string
}

func (p *Project) list() {
	if p.byName != nil {
		return
	}
	p.byName = map[string][]string{}
	// A whole home is no project, and to look through one makes some systems ask the person.
	home, _ := os.UserHomeDir()
	queue := slices.DeleteFunc(slices.Clone(p.Roots), func(root string) bool {
		below, err := filepath.Rel(root, home)
		return err == nil && filepath.IsLocal(below)
	})
	seen := map[string]bool{}
	for count := 0; len(queue) > 0 && count < maxEntries; queue = queue[1:] {
		if seen[queue[0]] {
			continue
		}
		seen[queue[0]] = true
		entries, _ := os.ReadDir(queue[0]) // What cannot be listed is not found.
		count += len(entries)
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() {
				p.byName[name] = append(p.byName[name], filepath.Join(queue[0], name))
			} else if name != ".git" && name != "node_modules" {
				queue = append(queue, filepath.Join(queue[0], name))
			}
		}
	}
}

// pathIn is the path of an address, or of a bundler's name for a file.
func pathIn(address string) string {
	address, _, _ = strings.Cut(strings.ReplaceAll(address, `\`, "/"), "?")
	if _, rest, hasScheme := strings.Cut(address, "://"); hasScheme {
		_, address, _ = strings.Cut(rest, "/")
	}
	if plain, err := url.PathUnescape(address); err == nil {
		address = plain
	}
	return path.Clean("/" + address)
}

// shared counts the names with which both paths end.
func shared(file, wanted string) (count int) {
	have, want := strings.Split(filepath.ToSlash(file), "/"), strings.Split(wanted[1:], "/")
	for count < min(len(have), len(want)) && have[len(have)-1-count] == want[len(want)-1-count] {
		count++
	}
	return count
}

// candidates are the files that have an address's name, those whose folders agree best first.
func (p *Project) candidates(address string) []string {
	p.list()
	wanted := pathIn(address)
	files := slices.Clone(p.byName[path.Base(wanted)])
	slices.SortStableFunc(files, func(a, b string) int { return shared(b, wanted) - shared(a, wanted) })
	return files[:min(len(files), maxCandidates)]
}

// ErrTooLarge is the error for a file that is larger than a source map may be.
var ErrTooLarge = fmt.Errorf("it is over the limit of %d MB", wire.MaxSourceMap>>20)

// Read returns a file of the project.
func (p *Project) Read(file string) (string, error) {
	info, err := os.Stat(file)
	switch {
	case err != nil || !p.Allows(file) || !info.Mode().IsRegular():
		return "", errors.New("it is not a file of the project")
	case info.Size() > wire.MaxSourceMap:
		return "", ErrTooLarge
	}
	opened, err := os.Open(file)
	if err != nil {
		return "", errors.New("it cannot be read")
	}
	defer opened.Close()
	content, err := io.ReadAll(io.LimitReader(opened, wire.MaxSourceMap))
	return strings.TrimPrefix(string(content), "\uFEFF"), err
}

// Short gives a path from the client's folder, if it lies in that.
func (p *Project) Short(file string) string {
	if below, err := filepath.Rel(p.Folder, file); err == nil && filepath.IsLocal(below) {
		return filepath.ToSlash(below)
	}
	return file
}

// Name gives a source's position as a path of the project, if one file there is known to be that source.
func (p *Project) Name(origin wire.SourcePosition) string {
	if at := strings.LastIndex(origin.Source, libraries); at >= 0 {
		return At(origin.Source[at:], origin.Position)
	}
	wanted := pathIn(origin.Source)
	// Any project has a src/App.jsx, so the line must be the same. A map without its sources has only the path to go by.
	files := slices.DeleteFunc(p.candidates(origin.Source), func(file string) bool {
		if origin.Text == "" {
			return shared(file, wanted) < strings.Count(wanted, "/") || !p.Allows(file)
		}
		return !strings.HasPrefix(p.line(file, origin.Line), strings.TrimSuffix(origin.Text, "\uFFFD"))
	})
	if len(files) == 0 || len(files) > 1 && shared(files[0], wanted) == shared(files[1], wanted) {
		return At(origin.Source, origin.Position)
	}
	return At(p.Short(files[0]), origin.Position)
}

func (p *Project) line(file string, number int) string {
	content, _ := p.Read(file) // Then it has no such line.
	for line := range strings.Lines(content) {
		if number--; number == 0 {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

// Twin finds the file that a page loaded from an address, by its name and its length in UTF-16 units. Without one, a
// map of that name may be of another build.
func (p *Project) Twin(address string, length int) string {
	if length == 0 {
		return ""
	}
	for _, file := range p.candidates(address) {
		content, _ := p.Read(file)
		units := 0
		for _, char := range content {
			units += utf16.RuneLen(char)
		}
		if units == length {
			return file
		}
	}
	return ""
}

// MapOf finds a built file's source map: beside it, or else the only one of its name.
func (p *Project) MapOf(twin string) string {
	maps := p.byName[filepath.Base(twin)+".map"]
	if slices.Contains(maps, twin+".map") {
		return twin + ".map"
	} else if len(maps) == 1 {
		return maps[0]
	}
	return ""
}
