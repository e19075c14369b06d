package tools

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/catalog"
	"pillion/bridge/internal/guard"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

// maxTabs bounds one session's tabs.
const maxTabs = 50

// call is one tool call under way.
type call struct {
	*Runner
	session *hub.Session
	guard   *guard.Call
	out     *reply.Reply
	compact bool

	ctx  context.Context
	tool catalog.Tool
	args catalog.Args
	// used is the tab that the call worked in, if any.
	used *browser.Tab
	// paged is set once the reply may hold a page's words; borrowed are the tabs that the person lent for this call.
	paged    bool
	borrowed []*browser.Tab
	// failure words the error of a batch's current step.
	failure func(error) string
}

// memory is what tools keep for a session.
type memory struct {
	sync.Mutex
	lastTab    int
	shots      []screenshot
	recordings map[*browser.Tab]*recording
	// opening lets two calls that both need a first tab share one.
	opening sync.Mutex
}

type memoryKey struct{}

func (c *call) memory() *memory {
	kept, ok := c.session.Values.Load(memoryKey{})
	if !ok {
		kept, _ = c.session.Values.LoadOrStore(memoryKey{}, &memory{recordings: map[*browser.Tab]*recording{}})
	}
	return kept.(*memory)
}

// said marks an error whose words are in the reply already.
type said struct{ error }

func (s said) Unwrap() error { return s.error }

func isSaid(err error) bool { return errors.As(err, new(said)) }

func (c *call) sayFailure(err error) {
	line := err.Error()
	if c.failure != nil {
		line, c.failure = c.failure(err), nil
	}
	c.out.Line(line)
}

func (c *call) browser() (*browser.Browser, error) {
	return c.session.Browser(c.ctx, c.args.Text("browser"))
}

func (c *call) input(b *browser.Browser) wire.InputMode { return c.session.Input(b.Profile().ID) }

// namedTab is the tab in the arguments, or 0.
func (c *call) namedTab() int { return cmp.Or(c.args.Int("tabId", 0), c.args.Int("tab", 0)) }

// tab returns the tab that the call names, or else the one last used.
func (c *call) tab() (*browser.Tab, error) {
	b, err := c.browser()
	if err != nil {
		return nil, err
	}
	if c.args.Has("tabId") || c.args.Has("tab") {
		return c.tabOrBorrowed(b, c.namedTab())
	}
	if tab := c.lastTab(b); tab != nil {
		return tab, nil
	}
	return nil, wire.Errorf(wire.CodeNoTab, "This session has no tab. Open a page first.")
}

// lastTab is the tab last used, or if that has closed, the newest.
// A tab that the person shared is used only once it has been named.
func (c *call) lastTab(b *browser.Browser) *browser.Tab {
	m := c.memory()
	m.Lock()
	last := m.lastTab
	m.Unlock()
	if tab, err := c.session.Tab(b, last); err == nil {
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

// tabOrNew returns the named tab, or the one that pick chooses, or a new one.
func (c *call) tabOrNew(pick func(*browser.Browser) *browser.Tab) (*browser.Tab, error) {
	if c.args.Has("tabId") || c.args.Has("tab") {
		return c.tab()
	}
	b, err := c.browser()
	if err != nil {
		return nil, err
	}
	c.memory().opening.Lock()
	defer c.memory().opening.Unlock()
	if tab := pick(b); tab != nil {
		return tab, nil
	}
	return c.newTab(b)
}

func (c *call) firstTab(b *browser.Browser) *browser.Tab {
	if own := c.ownTabs(b); len(own) > 0 {
		return own[0]
	}
	return nil
}

func (c *call) newTab(b *browser.Browser) (*browser.Tab, error) {
	if len(c.session.Tabs(b)) >= maxTabs {
		return nil, wire.Errorf(wire.CodeTooLarge, "This session has %d tabs, which is the limit. Close some first.", maxTabs)
	}
	tab, err := b.CreateTab(c.ctx, wire.TabSpec{Session: c.session.ID, Label: c.session.Label(), Arm: c.input(b) != wire.InputQuiet})
	if err == nil {
		c.use(tab)
	}
	return tab, err
}

func (c *call) use(tab *browser.Tab) {
	c.used, c.paged = tab, true
	m := c.memory()
	m.Lock()
	defer m.Unlock()
	m.lastTab = tab.ID
}

// drive does work in the call's tab.
func (c *call) drive(work func(*action.Driver) error) error {
	tab, err := c.tab()
	if err != nil {
		return err
	}
	return c.driveIn(tab, work)
}

// driveIn takes a tab's turn, does the work, and then says what changed, whether or not the work succeeded.
func (c *call) driveIn(tab *browser.Tab, work func(*action.Driver) error) error {
	c.use(tab)
	// The call that waits for the person holds the turn, so this cannot wait for it.
	if err := c.checkHandOver(tab); err != nil {
		return err
	}
	d, err := action.Open(c.ctx, tab, c.input(tab.Browser), c.guard)
	if err != nil {
		return err
	}
	defer d.Close()
	// The tab may have changed hands while this call waited.
	if _, err := c.session.Tab(tab.Browser, tab.ID); err != nil {
		return err
	}
	if err := c.checkHandOver(tab); err != nil {
		return err
	}
	d.Final, d.Trusted = true, c.args.Flag("trusted")
	if err = work(d); err != nil && !isSaid(err) {
		c.sayFailure(err)
		err = said{err}
	}
	if code := wire.CodeOf(err); code != wire.CodeLinkLost && code != wire.CodePaused && code != wire.CodeStandby {
		for _, line := range d.Report(c.ctx, err != nil) {
			c.out.Line(line)
		}
	}
	return err
}

// sayContext ends a reply about a page.
func (c *call) sayContext() {
	if c.used == nil || c.compact || isCompactTool(c.tool.Name) {
		return
	}
	c.out.Break()
	c.out.Say("Tab Context:\n- Executed on tabId: %d\n- Available tabs:", c.used.ID)
	tabs := c.session.Tabs(c.used.Browser)
	for i, tab := range tabs {
		if i >= 8 && tab != c.used {
			continue
		}
		state := c.shown(tab)
		c.out.Say("  • tabId %d: %s (%s)", tab.ID, reply.Quote(reply.Cut(state.Title, 60)), reply.Quote(reply.Cut(reply.URL(state.URL), 120)))
	}
	if len(tabs) > 8 {
		c.out.Say("  … %d in all; tabs_context_mcp lists them", len(tabs))
	}
}

func isCompactTool(name string) bool {
	return name != "act" && slices.ContainsFunc(catalog.Set("compact"), func(tool catalog.Tool) bool { return tool.Name == name })
}

func invalid(format string, args ...any) error {
	return wire.Errorf(wire.CodeBadRequest, format, args...)
}
