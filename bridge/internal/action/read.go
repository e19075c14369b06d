package action

import (
	"context"
	"regexp"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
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

// Locate finds what is to be read, as a step finds its target. With no name and no scope, that is the page.
func (d *Driver) Locate(ctx context.Context, name, scope string) (refs.Element, error) {
	if name == "" {
		name, scope = scope, ""
	}
	if name == "" {
		return refs.Element{}, nil
	}
	return (&run{Driver: d}).byName(ctx, name, "scope", scope)
}

var selectorLike = regexp.MustCompile(`^([a-z][a-z\d]*)?[.#[][a-zA-Z_-]|^(a|p|li|tr|td|th|h[1-6]|div|span|img)$|^[a-z]+ (>|a$|li$|tr$|td$)`)

// All gives every element that fits a target at once, in the page's order.
func (d *Driver) All(ctx context.Context, name, scope string) (_ []tab.Match, err error) {
	wanted := lookupOf(name, "")
	if _, isRef := namedRef(name); isRef {
		wanted.Text, scope = "css::scope", name
	}
	wanted.All = true
	if err := d.Ready(ctx); err != nil {
		return nil, err
	}
	if wanted.within, err = d.Locate(ctx, scope, ""); err != nil {
		return nil, err
	}
	matches, err := d.match(ctx, wanted)
	// None would read as a fact about the page.
	if err == nil && len(matches) == 0 && !strings.HasPrefix(name, "css:") && selectorLike.MatchString(name) {
		err = wire.Errorf(wire.CodeBadRequest, `Nothing is called %.200q. For a selector, write "css:%.200s"; for a name, "text:%.200[2]s".`, name, name)
	}
	return matches, err
}

// Look gives the start of the page as it is, or nothing if it cannot be read now.
func (d *Driver) Look(ctx context.Context) (lines []string) {
	state := d.Tab.State()
	if !d.Guard.CanRead(d.Addresses(ctx)...) || d.Unusable(state) != nil || d.Notes.Stuck || state.Load.Pending || state.Load.ErrorPage || isEmpty(state) {
		return nil
	}
	return d.preview(ctx, refs.Element{}).Titled("The page shows:")
}
