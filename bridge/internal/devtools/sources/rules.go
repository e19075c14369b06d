package sources

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// maxSheets bounds how many of a project's style files are searched.
const maxSheets = 500

var sheetKinds = []string{".css", ".scss", ".less", ".vue", ".svelte"}

// tight spells a selector without what a minifier changes.
var tight = strings.NewReplacer(" ", "", "\t", "", `"`, "", "'", "", "::", ":")

func isMinified(line string) bool { return strings.Count(line, "{") > 2 }

// Selectors holds the lines of a project's style files at which each selector begins a rule.
type Selectors map[string][]string

// Selectors lists them, if the built file is minified. Bundlers make no source map for styles unless they are told to.
func (p *Project) Selectors(built string) Selectors {
	if content, _ := p.Read(built); !slices.ContainsFunc(strings.Split(content, "\n"), isMinified) {
		return nil
	}
	var sheets []string
	for name, files := range p.byName {
		if slices.Contains(sheetKinds, filepath.Ext(name)) {
			sheets = append(sheets, files...)
		}
	}
	if len(sheets) > maxSheets {
		return nil
	}
	found := Selectors{}
	for _, sheet := range sheets {
		content, _ := p.Read(sheet) // Then it has no rules.
		for i, line := range strings.Split(content, "\n") {
			list, _, opens := strings.Cut(strings.TrimSpace(line), "{")
			if isMinified(line) || !opens && !strings.HasSuffix(list, ",") {
				continue
			}
			for selector := range strings.SplitSeq(tight.Replace(list), ",") {
				found[selector] = append(found[selector], fmt.Sprintf("%s:%d", p.Short(sheet), i+1))
			}
		}
	}
	return found
}

// Only gives the one place that has a rule's first selector, or "" if none or several have.
func (s Selectors) Only(selectors string) string {
	first, _, _ := strings.Cut(tight.Replace(selectors), ",")
	if places := s[first]; first != "" && len(places) == 1 {
		return places[0]
	}
	return ""
}
