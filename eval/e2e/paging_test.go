//go:build long

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"pillion/eval/internal/rig"
)

// japanese gives numbered paragraphs, some with characters that take two units in the page.
func japanese(from, to int) string {
	var page strings.Builder
	for i := from; i < to; i++ {
		fmt.Fprintf(&page, "<p>段落%d:%s。</p>", i, strings.Repeat([]string{"文章", "𠮷野"}[i%2], 5+i%70))
	}
	return page.String()
}

func TestLongPagedRepliesFitTheirClientAndLoseNothing(t *testing.T) {
	r := shared(t)
	const paragraphs = 300
	app := r.Site.App(map[string]string{
		"index.html": `<meta charset="utf-8"><title>` + strings.Repeat("題", 400) + "</title>" + japanese(0, 200) + `<iframe src="frame.html"></iframe>`,
		"frame.html": `<meta charset="utf-8">` + japanese(200, paragraphs),
	})
	want := strings.NewReplacer("<p>", "", "</p>", "").Replace(japanese(0, paragraphs))
	for _, client := range []struct {
		name, era string
		limit     int
	}{
		{"claude-code", rig.NewProtocol, 32_000}, {"claude-ai", rig.OldProtocol, 32_000}, {"gemini-cli-mcp-client", rig.OldProtocol, 32_000},
		{"codex-mcp-client", rig.OldProtocol, 32_000}, {"codex-mcp-client", rig.NewProtocol, 32_000},
	} {
		s := r.ConnectClient(mcp.NewClient(&mcp.Implementation{Name: client.name}, nil), r.Pillion("mcp"), client.era)
		s.Silent = true
		tab := s.Open(app.URL)
		call := func(tool string, input args) string {
			text := s.OK(tool, input).Text
			if len(text) > client.limit {
				t.Errorf("%s got %d bytes from %s", client.name, len(text), tool)
			}
			return text
		}
		inBatch := func(tool string, input args) string {
			return call("browser_batch", args{"actions": []args{{"name": "find", "input": args{"tabId": tab, "query": "段落"}}, {"name": tool, "input": input}}})
		}
		for _, ask := range []func(string, args) string{call, inBatch} {
			text := readAll(tab, ask, "get_page_text", "offset", `(?s)<untrusted-\w+>(.*)</untrusted`)
			if text = strings.ReplaceAll(text, "\n", ""); text != want {
				t.Errorf("%s got a text of %d bytes for %d", client.name, len(text), len(want))
			}
			if lines := readAll(tab, ask, "read_page", "after", `(?m)(?:^|\] ) *text "(.*)" \[`); lines != want {
				t.Errorf("%s got lines of %d bytes for %d", client.name, len(lines), len(want))
			}
		}
		call("javascript_tool", args{"tabId": tab, "action": "javascript_exec", "text": "document.body.innerText"})
		if whole := s.OK("read_page", args{"tabId": tab, "max_chars": 100_000}); whole.Matches("Cut after") {
			t.Errorf("max_chars did not lift the limit of %s", client.name)
		}
	}
}

// readAll follows a tool's pages, and joins the group of each match.
func readAll(tab int, ask func(string, args) string, tool, resume, pattern string) (all string) {
	for input := (args{"tabId": tab}); ; {
		text := ask(tool, input)
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			all += match[1]
		}
		next := regexp.MustCompile(`repeat with ` + resume + `: "?(\w+)`).FindStringSubmatch(text)
		if next == nil {
			return all
		}
		input[resume] = next[1]
	}
}
