// Command reference rewrites the generated part of docs/tools.md from the catalog.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"pillion/bridge/internal/catalog"
)

const marker = "<!-- go generate writes everything below from bridge/internal/catalog. -->\n"

func main() {
	path := os.Args[1]
	content, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	written, _, found := strings.Cut(string(content), marker)
	if !found {
		log.Fatalf("%s has lost the line %q. Put it back.", path, marker)
	}
	if err := os.WriteFile(path, []byte(written+marker+reference()), 0o644); err != nil {
		log.Fatal(err)
	}
}

func reference() string {
	var page strings.Builder
	page.WriteString("\n## Steps of `act`\n\n| Step | Value | Other fields |\n|---|---|---|\n")
	for _, form := range catalog.StepForms() {
		var others []string
		for _, p := range form[1:] {
			others = append(others, fmt.Sprintf("`%s` (%s)", p.Name, values(p)))
		}
		fmt.Fprintf(&page, "| `%s` | %s | %s |\n", form[0].Name, prose(form[0].Description), strings.Join(others, ", "))
	}
	for _, set := range []string{"standard", "compact"} {
		fmt.Fprintf(&page, "\n## The %s set\n", set)
		for _, tool := range catalog.Set(set) {
			fmt.Fprintf(&page, "\n### `%s`\n\n%s", tool.Name, prose(tool.Description))
			if tool.ReadOnly {
				page.WriteString(" Read-only.")
			}
			page.WriteString("\n")
			if len(tool.Params) > 0 {
				page.WriteString("\n| Parameter | Values | Meaning |\n|---|---|---|\n" + rows("", tool.Params))
			}
		}
	}
	return page.String()
}

func rows(prefix string, params []catalog.Param) (table string) {
	for _, p := range params {
		table += fmt.Sprintf("| `%s%s` | %s | %s |\n", prefix, p.Name, values(p), prose(p.Description))
		table += rows(prefix+p.Name+".", p.Fields)
		if p.Items != nil {
			table += rows(prefix+p.Name+"[].", p.Items.Fields)
		}
	}
	return table
}

func values(p catalog.Param) string {
	if p.Required {
		return "**required**: " + p.Expectation()
	}
	return p.Expectation()
}

// prose keeps Markdown from reading a description as markup.
var prose = strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`).Replace
