package tools

import (
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

var _ = define(Spec{
	Name: "get_page_text", Title: "Read a page's text", In: standard, Effects: policy.Read,
	Description: "Get the visible text of the page's main content, or else of the whole page.",
}, pageText)

type pageTextArgs struct {
	namedTab
	Offset int    `arg:"offset" range:"0,1e9" help:"Continue a cut text from this character."`
	Ref    string `arg:"ref" help:"Only this element."`
	Format string `arg:"format" enum:"text,csv" help:"csv gives a whole table, grid or list; path may then be an .xlsx."`
	toFile
}

func pageText(c *call, args pageTextArgs) error {
	return c.drive(func(d *action.Driver) error {
		root, err := c.optionalRef(d, args.Ref)
		if err != nil {
			return err
		} else if args.Format == "csv" {
			return c.sayTable(d, root, args.Offset)
		}
		return c.sayText(d, root, args.Offset)
	})
}

// mask hides in a file what a reply would hide.
func (c *call) mask(text string) string { return c.memory.Secrets.Text(secret.Parameters(text)) }

func (c *call) sayText(d *action.Driver, root refs.Element, offset int) error {
	const header = 1200
	limit, unit := max(c.out.Room()-header, 100), c.out.Unit
	if c.file != nil {
		limit, unit = maxSaved, reply.Characters
	}
	text, err := d.Text(c.ctx, root, offset, limit, unit)
	if err != nil {
		return err
	}
	if c.tool.Name == "get_page_text" {
		c.out.Say("Title: %s\nURL: %s\nSource element: <%s>", c.out.Unit.Cut(reply.Inline(text.Info.Title), header/2), reply.URL(text.Info.URL), reply.URL(text.Source))
	}
	switch {
	case c.file != nil:
		err = c.save([]byte(c.mask(text.Text)), "the text")
	case text.Text != "":
		c.out.Block(text.Text)
	case offset > 0:
		c.out.Say("The text ends at offset %d.", text.End)
	case root.Doc != nil:
		c.out.Say("That element shows no text.")
	case !text.UnreadPDF:
		c.out.Say("The page shows no text.")
	}
	if err != nil {
		return err
	}
	if text.More {
		c.out.Say("Cut here. For the rest, %s with offset: %d.", map[bool]string{true: "repeat", false: "use get_page_text"}[c.tool.Name == "get_page_text"], text.End)
	}
	c.sayGaps(text)
	return nil
}

// sayGaps tells what a page's text lacks.
func (c *call) sayGaps(text wire.PageText) {
	if text.UnreadPDF {
		c.out.Line(outcome.UnreadPDF)
	}
	c.out.List(outcome.Undrawn(text.Undrawn))
	if text.UnreadFrames > 0 {
		c.out.Say("The text of %s is missing: blocked, not answering, or past the limit of %d frames.", reply.Count(text.UnreadFrames, "frame"), tab.MaxFrames)
	}
	if text.Partial {
		c.out.Say("An editor here draws only the lines in view, so its text may be partial. Scroll it for the rest.")
	}
	if text.Canvas {
		c.out.Say("Part of the page is a drawing, which has no text. Take a screenshot to see it.")
	}
	c.sayLoading(text.Info)
}
