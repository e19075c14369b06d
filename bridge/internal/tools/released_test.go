package tools

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pillion/bridge/internal/schema"
)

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

// Lines are only added to the file, or rewritten to accept more.
func TestToolsKeepTheirReleasedTerms(t *testing.T) {
	file, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	released := strings.FieldsFunc(string(file), func(r rune) bool { return r == '\n' || r == '\r' })
	var current []string
	for _, tool := range Set("all") {
		current = append(current, terms(tool.Name, schema.Param{Type: "object", Fields: tool.Params})...)
	}
	for _, term := range released {
		if !slices.Contains(current, term) {
			t.Errorf("a released term no longer holds: %s", term)
		}
	}
	for _, term := range current {
		if !slices.Contains(released, term) {
			t.Errorf("add to testdata/released.txt: %s", term)
		}
	}
}
