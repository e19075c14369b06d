package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"pillion/bridge/internal/tools"
	"pillion/bridge/internal/tools/schema"
)

// addTerms appends the terms that the file lacks. It takes none away, so the test sees one that no longer holds.
func addTerms(path string) error {
	promised, err := readTerms(path)
	if err != nil {
		return err
	}
	for _, term := range currentTerms() {
		if !slices.Contains(promised, term) {
			promised = append(promised, term)
		}
	}
	return os.WriteFile(path, []byte(strings.Join(promised, "\n")+"\n"), 0o644)
}

func readTerms(path string) ([]string, error) {
	file, err := os.ReadFile(path)
	return strings.FieldsFunc(string(file), func(r rune) bool { return r == '\n' || r == '\r' }), err
}

func currentTerms() (all []string) {
	for _, tool := range tools.Set("all") {
		all = append(all, terms(tool.Name, schema.Param{Type: "object", Fields: tool.Params})...)
	}
	return all
}

// terms lists what a caller may rely on in a parameter.
func terms(path string, p schema.Param) []string {
	all := []string{path + " is " + p.Type}
	if p.Max != 0 {
		all[0] += fmt.Sprintf(" from %.0f to %.0f", p.Min, p.Max)
	}
	for _, value := range p.Enum {
		all = append(all, path+" takes "+value)
	}
	if p.Items != nil {
		all = append(all, terms(path+"[]", *p.Items)...)
	}
	for _, field := range p.Fields {
		if field.Required {
			all[0] += " needing " + field.Name
		}
		all = append(all, terms(path+"."+field.Name, field)...)
	}
	return all
}
