package docs

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`(?:\]\(|(?:src|href)=")([^)"\s]+)`)
	scheme      = regexp.MustCompile(`^[a-z]+:`)
	heading     = regexp.MustCompile(`(?m)^#+ +(.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestRelativeLinksResolve(t *testing.T) {
	repository := os.DirFS("..")
	pages := []string{"README.md", "CHANGELOG.md"}
	err := fs.WalkDir(repository, "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages = append(pages, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages {
		for _, target := range brokenLinks(t, repository, page) {
			t.Errorf("%s has a broken link: %s", page, target)
		}
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	files := fstest.MapFS{
		"other.md": {Data: []byte("# The `find` tool, again\n## Twice\n## Twice\n```sh\n# comment\n```\n")},
		"guide/page.md": {Data: []byte("# Top\n" +
			"[a](#top) [b](../other.md#the-find-tool-again) [c](../other.md#twice-1) [d](https://example.com) `[e](code)`\n" +
			`[f](other.md) [g](#bottom) [h](../other.md#comment) <img src="gone.png">`)},
	}
	want := []string{"other.md", "#bottom", "../other.md#comment", "gone.png"}
	if got := brokenLinks(t, files, "guide/page.md"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// brokenLinks lists the relative links of a page whose file or heading does not exist.
func brokenLinks(t *testing.T, files fs.FS, page string) (broken []string) {
	for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(prose(t, files, page), ""), -1) {
		target := match[1]
		if scheme.MatchString(target) {
			continue
		}
		name, anchor, _ := strings.Cut(target, "#")
		file := page
		if name != "" {
			file = path.Join(path.Dir(page), name)
		}
		_, err := fs.Stat(files, file)
		if err != nil || anchor != "" && !anchors(prose(t, files, file))[anchor] {
			broken = append(broken, target)
		}
	}
	return broken
}

// prose reads a page without its code blocks.
func prose(t *testing.T, files fs.FS, page string) string {
	content, err := fs.ReadFile(files, page)
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(content), "")
}

// anchors names a page's headings as GitHub does.
func anchors(text string) map[string]bool {
	found := map[string]bool{}
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		base := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")
		anchor := base
		for n := 1; found[anchor]; n++ {
			anchor = fmt.Sprintf("%s-%d", base, n)
		}
		found[anchor] = true
	}
	return found
}
