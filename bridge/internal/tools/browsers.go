package tools

import (
	"encoding/json"
	"fmt"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

type noArgs struct{}

var _ = define(Spec{
	Name: "list_connected_browsers", Title: "List browsers", In: standard, Effects: policy.Read, Local: true,
	Description: "List the browser profiles that Pillion knows, and which one this session uses.",
}, listBrowsers)

// inUse says whether the session's next call would go to a profile.
func (c *call) inUse(profile wire.Browser) bool { return c.session.Destination() == profile.ID }

func listBrowsers(c *call, _ noArgs) error {
	type entry struct {
		DeviceID   string            `json:"deviceId"`
		Name       string            `json:"name"`
		OSPlatform string            `json:"osPlatform"`
		IsLocal    bool              `json:"isLocal"`
		InUse      bool              `json:"inUse"`
		State      wire.BrowserState `json:"state"`
	}
	entries := []entry{}
	for _, profile := range c.hub.State().Browsers {
		next := entry{DeviceID: profile.ID, Name: profile.Name, IsLocal: true, InUse: c.inUse(profile), State: profile.State}
		if b := c.hub.Browser(profile.ID); b != nil {
			next.OSPlatform = b.Profile().Platform
		}
		entries = append(entries, next)
	}
	encoded, err := json.Marshal(entries)
	c.out.Line(string(encoded))
	return err
}

var _ = define(Spec{
	Name: "select_browser", Title: "Select a browser", In: standard, Effects: policy.Manage, Local: true,
	Description: "Use another browser profile for this session. One in standby is refused: only the person can hand the connection over.",
}, func(c *call, args selectArgs) error { return c.selectBrowser(args.DeviceID) })

type selectArgs struct {
	DeviceID string `arg:"deviceId,required" help:"The profile's id or name."`
}

// The choice decides where later calls go, so it keeps its place among them.
func (selectArgs) where() where { return where{kind: queue.Default} }

var _ = define(Spec{
	Name: "switch_browser", Title: "Ask for a browser", In: standard, Effects: policy.Manage, Limit: longLimit, Local: true,
	Description: "Ask the person to pick the browser for this session, and wait up to 2 minutes for their answer.",
}, func(c *call, _ noArgs) error {
	choice, err := c.session.AskForBrowser(c.ctx)
	if err != nil {
		return err
	}
	return c.selectBrowser(choice)
})

func (c *call) selectBrowser(choice string) error {
	if choice == "" {
		return invalid("Give a browser's id or name. list_connected_browsers shows them.")
	}
	if err := c.ticket.AwaitChoice(c.ctx, c.where.kind); err != nil {
		return err
	}
	profile, err := c.session.Select(c.ctx, choice)
	if err == nil {
		c.out.Say("This session now uses %q (deviceId %s).", profile.Name, profile.ID)
	}
	return err
}

var _ = define(Spec{
	Name: "browsers", Title: "List or select browsers", In: compact, Effects: policy.Read | policy.Manage | policy.Destroy, Local: true,
	Description: "List browsers by name, with this session's calls and interruptions.",
}, describeBrowsers)

type browsersArgs struct {
	Reload  bool   `arg:"reload" help:"Reload the extension."`
	Browser string `arg:"browser" help:"Its name."`
}

func (a browsersArgs) where() where { return where{browser: a.Browser} }

func describeBrowsers(c *call, args browsersArgs) error {
	profiles := c.hub.State().Browsers
	if args.Reload || args.Browser != "" || len(profiles) == 0 {
		b, err := c.browser()
		if err != nil {
			return err
		}
		if args.Reload {
			if err := c.reloadExtension(b); err != nil {
				return err
			}
			c.out.Say("Reloaded the extension.")
		}
		profiles = c.hub.State().Browsers
	}
	for _, profile := range profiles {
		line := fmt.Sprintf("%q: %s, %s input", profile.Name, profile.State, c.session.Input(profile.ID))
		if b := c.hub.Browser(profile.ID); b != nil && c.inUse(profile) {
			line += c.describeUse(b)
		}
		c.out.Line(line)
	}
	return nil
}

// reloadExtension counts as destroying: every session in the browser loses what Pillion had set up in its pages.
func (c *call) reloadExtension(b *browser.Browser) error {
	if err := c.guard.Check(c.ctx, guard.Need{Effect: policy.Destroy, Action: "reload Pillion's extension"}); err != nil {
		return err
	}
	return c.session.Reload(c.ctx, b)
}

func (c *call) describeUse(b *browser.Browser) string {
	return fmt.Sprintf("; in use: %d calls, %d tabs, %d focus changes, %d debugger attaches", c.session.Session.View().Calls, len(c.session.Tabs(b)),
		b.Interruptions(c.session.Session.ID, wire.InterruptionFocus), b.Interruptions(c.session.Session.ID, wire.InterruptionAttach))
}
