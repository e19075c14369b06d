package tools

import (
	"cmp"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	maxElements  = 10_000
	maxQuery     = 500
	defaultLines = 150
)

// span is the part of a page to list. Each is a ref, or empty.
type span struct{ root, after string }

func (c *call) optionalRef(d *action.Driver, ref string) (refs.Element, error) {
	if strings.TrimSpace(ref) == "" {
		return refs.Element{}, nil
	}
	return d.ByRef(c.ctx, ref)
}

// list writes a listing, and says how to get what was cut.
func (c *call) list(d *action.Driver, request wire.ReadRequest, part span, whenEmpty string) (tab.Listing, error) {
	root, err := c.optionalRef(d, part.root)
	if err != nil {
		return tab.Listing{}, err
	}
	after, err := c.optionalRef(d, part.after)
	if err != nil {
		return tab.Listing{}, err
	}
	listing, err := d.Read(c.ctx, request, c.out.Unit, root, after)
	if err != nil {
		return listing, err
	}
	for _, line := range listing.Lines {
		c.out.Line(line)
	}
	if listing.UnreadPDF {
		c.out.Line(outcome.UnreadPDF)
	} else if listing.Lines == nil {
		c.out.Line(whenEmpty)
	}
	if listing.After != 0 {
		c.out.Say(`Cut after %d lines. For the rest, repeat with after: "ref_%d"; or narrow it with find.`, len(listing.Lines), listing.After)
	}
	c.out.List(outcome.Undrawn(listing.Undrawn))
	if listing.Brief {
		c.out.Say("The site's own links are many, so they are listed without their addresses. find gives those.")
	}
	if listing.TooDeep {
		c.out.Say("Elements deeper than %d levels were left out. Raise depth, or read one part with ref_id.", request.Depth)
	}
	return listing, nil
}

func (c *call) sayLoading(info wire.PageInfo) {
	if info.Loading {
		c.out.Say("The page is still loading.")
	} else if info.Busy {
		c.out.Line(outcome.MarkedBusy)
	}
}

var _ = define(Spec{
	Name: "read_page", Title: "List a page", In: standard, Effects: policy.Read,
	Description: "List a page as an indented tree of roles, names and refs, frames and shadow roots included. A ref stays valid while its element is in the page. On a large page, find is cheaper.",
}, readPage)

type readPageArgs struct {
	namedTab
	Filter   string `arg:"filter" enum:"interactive,all" help:"interactive lists controls only; all, the default, adds text and structure."`
	Depth    int    `arg:"depth" range:"1,1000" default:"15" help:"Levels to show; 15 by default."`
	Root     string `arg:"ref_id" help:"List only this element and what it holds."`
	MaxChars int    `arg:"max_chars" range:"1,5000000" help:"By default 50,000, or what the client takes."`
	After    string `arg:"after" help:"Continue a cut listing after this ref."`
}

func readPage(c *call, args readPageArgs) error {
	request := wire.ReadRequest{Interactive: args.Filter == "interactive", Depth: args.Depth, MaxChars: c.out.Room(), MaxNodes: maxElements}
	if limit := args.MaxChars; limit != 0 {
		// The closing lines and the tab context count towards it too.
		const closing = 400
		c.out.Raise(limit)
		request.MaxChars = min(max(limit-closing, limit/2), c.out.Room())
	}
	empty := "The page shows nothing."
	if request.Interactive {
		empty = "The page shows no controls."
	}
	return c.drive(func(d *action.Driver) error {
		listing, err := c.list(d, request, span{args.Root, args.After}, empty)
		if err == nil {
			c.sayLoading(listing.Info)
			c.out.Say("Viewport: %dx%d", listing.Info.Viewport.Width, listing.Info.Viewport.Height)
		}
		return err
	})
}

var _ = define(Spec{
	Name: "read", Title: "List a page", In: compact, Effects: policy.Read,
	Description: "List the page's controls by ref.",
}, func(c *call, args readArgs) error {
	return c.drive(func(d *action.Driver) error {
		listing, err := c.listFlat(d, args)
		c.sayLoading(listing.Info)
		return err
	})
})

type readArgs struct {
	anyTab
	Find  string `arg:"find" help:"Keep elements and lines that hold all these words; | separates alternatives."`
	Text  bool   `arg:"text" help:"Add the page's words."`
	Max   int    `arg:"max" range:"1,10000" help:"Most lines; 150 by default."`
	After string `arg:"after" help:"Continue after this ref."`
}

func (c *call) listFlat(d *action.Driver, args readArgs) (tab.Listing, error) {
	filter := strings.TrimSpace(args.Find)
	if len(filter) > maxQuery {
		return tab.Listing{}, invalid("find takes at most %d characters. Give a few words.", maxQuery)
	}
	request := wire.ReadRequest{
		Flat: true, Interactive: !args.Text && filter == "", Filter: filter,
		Depth: 1, MaxChars: c.out.Room(), MaxNodes: cmp.Or(args.Max, defaultLines),
	}
	empty := "The page shows nothing."
	if filter != "" {
		empty = "No line holds those words. Try fewer, or read without find."
	} else if request.Interactive {
		empty = "The page shows no controls. Read with text: true for its words."
	}
	return c.list(d, request, span{after: args.After}, empty)
}
