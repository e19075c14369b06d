package tools

import (
	"cmp"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/sheet"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// maxRows is how many are read of one table or list.
const maxRows = 200_000

// table reads records whole, with their secrets masked, and says if it stopped short. A limit of 0 is the usual one.
func (c *call) table(d *action.Driver, root refs.Element, limit int) (wire.Table, *refs.Document, error) {
	table, doc, err := d.Table(c.ctx, root, min(cmp.Or(limit, maxRows), maxRows))
	if err != nil {
		return table, nil, err
	}
	for _, row := range append(table.Rows, table.Columns) {
		for i := range row {
			row[i] = c.mask(row[i])
		}
	}
	table.Columns, table.Rows = sheet.WithoutBlankColumns(table.Columns, table.Rows)
	if table.Cut && len(table.Rows) != limit {
		c.out.Say("Only the first %d rows were read, which is the limit. Filter the list for the rest.", maxRows)
	}
	c.out.List(outcome.Unread(table.Undrawn))
	return table, doc, nil
}

func (c *call) sayTable(d *action.Driver, root refs.Element, offset int) error {
	table, _, err := c.table(d, root, 0)
	if err != nil {
		return err
	}
	rows := table.Rows
	if slices.ContainsFunc(table.Columns, func(name string) bool { return name != "" }) {
		rows = slices.Insert(rows, 0, table.Columns)
	}
	if c.file != nil {
		if offset > 0 {
			c.ignore("offset, since a file gets the whole table")
		}
		content, err := sheet.File(c.file.named, sheet.Cells(rows))
		if err != nil {
			return wire.Errorf(wire.CodeValue, "Nothing was saved: %v.", err)
		}
		return c.save(content, reply.Count(len(rows), "row")+map[bool]string{false: " as CSV"}[sheet.IsWorkbook(c.file.named)])
	}
	const fence = 200
	whole := sheet.CSV(sheet.Cells(rows), ',')
	rest := whole[len(reply.Characters.Start(whole, offset)):]
	shown := c.out.Unit.Start(rest, max(c.out.Room()-fence, 100))
	if lineEnd := strings.LastIndexByte(shown, '\n') + 1; lineEnd > 0 {
		shown = shown[:lineEnd]
	}
	c.out.Block(strings.TrimSuffix(shown, "\n"))
	if shown != rest {
		c.out.Say("Cut here. Save all %d rows with path, or repeat with offset: %d.", len(rows), offset+reply.Characters.Size(shown))
	}
	return nil
}
