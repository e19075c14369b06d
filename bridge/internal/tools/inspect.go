package tools

import (
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/devtools"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tab/refs"
)

var _ = define(Spec{
	Name: "inspect", Title: "Inspect a page", In: standard, Effects: policy.Read, Looks: "Inspected",
	Description: "styles: ref's box, and its winning and losing rules with file and line. accessibility: axe-core's violations. " +
		"performance: LCP, CLS, INP and the likely cause of delay. storage: cookies and storage keys.",
}, inspect)

type inspectArgs struct {
	namedTab
	What string `arg:"what,required" enum:"styles,accessibility,performance,storage"`
	Ref  string `arg:"ref" for:"styles,accessibility,storage"`
}

func inspect(c *call, args inspectArgs) error {
	if args.What == "styles" && strings.TrimSpace(args.Ref) == "" {
		return invalid("styles needs the ref of an element. Use find to get one.")
	}
	c.brief = true
	return c.drive(func(d *action.Driver) error {
		element, err := c.optionalRef(d, args.Ref)
		if err != nil {
			return err
		}
		lines, err := c.findings(d, args.What, element)
		if err == nil {
			c.out.List(lines())
		}
		return err
	})
}

func (c *call) findings(d *action.Driver, what string, element refs.Element) (lines func() []string, _ error) {
	switch what {
	case "styles":
		found, err := devtools.Styles(c.ctx, d.View, element)
		return found.Lines, err
	case "accessibility":
		found, err := devtools.Audit(c.ctx, d.View, element)
		return found.Lines, err
	case "performance":
		found, err := devtools.Performance(c.ctx, d.View)
		return found.Lines, err
	}
	found, err := devtools.Storage(c.ctx, d.View, element)
	return func() []string { return found.Lines(d.Secrets()) }, err
}
