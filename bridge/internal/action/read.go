package action

import (
	"context"

	"pillion/bridge/internal/policy"
)

// Read gives the text of a target, or with none, of the page. Its tool asks for the text, since it knows how much fits.
type Read struct{ Target Target }

func (r Read) declare(*Driver) declaration {
	return declaration{verb: "read", effect: policy.Read, target: r.Target, prefer: "scope"}
}

func (Read) take(_ context.Context, r *run, at spot) error {
	r.out.Element, r.seen.owesLook = at.Element, false
	return nil
}
