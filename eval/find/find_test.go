// Package find measures the find tool on model-labelled queries. docs/reference/find.md gives the method.
package find

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

const target = 0.9

// reveal writes each labelled element's key into its name, once the queries are done, so that one read maps refs to keys.
const reveal = `(function reveal(root) {
	for (const element of root.querySelectorAll("*")) {
		if (element.shadowRoot) reveal(element.shadowRoot);
		if (!element.dataset.k) continue;
		const mark = "@@" + element.dataset.k + "@@";
		element.removeAttribute("aria-labelledby");
		element.setAttribute("aria-label", mark);
		const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
		while (texts.nextNode()) {
			if (texts.currentNode.parentElement.closest("[data-k], a") === element) texts.currentNode.data = mark;
		}
	}
})(document)`

var (
	revealed = regexp.MustCompile(`"@@(\w+)@@[^\n]*\[(ref_\d+)\]`)
	offered  = regexp.MustCompile(`(?m)^- (ref_\d+):`)
)

type tally struct{ queries, first, firstThree, lines int }

func TestAccuracy(t *testing.T) {
	sets, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, set := range sets {
		t.Run(set.Name(), func(t *testing.T) {
			r := rig.Shared(t)
			s := r.Session()
			s.Silent = true
			pages, err := filepath.Glob(filepath.Join("testdata", set.Name(), "*.html"))
			r.Must(err)
			var sum tally
			tab := s.Open(r.Site.Page("").URL)
			for _, page := range pages {
				sum.measure(r, s, tab, page)
			}
			t.Logf("%d pages, %d queries: top-1 %d, top-3 %d, %d matches in all", len(pages), sum.queries, sum.first, sum.firstThree, sum.lines)
			if sum.queries == 0 || float64(sum.first) < target*float64(sum.queries) {
				t.Errorf("top-1 is below %.0f%%", 100*target)
			}
		})
	}
}

// measure runs the queries at the foot of a page. Each reads "words => key", with no key when nothing should be found.
func (sum *tally) measure(r *rig.Rig, s *rig.Session, tab int, page string) {
	content, err := os.ReadFile(page)
	r.Must(err)
	html, labels, _ := strings.Cut(string(content), "<!-- queries\n")
	s.OK("navigate", rig.Args{"tabId": tab, "url": r.Site.Page(html).URL})
	type trial struct {
		query, key string
		reply      rig.Reply
	}
	var trials []trial
	for line := range strings.Lines(labels) {
		if query, key, ok := strings.Cut(line, " =>"); ok {
			trials = append(trials, trial{query, strings.TrimSpace(key), s.Call("find", rig.Args{"tabId": tab, "query": query})})
		}
	}
	r.Browser.Peek(tab, reveal)
	refs := map[string][]string{}
	for _, match := range revealed.FindAllStringSubmatch(s.OK("read_page", rig.Args{"tabId": tab, "max_chars": 500_000}).Text, -1) {
		refs[match[1]] = append(refs[match[1]], match[2])
	}
	for _, trial := range trials {
		matches := offered.FindAllStringSubmatch(trial.reply.Text, -1)
		rank := slices.IndexFunc(matches, func(match []string) bool { return slices.Contains(refs[trial.key], match[1]) })
		if trial.key == "" && trial.reply.IsError && trial.reply.Matches("not found") {
			rank = 0
		}
		sum.queries++
		sum.lines += len(matches)
		if rank >= 0 && rank < 3 {
			sum.firstThree++
		}
		if rank == 0 {
			sum.first++
			continue
		}
		text, _, _ := strings.Cut(trial.reply.Text, "Tab Context:")
		r.T().Logf("%s: %q should find %s %v:\n%s", page, trial.query, trial.key, refs[trial.key], rig.Clip(strings.TrimSpace(text), 600))
	}
}
