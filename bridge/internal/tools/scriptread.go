package tools

import (
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/sheet"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

const maxAll = 10_000

// readingArgs are those of a script's ways to read a page.
type readingArgs struct {
	Target string `arg:"target"`
	In     string `arg:"in"`
	Filter string `arg:"filter" enum:"interactive,all"`
	Limit  int    `arg:"limit" range:"1,1000000"`
}

var (
	readingParams = schema.Of[readingArgs]()
	// readingFields are those that each way takes.
	readingFields = map[string]string{"text": "target in", "read": "target in filter", "all": "target in", "find": "target", "rows": "target in limit"}
)

// element is what a script is told of one.
type element struct {
	Ref   string `json:"ref"`
	Role  string `json:"role"`
	Name  string `json:"name"`
	Text  string `json:"text"`
	Value string `json:"value,omitempty"`
	Href  string `json:"href,omitempty"`
}

// records are rows as a script gets them.
type records struct {
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
	Refs    []string   `json:"refs,omitempty"`
	Links   []string   `json:"links,omitempty"`
}

func (l *lane) read(method string, given schema.Args) error {
	taken := slices.DeleteFunc(slices.Clone(readingParams), func(p schema.Param) bool { return !slices.Contains(strings.Fields(readingFields[method]), p.Name) })
	clean, unknown, err := schema.Check(taken, given)
	if err != nil {
		return invalid("tab.%s: %v.", method, err)
	} else if unknown != nil {
		return invalid("tab.%s takes no %.60q.", method, unknown[0])
	}
	args := schema.Bind[readingArgs](taken, clean)
	if args.Target = strings.TrimSpace(args.Target); args.Target == "true" {
		args.Target = ""
	}
	return l.drive(func(d *action.Driver) error {
		if method == "all" || method == "find" {
			return l.elements(d, args, method == "find")
		}
		root, err := d.Locate(l.ctx, args.Target, args.In)
		if err != nil {
			return err
		}
		return map[string]func(*action.Driver, refs.Element, readingArgs) error{"text": l.text, "read": l.listing, "rows": l.rows}[method](d, root, args)
	})
}

// What a way of reading says besides its value, such as a cut, reaches the script's reply.

func (l *lane) text(d *action.Driver, root refs.Element, _ readingArgs) error {
	text, err := d.Text(l.ctx, root, 0, maxSaved, reply.Characters)
	if l.value = l.mask(strings.Trim(text.Text, "\n")); text.More {
		l.out.Say("The text was cut at %d characters.", maxSaved)
	}
	l.sayGaps(text)
	return err
}

func (l *lane) listing(d *action.Driver, root refs.Element, args readingArgs) error {
	request := wire.ReadRequest{Interactive: args.Filter == "interactive", Depth: 1000, MaxChars: maxSaved, MaxNodes: maxElements}
	listing, err := d.Read(l.ctx, request, reply.Characters, root, refs.Element{})
	if l.value = l.mask(strings.Join(listing.Lines, "\n")); listing.After != 0 {
		l.out.Say("The listing was cut at %d lines.", len(listing.Lines))
	}
	l.out.List(outcome.Undrawn(listing.Undrawn))
	return err
}

func (l *lane) rows(d *action.Driver, root refs.Element, args readingArgs) error {
	table, doc, err := l.table(d, root, args.Limit)
	if err != nil {
		return err
	}
	all := records{Columns: sheet.Keys(table.Columns), Rows: table.Rows, Refs: make([]string, len(table.IDs))}
	for i, id := range table.IDs {
		if all.Links = append(all.Links, l.mask(secret.URL(table.Links[i]))); id != 0 {
			all.Refs[i] = fmt.Sprint("ref_", d.Ref(refs.Element{Node: wire.Node{ID: id, Role: "row"}, Doc: doc}))
		}
	}
	l.value = all
	return nil
}

func (l *lane) elements(d *action.Driver, args readingArgs, isQuery bool) (err error) {
	var matches []tab.Match
	switch {
	case args.Target == "" || isQuery && len(args.Target) > maxQuery:
		return invalid(`Give a name, "css:SELECTOR" or, to find, up to %d characters of words.`, maxQuery)
	case isQuery:
		matches, err = d.Find(l.ctx, wire.Query{Text: args.Target, Details: true})
		matches = matches[:min(len(matches), maxFound)]
	default:
		matches, err = d.All(l.ctx, args.Target, args.In)
	}
	if len(matches) > maxAll {
		l.out.Say("Only the first %d elements were given.", maxAll)
	} else if isQuery && len(matches) > 0 && len(onNoMatch(matches)) > 0 {
		l.out.Say("No match of find shows %s, so they may be the wrong ones.", reply.Quote(strings.Join(onNoMatch(matches), " ")))
	}
	found := []element{}
	for _, m := range matches[:min(len(matches), maxAll)] {
		found = append(found, element{fmt.Sprint("ref_", d.Ref(m.Element)), m.Role, l.mask(m.Name), l.mask(m.Text), l.mask(m.Value), l.mask(secret.URL(m.Href))})
	}
	l.value = found
	return err
}
