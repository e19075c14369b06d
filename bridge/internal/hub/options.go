package hub

import (
	"cmp"
	"sync"

	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

const maxLists = 200

// Options are those of the lists that steps have chosen from, for a shortcut to offer. They would give a choice away,
// so they stay out of the history.
type Options struct {
	mu    sync.Mutex
	lists map[string][]string
}

func listKey(address string, field wire.Locator) string {
	site, _ := policy.SiteOf(address)
	return site.Origin() + " " + cmp.Or(field.Group, field.Name)
}

// Note keeps the options of a field on a page.
func (o *Options) Note(address string, field wire.Locator, options []string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.lists == nil || len(o.lists) == maxLists && options != nil {
		o.lists = map[string][]string{}
	}
	if options != nil {
		o.lists[listKey(address, field)] = options
	}
}

// Of gives those of a saved step's field, if they are still known.
func (o *Options) Of(step wire.SavedStep) []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	if step.Target == nil {
		return nil
	}
	return o.lists[listKey(step.Origin, *step.Target)]
}
