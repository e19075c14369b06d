package tools

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab"
	"pillion/bridge/wire"
)

const maxFound = 20

var _ = define(Spec{
	Name: "find", Title: "Find elements", In: standard, Effects: policy.Read,
	Description: `Find elements anywhere in the page from plain words, such as "country dropdown" or "edit button for order 4711". Gives up to 20 refs, best first.`,
}, find)

type findArgs struct {
	Query string `arg:"query,required" help:"What the element is called, what it is, and what is near it."`
	namedTab
}

func find(c *call, args findArgs) error {
	query := strings.TrimSpace(args.Query)
	if query == "" || len(query) > maxQuery {
		return invalid(`Give a query of 1 to %d characters, such as "search box".`, maxQuery)
	}
	return c.drive(func(d *action.Driver) error {
		matches, err := d.Find(c.ctx, wire.Query{Text: query})
		if err != nil {
			return err
		}
		if len(matches) == 0 {
			return wire.Errorf(wire.CodeTarget, "Nothing on the page matches %q: not found. Try other words, or read_page to see what it holds.", query)
		}
		matches = matches[:min(len(matches), maxFound)]
		if lacking := onNoMatch(matches); len(lacking) > 0 {
			c.out.Say("No match shows %s, in its name or beside it. These fit only the other words, so they may be the wrong ones:", reply.Quote(strings.Join(lacking, " ")))
		}
		var lines []string
		for _, match := range matches {
			why := "matches " + cmp.Or(strings.Join(match.Why, ", "), "the words")
			if match.Context != "" {
				why += "; in " + reply.Quote(match.Context)
			}
			lines = append(lines, fmt.Sprintf("- ref_%d: %s %s - %s%s", d.Ref(match.Element), match.Role, reply.Quote(reply.Cut(match.Name, 200)), why, stateOf(match.Node)))
		}
		c.out.List(lines)
		return nil
	})
}

// onNoMatch gives the numbers and names of the query that every match lacks.
func onNoMatch(matches []tab.Match) []string {
	return slices.DeleteFunc(slices.Clone(matches[0].Lacks), func(word string) bool {
		return slices.ContainsFunc(matches, func(m tab.Match) bool { return !slices.Contains(m.Lacks, word) })
	})
}

func stateOf(node wire.Node) string {
	if node.Attrs == nil {
		return ""
	}
	return ";" + reply.Attrs(node)
}
