package tools

import (
	"cmp"
	"fmt"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const (
	maxElements = 10_000
	maxFound    = 20
	maxQuery    = 500
)

func init() {
	handlers["read_page"] = readPage
	handlers["read"] = func(c *call) error { return c.drive(c.readFlat) }
	handlers["find"] = find
	handlers["get_page_text"] = pageText
}

// optionalRef resolves an argument that may be absent.
func (c *call) optionalRef(d *action.Driver, name string) (action.Element, error) {
	if strings.TrimSpace(c.args.Text(name)) == "" {
		return action.Element{}, nil
	}
	return d.ByRef(c.ctx, c.args.Text(name))
}

// list writes a listing, and says how to get what was cut.
func (c *call) list(d *action.Driver, request wire.ReadRequest, whenEmpty string) (action.Listing, error) {
	root, err := c.optionalRef(d, "ref_id")
	if err != nil {
		return action.Listing{}, err
	}
	after, err := c.optionalRef(d, "after")
	if err != nil {
		return action.Listing{}, err
	}
	listing, err := d.Read(c.ctx, request, root, after)
	if err != nil {
		return listing, err
	}
	for _, line := range listing.Lines {
		c.out.Line(line)
	}
	if listing.Lines == nil {
		c.out.Line(whenEmpty)
	}
	if listing.After != 0 {
		c.out.Say(`Cut after %d lines. For the rest, repeat with after: "ref_%d"; or narrow it with find.`, len(listing.Lines), listing.After)
	}
	if listing.TooDeep {
		c.out.Say("Elements deeper than %d levels were left out. Raise depth, or read one part with ref_id.", request.Depth)
	}
	c.sayLoading(listing.Info)
	return listing, nil
}

func (c *call) sayLoading(info wire.PageInfo) {
	if c.tool.Name == "open" {
		return // Its first lines have said so.
	}
	if info.Loading {
		c.out.Say("The page is still loading.")
	} else if info.Busy {
		c.out.Line(action.MarkedBusy)
	}
}

func readPage(c *call) error {
	// The closing lines and the tab context count towards max_chars too.
	const closing = 400
	limit := c.args.Int("max_chars", reply.DefaultLimit)
	c.out.Raise(limit)
	request := wire.ReadRequest{
		Interactive: c.args.Text("filter") == "interactive", Depth: c.args.Int("depth", 15),
		MaxChars: min(max(limit-closing, limit/2), c.out.Room()), MaxNodes: maxElements,
	}
	empty := "The page shows nothing."
	if request.Interactive {
		empty = "The page shows no controls."
	}
	return c.drive(func(d *action.Driver) error {
		listing, err := c.list(d, request, empty)
		if err == nil {
			c.out.Say("Viewport: %dx%d", listing.Info.Viewport.Width, listing.Info.Viewport.Height)
		}
		return err
	})
}

func (c *call) readFlat(d *action.Driver) error {
	filter := strings.TrimSpace(c.args.Text("find"))
	if len(filter) > maxQuery {
		return invalid("find takes at most %d characters. Give a few words.", maxQuery)
	}
	request := wire.ReadRequest{
		Flat: true, Interactive: !c.args.Flag("text") && filter == "", Filter: filter,
		Depth: 1, MaxChars: c.out.Room(), MaxNodes: c.args.Int("max", 150),
	}
	empty := "The page shows nothing."
	if filter != "" {
		empty = "No line holds those words. Try fewer, or read without find."
	} else if request.Interactive {
		empty = "The page shows no controls. Read with text: true for its words."
	}
	_, err := c.list(d, request, empty)
	return err
}

func (c *call) titleOf(tab *browser.Tab) string {
	return fmt.Sprintf("Tab %d: %s", tab.ID, reply.Quote(reply.Cut(c.shown(tab).Title, 100)))
}

func find(c *call) error {
	query := strings.TrimSpace(c.args.Text("query"))
	if query == "" || len(query) > maxQuery {
		return invalid(`Give a query of 1 to %d characters, such as "search box".`, maxQuery)
	}
	return c.drive(func(d *action.Driver) error {
		matches, err := d.Find(c.ctx, query)
		if err != nil {
			return err
		}
		if len(matches) == 0 {
			return wire.Errorf(wire.CodeTarget, "Nothing on the page matches %q: not found. Try other words, or read_page to see what it holds.", query)
		}
		for _, match := range matches[:min(len(matches), maxFound)] {
			why := "matches " + cmp.Or(strings.Join(match.Why, ", "), "the words")
			if match.Context != "" {
				why += "; in " + reply.Quote(match.Context)
			}
			c.out.Say("- ref_%d: %s %s - %s%s", d.Ref(match.Element), match.Role, reply.Quote(reply.Cut(match.Name, 200)), why, stateOf(match.Node))
		}
		return nil
	})
}

func stateOf(node wire.Node) string {
	if node.Attrs == nil {
		return ""
	}
	return ";" + reply.Attrs(node)
}

func pageText(c *call) error {
	return c.drive(func(d *action.Driver) error {
		const header = 1200
		offset := c.args.Int("offset", 0)
		text, err := d.Text(c.ctx, offset, max(c.out.Room()-header, 500))
		if err != nil {
			return err
		}
		c.out.Say("Title: %s\nURL: %s\nSource element: <%s>", reply.Inline(text.Info.Title), reply.URL(text.Info.URL), reply.URL(text.Source))
		switch {
		case text.Text != "":
			c.out.Block(text.Text)
		case offset > 0:
			c.out.Say("The text ends at offset %d.", text.End)
		default:
			c.out.Say("The page shows no text.")
		}
		if text.More {
			c.out.Say("Cut here. For the rest, repeat with offset: %d.", text.End)
		}
		c.sayLoading(text.Info)
		return nil
	})
}
