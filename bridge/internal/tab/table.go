package tab

import (
	"context"
	"time"

	"pillion/bridge/internal/session/budget"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// tableLimit is how long the page may take over one part of the largest table.
const tableLimit = 30 * time.Second

// Table reads the records that root is, lies in or holds, and gives their document. A zero root is the page.
func (v *View) Table(ctx context.Context, root refs.Element, limit int) (table wire.Table, _ *refs.Document, err error) {
	if root, err = v.OrPage(ctx, root); err != nil {
		return table, nil, err
	}
	for request := (wire.TableRequest{ID: root.ID, Limit: limit}); !request.Resume || table.More; request.Resume = true {
		if err := budget.Check(ctx); err != nil {
			return table, nil, err
		}
		part, _, _, err := SendToPage(ctx, v, root.Doc, Options{Timeout: tableLimit, Work: "The table"}, wire.PageTable, request)
		if err != nil {
			return table, nil, v.AboutElement(root, err)
		}
		if len(part.IDs) != len(part.Rows) || len(part.Links) != len(part.Rows) {
			part.IDs, part.Links = make([]int, len(part.Rows)), make([]string, len(part.Rows))
		}
		part.Rows, part.IDs, part.Links = append(table.Rows, part.Rows...), append(table.IDs, part.IDs...), append(table.Links, part.Links...)
		table = part
	}
	if table.Found {
		return table, root.Doc, nil
	} else if table.Choices == nil {
		return v.tableInFrame(ctx, root, table.Frame, limit)
	}
	list := ""
	for _, choice := range table.Choices {
		list += "\n- " + v.Label(refs.Element{Node: choice, Doc: root.Doc})
	}
	return table, nil, wire.Errorf(wire.CodeTarget, "There are several tables. Repeat with the ref of one:%s", list)
}

func (v *View) tableInFrame(ctx context.Context, root refs.Element, frame, limit int) (wire.Table, *refs.Document, error) {
	if frame != 0 {
		if inner, err := v.FrameIn(ctx, root.Doc, frame); err == nil && inner != nil {
			return v.Table(ctx, refs.Element{Doc: inner}, limit)
		}
	}
	return wire.Table{}, nil, wire.Errorf(wire.CodeTarget, "There is no table or grid with rows there, nor a list. Give the ref of one, or read it as text.")
}
