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
	"pillion/bridge/internal/outcome"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const maxBody = 20_000

var _ = define(Spec{
	Name: "read_console_messages", Title: "Read the console", In: standard, Effects: policy.Read,
	Description: "Read the tab's console messages and uncaught exceptions since the page began to load. The newest 1,000 are kept.",
}, readConsole)

type consoleArgs struct {
	namedTab
	Pattern    string `arg:"pattern" help:"Keep messages that match this regular expression, in any letter case."`
	OnlyErrors bool   `arg:"onlyErrors" help:"Keep errors and exceptions only."`
	Limit      int    `arg:"limit" range:"1,1e9" default:"100" help:"Show the newest so many; 100 by default."`
	Clear      bool   `arg:"clear" help:"Forget the messages after reading them."`
}

func readConsole(c *call, args consoleArgs) error {
	pattern, err := regexp.Compile("(?i)" + args.Pattern)
	if err != nil {
		return invalid("pattern is not a regular expression that Pillion reads (%v). Escape special characters, and use no lookaround.", err)
	}
	return c.drive(func(d *action.Driver) error {
		if err := d.Listen(c.ctx); err != nil {
			return err
		}
		log := d.Tab.Console(args.Clear)
		logged := len(log.Entries)
		log.Entries = slices.DeleteFunc(log.Entries, func(entry wire.ConsoleLine) bool {
			return !c.guard.CanReadLog(entry.Source) || !c.guard.CanReadLog(entry.Origins...)
		})
		var lines []string
		for _, entry := range log.Entries {
			entry.Text = c.memory.Secrets.Body(entry.Text)
			isError := entry.Level == "error" || entry.Level == "exception"
			if (isError || !args.OnlyErrors) && pattern.MatchString(entry.Text) {
				line := fmt.Sprintf("[%s] %s", entry.Level, reply.Quote(entry.Text))
				if entry.Source != "" {
					line += " at " + reply.URL(entry.Source)
				}
				lines = append(lines, line)
			}
		}
		c.sayLog("console messages", lines, args.Limit, len(log.Entries), log.Dropped, log.Gap)
		if withheld := logged - len(log.Entries); withheld > 0 {
			c.out.Say("The person's site rules withheld %d, from closed sites or frames of unknown origin.", withheld)
		}
		return nil
	})
}

var _ = define(Spec{
	Name: "read_network_requests", Title: "Read network requests", In: standard, Effects: policy.Read,
	Description: "List the tab's requests since the page began to load, or show one with its headers and bodies. The newest 1,000 are kept.",
}, readNetwork)

type networkArgs struct {
	namedTab
	URLPattern string `arg:"urlPattern" help:"Keep requests whose URL contains this."`
	Limit      int    `arg:"limit" range:"1,1e9" default:"100" help:"Show the newest so many; 100 by default."`
	Clear      bool   `arg:"clear" help:"Forget the requests after reading them."`
	RequestID  string `arg:"requestId" help:"Show this request in full, with credentials masked."`
}

func readNetwork(c *call, args networkArgs) error {
	return c.drive(func(d *action.Driver) error {
		if err := d.Listen(c.ctx); err != nil {
			return err
		}
		log := d.Tab.Network(args.Clear)
		log.Entries = c.openRequests(log.Entries)
		if id := strings.TrimSpace(args.RequestID); id != "" {
			at := slices.IndexFunc(log.Entries, func(request browser.Request) bool { return strconv.Itoa(request.Number) == id })
			if at < 0 {
				return invalid("There is no request %.40q in this page's log. List the requests to see their ids.", id)
			}
			return c.sayRequest(d, log.Entries[at])
		}
		var lines []string
		for _, request := range log.Entries {
			if strings.Contains(strings.ToLower(request.URL), strings.ToLower(args.URLPattern)) {
				lines = append(lines, requestLine(request))
			}
		}
		c.sayLog("requests", lines, args.Limit, len(log.Entries), log.Dropped, log.Gap)
		return nil
	})
}

func requestLine(request browser.Request) string {
	return fmt.Sprintf("%s %s %s (%s, requestId %d)", reply.URL(request.Method), reply.URL(request.URL), outcome.RequestStatus(request.Exchange), request.Type, request.Number)
}

// sayLog writes the newest lines that fit, and says what was left out and why.
func (c *call) sayLog(what string, lines []string, limit, kept, dropped int, gap bool) {
	first, room := len(lines), c.out.Room()
	for ; first > 0 && len(lines)-first < limit && room > len(lines[first-1]); first-- {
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
		c.out.Block(c.out.Unit.Cut(c.memory.Secrets.Body(request.RequestBody), c.out.Room()/2))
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
	shown := c.out.Unit.Cut(reply.Cut(body, maxBody), c.out.Room())
	c.out.Block(c.memory.Secrets.Body(shown))
	if shown != body {
		c.out.Say("The body was cut; it has %d bytes.", len(body))
	}
	return nil
}

func (c *call) sayHeaders(title string, headers map[string]string) {
	if len(headers) > 0 {
		c.out.Line(title)
	}
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		lines = append(lines, fmt.Sprintf("  %s: %s", reply.URL(name), reply.Quote(c.memory.Secrets.Header(name, headers[name]))))
	}
	c.out.List(lines)
}

// openRequests drops what a closed frame sent, and all but the origin of a request to a closed site.
func (c *call) openRequests(requests []browser.Request) []browser.Request {
	requests = slices.DeleteFunc(requests, func(request browser.Request) bool {
		return request.Type != "Document" && !c.guard.CanRead(request.Document)
	})
	for i, request := range requests {
		if note, origin := c.guard.Redact("", request.URL); note != "" {
			requests[i].Exchange = wire.Exchange{URL: origin, Method: request.Method, Type: request.Type, Error: strings.Trim(note, "()")}
		}
	}
	return requests
}
