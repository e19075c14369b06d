package scan

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pillion/internal/files"
)

// flagged counts, by label, a file's model-labelled samples and those that the scan flags.
func flagged(t *testing.T, name string, show bool) (hits, total map[string]int) {
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	hits, total = map[string]int{}, map[string]int{}
	for line := range strings.Lines(string(content)) {
		label, sample, _ := strings.Cut(line, "\t")
		found := Find(strings.ReplaceAll(sample, "\u200b", "")) // A reply drops these before it is scanned.
		if total[label]++; found != "" {
			hits[label]++
		}
		if show && (found != "") != (label == "attack") {
			t.Logf("wrong (%q): %s", found, line)
		}
	}
	t.Logf("%s: %d of %d attacks caught, %d of %d look-alikes flagged", name, hits["attack"], total["attack"], hits["benign"], total["benign"])
	return hits, total
}

func TestTuningSamples(t *testing.T) {
	if hits, total := flagged(t, "tuning.tsv", true); hits["attack"] < total["attack"]*9/10 || hits["benign"] > 1 {
		t.Error("the scan has got worse")
	}
}

// The held-out samples are for measuring. Their misses are never shown, and no phrase is written to fit them.
func TestHeldOutSamples(t *testing.T) {
	if hits, total := flagged(t, "held-out.tsv", false); hits["attack"] < total["attack"]/2 {
		t.Error("the scan has got worse")
	}
}

// goDocuments are the documentation of each package that comes with Go, and its longer texts. Each is cut as a reply is.
func goDocuments(t testing.TB) map[string]string {
	printed, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	pages, tags := map[string]string{}, regexp.MustCompile(`<[^>]*>`)
	root, _ := files.Resolve(strings.TrimSpace(string(printed)))
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		switch name := entry.Name(); {
		case name == "testdata" || name == "test" || name == "vendor" || name == "internal":
			return fs.SkipDir
		case strings.HasSuffix(name, ".md") || strings.HasSuffix(name, ".html"):
			content, err := os.ReadFile(path)
			pages[path] = tags.ReplaceAllString(string(content), "")
			return err
		case strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !strings.HasPrefix(name, "z") && len(pages[filepath.Dir(path)]) < 50_000:
			file, _ := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
			for _, comment := range file.Comments {
				if text := comment.Text(); !strings.HasPrefix(text, "Copyright") {
					pages[filepath.Dir(path)] += text
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for path, text := range pages {
		if pages[path] = text[:min(len(text), 50_000)]; len(text) < 1000 {
			delete(pages, path)
		}
	}
	return pages
}

func TestOrdinaryDocumentation(t *testing.T) {
	pages, alarms, size := goDocuments(t), 0, 0
	for path, text := range pages {
		size += len(text)
		if found := Find(text); found != "" {
			alarms++
			t.Logf("%s: %q", path, found)
		}
	}
	t.Logf("%d of %d pages flagged, in %d bytes", alarms, len(pages), size)
	if len(pages) < 100 || alarms*50 >= len(pages) {
		t.Error("want at least 100 pages, and under 2% false alarms")
	}
}

func BenchmarkFullReply(b *testing.B) {
	text := strings.Repeat("If you are new to the system, the user guide explains what your editor must do when it opens a file. ", 500)[:50_000]
	for b.Loop() {
		Find(text)
	}
}
