package main

import (
	"fmt"
	"strings"

	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tools"
	"pillion/bridge/internal/tools/schema"
)

func reference() string {
	var page strings.Builder
	page.WriteString("\n## Steps of `act`\n\n| Step | Value | Other fields |\n|---|---|---|\n")
	for _, form := range steps.OfAct() {
		var others []string
		for _, p := range form.Params[1:] {
			others = append(others, fmt.Sprintf("`%s` (%s)", p.Name, values(p)))
		}
		fmt.Fprintf(&page, "| `%s` | %s | %s |\n", form.Verb, prose(form.Params[0].Description), strings.Join(others, ", "))
	}
	for _, set := range []string{"standard", "compact"} {
		fmt.Fprintf(&page, "\n## The %s set\n", set)
		for _, tool := range tools.Set(set) {
			fmt.Fprintf(&page, "\n### `%s`\n\n%s", tool.Name, prose(tool.Description))
			if tool.ReadOnly() {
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

func rows(prefix string, params []schema.Param) (table string) {
	for _, p := range params {
		table += fmt.Sprintf("| `%s%s` | %s | %s |\n", prefix, p.Name, values(p), prose(p.Description))
		table += rows(prefix+p.Name+".", p.Fields)
		if p.Items != nil {
			table += rows(prefix+p.Name+"[].", p.Items.Fields)
		}
	}
	return table
}

func values(p schema.Param) string {
	if p.Required {
		return "**required**: " + p.Expectation()
	}
	return p.Expectation()
}

// prose keeps Markdown from reading a description as markup.
var prose = strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`).Replace
