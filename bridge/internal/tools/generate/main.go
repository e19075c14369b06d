// Command generate writes the stub's listing of the tools, the generated part of their reference, and their terms.
package main

import (
	"errors"
	"fmt"
	"go/format"
	"log"
	"os"
	"slices"
	"strings"

	"pillion/bridge/internal/tools"
	"pillion/bridge/internal/tools/catalog"
	"pillion/bridge/internal/tools/schema"
)

const marker = "<!-- go generate writes everything below from bridge/internal/tools. -->\n"

func main() {
	listingPath, referencePath, termsPath := os.Args[1], os.Args[2], os.Args[3]
	content, err := os.ReadFile(referencePath)
	if err != nil {
		log.Fatal(err)
	}
	written, _, found := strings.Cut(string(content), marker)
	if !found {
		log.Fatalf("%s has lost the line %q. Put it back.", referencePath, marker)
	}
	source, err := format.Source([]byte(listing()))
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(os.WriteFile(listingPath, source, 0o644), os.WriteFile(referencePath, []byte(written+marker+reference()), 0o644), addTerms(termsPath)); err != nil {
		log.Fatal(err)
	}
}

// listing has one entry for each form that a tool takes in some set.
func listing() string {
	var forms []catalog.Tool
	for _, set := range catalog.Sets {
		for _, tool := range tools.Set(set) {
			form := catalog.Tool{
				Name: tool.Name, Title: tool.Title, Description: tool.Description, Schema: string(schema.JSON(tool.Params, false)),
				ReadOnly: tool.ReadOnly(), Destructive: tool.Destructive(), OpenWorld: !tool.Local,
			}
			if plain := string(schema.JSON(tool.Params, true)); plain != form.Schema {
				form.PlainSchema = plain
			}
			at := slices.IndexFunc(forms, func(other catalog.Tool) bool { return other.Name == form.Name && other.Schema == form.Schema })
			if at < 0 {
				at, forms = len(forms), append(forms, form)
			}
			forms[at].In = append(forms[at].In, set)
		}
	}
	var source strings.Builder
	source.WriteString("// Code generated from bridge/internal/tools by go generate. DO NOT EDIT.\n\npackage catalog\n\nvar listing = []Tool{\n")
	for _, form := range forms {
		fmt.Fprintf(&source, "{\nName: %q, Title: %q, ReadOnly: %v, Destructive: %v, OpenWorld: %v, In: %#v,\nDescription: %#q,\nSchema: %#q,\n",
			form.Name, form.Title, form.ReadOnly, form.Destructive, form.OpenWorld, form.In, form.Description, form.Schema)
		if form.PlainSchema != "" {
			fmt.Fprintf(&source, "PlainSchema: %#q,\n", form.PlainSchema)
		}
		source.WriteString("},\n")
	}
	return source.String() + "}\n"
}
