package tools

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const maxBody = 20_000

func init() {
	handlers["read_console_messages"] = readConsole
	handlers["read_network_requests"] = readNetwork
}

func readConsole(c *call) error {
	pattern, err := regexp.Compile("(?i)" + c.args.Text("pattern"))
	if err != nil {
		return invalid("pattern is not a regular expression that Pillion reads (%v). Escape special characters, and use no lookaround.", err)
	}
	return c.drive(func(d *action.Driver) error {
		if err := d.Listen(c.ctx); err != nil {
			return err
		}
		log := d.Tab.Console(c.args.Flag("clear"))
		logged := len(log.Entries)
		log.Entries = slices.DeleteFunc(log.Entries, func(entry wire.ConsoleLine) bool {
			return !c.guard.Hears(entry.Source) || !c.guard.HearsFrom(entry.Origins)
		})
		var lines []string
		for _, entry := range log.Entries {
			entry.Text = c.secrets().Body(entry.Text)
			isError := entry.Level == "error" || entry.Level == "exception"
			if (isError || !c.args.Flag("onlyErrors")) && pattern.MatchString(entry.Text) {
				line := fmt.Sprintf("[%s] %s", entry.Level, reply.Quote(entry.Text))
				if entry.Source != "" {
					line += " at " + reply.URL(entry.Source)
				}
				lines = append(lines, line)
			}
		}
		c.sayLog("console messages", lines, len(log.Entries), log.Dropped, log.Gap)
		if withheld := logged - len(log.Entries); withheld > 0 {
			c.out.Say("The person's site rules withheld %d, from closed sites or frames of unknown origin.", withheld)
		}
		return nil
	})
}

func readNetwork(c *call) error {
	return c.drive(func(d *action.Driver) error {
		if err := d.Listen(c.ctx); err != nil {
			return err
		}
		log := d.Tab.Network(c.args.Flag("clear"))
		log.Entries = c.openRequests(log.Entries)
		if id := strings.TrimSpace(c.args.Text("requestId")); id != "" {
			at := slices.IndexFunc(log.Entries, func(request browser.Request) bool { return strconv.Itoa(request.Number) == id })
			if at < 0 {
				return invalid("There is no request %.40q in this page's log. List the requests to see their ids.", id)
			}
			return c.sayRequest(d, log.Entries[at])
		}
		var lines []string
		for _, request := range log.Entries {
			if strings.Contains(strings.ToLower(request.URL), strings.ToLower(c.args.Text("urlPattern"))) {
				lines = append(lines, requestLine(request))
			}
		}
		c.sayLog("requests", lines, len(log.Entries), log.Dropped, log.Gap)
		return nil
	})
}

func requestLine(request browser.Request) string {
	return fmt.Sprintf("%s %s %s (%s, requestId %d)", reply.URL(request.Method), reply.URL(request.URL), action.Outcome(request.Exchange), request.Type, request.Number)
}

// sayLog writes the newest lines that fit, and says what was left out and why.
func (c *call) sayLog(what string, lines []string, kept, dropped int, gap bool) {
	first, room := len(lines), c.out.Room()
	for limit := c.args.Int("limit", 100); first > 0 && len(lines)-first < limit && room > len(lines[first-1]); first-- {
		room -= len(lines[first-1]) + 1
	}
	switch {
	case kept == 0:
		c.out.Say("No %s.", what)
	case len(lines) == 0:
		c.out.Say("None of the %d %s match.", kept, what)
	case first > 0:
		c.out.Say("The newest %d of %d %s; earlier ones were cut. Raise limit, or narrow the search.", len(lines)-first, len(lines), what)
	}
	for _, line := range lines[first:] {
		c.out.Line(line)
	}
	if dropped > 0 {
		c.out.Say("%d older %s were dropped: a tab keeps its newest %d.", dropped, what, browser.MaxLogEntries)
	}
	if gap {
		c.out.Say("There is a gap: Pillion was not recording for part of this page's life. Reload the page for a whole log.")
	}
}

func (c *call) sayRequest(d *action.Driver, request browser.Request) error {
	c.out.Line(requestLine(request))
	if request.ID == "" {
		return nil // Its site is closed.
	}
	c.sayHeaders("Request headers:", request.RequestHeaders)
	if request.RequestBody != "" {
		c.out.Say("Request body:")
		c.out.Block(c.secrets().Body(request.RequestBody))
	}
	c.sayHeaders("Response headers:", request.ResponseHeaders)
	body, isText, err := d.ResponseBody(c.ctx, request)
	if err != nil {
		return err
	}
	if !isText {
		c.out.Say("Response body: %s.", body)
		return nil
	}
	c.out.Say("Response body:")
	shown := reply.Cut(body, min(maxBody, c.out.Room()))
	c.out.Block(c.secrets().Body(shown))
	if shown != body {
		c.out.Say("The body was cut; it has %d bytes.", len(body))
	}
	return nil
}

func (c *call) sayHeaders(title string, headers map[string]string) {
	if len(headers) > 0 {
		c.out.Line(title)
	}
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		c.out.Say("  %s: %s", reply.URL(name), reply.Quote(c.secrets().Header(name, headers[name])))
	}
}
