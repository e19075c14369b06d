package tools

import (
	"slices"

	"pillion/bridge/internal/calllog"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// where is the tab that a tool works in, as far as its arguments tell. Arguments give one with a method of this name.
type where struct {
	kind queue.Kind
	// tab is for the kind Named, and browser for a call that names one.
	tab     int
	browser string
	// first prefers the session's first tab to the one last used, and own neither picks nor borrows a tab of the person's.
	first, own bool
	// opens has a tab opened if there is none. loads means that the call begins by loading an address.
	opens, loads bool
	// awaitsPerson is set by a call that begins with a hand-over.
	awaitsPerson bool
}

func inTab(id *int) where {
	if id == nil {
		return where{kind: queue.Default}
	}
	return where{kind: queue.Named, tab: *id}
}

func inTabOrNew(id *int) where {
	if id == nil {
		return where{kind: queue.New}
	}
	return inTab(id)
}

// namedTab is the argument of most standard tools.
type namedTab struct {
	TabID int `arg:"tabId,required"`
}

func (a namedTab) where() where { return inTab(&a.TabID) }

// anyTab holds the arguments of most compact tools.
type anyTab struct {
	Tab     *int   `arg:"tab" help:"Default: the only one."`
	Browser string `arg:"browser" help:"Its name."`
}

func (a anyTab) where() where {
	at := inTab(a.Tab)
	at.browser = a.Browser
	return at
}

func (i invocation) where() where {
	if args, inTab := i.args.(interface{ where() where }); inTab {
		return args.where()
	}
	return where{}
}

// places has an entry for each tool that an invocation will run.
func (i invocation) places() (places []queue.Place) {
	parts := []invocation{i}
	if batch, isBatch := i.args.(batchArgs); isBatch {
		parts = batch.invocations()
	}
	for _, part := range parts {
		places = append(places, queue.Place{Kind: part.where().kind, Tab: part.where().tab})
	}
	return places
}

// browser waits for the call's turn to choose, and returns the browser that it works in.
func (c *call) browser() (*browser.Browser, error) {
	if err := c.await(func() error { return c.ticket.AwaitChoice(c.ctx, c.where.kind) }); err != nil {
		return nil, err
	}
	if c.where.kind == queue.Named && c.where.browser == "" {
		return c.session.BrowserOf(c.ctx, c.where.tab)
	}
	return c.session.Browser(c.ctx, c.where.browser)
}

func (c *call) await(wait func() error) error {
	defer calllog.Stage(c.ctx, "queue")()
	return wait()
}

// takeTab returns the call's tab, once the calls that came before it have finished there.
func (c *call) takeTab() (*browser.Tab, error) {
	b, err := c.browser()
	if err != nil {
		return nil, err
	}
	tab, err := c.chooseTab(b)
	if err != nil {
		return nil, err
	}
	c.use(tab)
	// A call that waits for the person holds the tab, so this one must not wait behind it.
	if err := c.checkHandOver(tab); err != nil {
		return nil, err
	}
	return tab, c.awaitTab(tab.ID)
}

func (c *call) awaitTab(id int) error {
	return c.await(func() error { return c.ticket.AwaitTab(c.ctx, id) })
}

func (c *call) chooseTab(b *browser.Browser) (*browser.Tab, error) {
	switch c.where.kind {
	case queue.Named:
		return c.tabOrBorrowed(b, c.where.tab)
	case queue.New:
		return c.openTab(b)
	}
	if c.request.Shared {
		return c.sharedDefault(b)
	}
	tab := c.lastTab(b)
	if own := c.ownTabs(b); c.where.first && len(own) > 0 {
		tab = own[0]
	}
	switch {
	case tab != nil && (!c.where.own || !tab.State().Shared):
		return tab, nil
	case c.where.opens:
		return c.openTab(b)
	}
	return nil, errNoTab
}

var errNoTab = wire.Errorf(wire.CodeNoTab, "This session has no tab. Open a page first.")

// lastTab is the tab last used, or if that has closed, the newest.
// A tab that the person shared is used only once it has been named.
func (c *call) lastTab(b *browser.Browser) *browser.Tab {
	if tab, err := c.session.Tab(b, c.session.Session.Queue.LastTab(b.Profile().ID)); err == nil {
		return tab
	}
	if own := c.ownTabs(b); len(own) > 0 {
		return own[len(own)-1]
	}
	return nil
}

func (c *call) ownTabs(b *browser.Browser) []*browser.Tab {
	return slices.DeleteFunc(c.session.Tabs(b), func(tab *browser.Tab) bool { return tab.State().Shared })
}

func (c *call) openTab(b *browser.Browser) (*browser.Tab, error) {
	tab, err := c.session.OpenTab(c.ctx, b)
	c.managed = c.managed || wire.CodeOf(err) != wire.CodeTooLarge
	return tab, err
}

func (c *call) use(tab *browser.Tab) {
	c.used, c.paged = tab, true
	c.noteInUse(tab)
	c.ticket.Use(c.index, tab.Browser.Profile().ID, tab.ID)
}
