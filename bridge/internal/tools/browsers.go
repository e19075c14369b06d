package tools

import (
	"encoding/json"
	"fmt"

	"pillion/bridge/internal/browser"
	"pillion/bridge/wire"
)

func init() {
	handlers["list_connected_browsers"] = listBrowsers
	handlers["select_browser"] = func(c *call) error { return c.selectBrowser(c.args.Text("deviceId")) }
	handlers["switch_browser"] = func(c *call) error {
		choice, err := c.session.AskForBrowser(c.ctx)
		if err != nil {
			return err
		}
		return c.selectBrowser(choice)
	}
	handlers["browsers"] = describeBrowsers
}

// inUse says whether the session's next call would go to a profile.
func (c *call) inUse(profile wire.Browser) bool { return c.session.Destination() == profile.ID }

func listBrowsers(c *call) error {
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

func (c *call) selectBrowser(choice string) error {
	if choice == "" {
		return invalid("Give a browser's id or name. list_connected_browsers shows them.")
	}
	b, err := c.session.Browser(c.ctx, choice)
	if err != nil {
		return err
	}
	profile := c.hub.Settings.Get().Profile(b.Profile().ID)
	c.out.Say("This session now uses %q (deviceId %s).", profile.Name, profile.ID)
	return nil
}

func describeBrowsers(c *call) error {
	profiles := c.hub.State().Browsers
	if c.args.Flag("reload") || c.args.Has("browser") || len(profiles) == 0 {
		b, err := c.browser()
		if err != nil {
			return err
		}
		if c.args.Flag("reload") {
			if err := c.session.Reload(c.ctx, b); err != nil {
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

func (c *call) describeUse(b *browser.Browser) string {
	return fmt.Sprintf("; in use: %d calls, %d tabs, %d focus changes, %d debugger attaches", c.session.View().Calls, len(c.session.Tabs(b)),
		b.Disturbances(c.session.ID, wire.InterruptionFocus), b.Disturbances(c.session.ID, wire.InterruptionAttach))
}
