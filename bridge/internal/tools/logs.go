package tools

import (
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/browser"
)

// logArgs are those that both logs take.
type logArgs struct {
	Limit    int  `arg:"limit" range:"1,1e9" default:"100" unless:"requestId,path" help:"The newest so many; 100 by default."`
	Clear    bool `arg:"clear" help:"Forget them after reading."`
	Previous bool `arg:"previous" help:"Also the tab's last three pages."`
}

// wanted leaves out the earlier pages, unless they were asked for.
func (a logArgs) wanted(pages []browser.Page) []browser.Page {
	if a.Previous {
		return pages
	}
	return pages[len(pages)-1:]
}

// logListing is the lines of a log that match, each with its page.
type logListing struct {
	what  string
	lines []logLine
	// kept counts the entries, matching or not, and dropped those for which the tab had no room.
	kept, dropped int
}

type logLine struct {
	text string
	page *browser.Page
}

// sayLog writes the newest lines that fit, and says what was left out and why.
func (c *call) sayLog(log logListing, args logArgs, pages []browser.Page) {
	const headings = 600
	lines := log.lines
	first, room := len(lines), c.out.Room()-headings*(len(pages)-1)
	for ; first > 0 && len(lines)-first < args.Limit && (room > len(lines[first-1].text) || first == len(lines)); first-- {
		room -= len(lines[first-1].text) + 1
	}
	switch {
	case log.kept == 0:
		c.out.Say("No %s.", log.what)
	case len(lines) == 0:
		c.out.Say("None of the %d %s match.", log.kept, log.what)
	case first > 0:
		c.out.Say("The newest %d of %d %s; earlier ones were cut. Raise limit, or narrow the search.", len(lines)-first, len(lines), log.what)
	}
	for i, line := range lines[first:] {
		switch isNewPage := i == 0 || line.page != lines[first+i-1].page; {
		case !isNewPage || !args.Previous:
		case line.page.Left:
			c.out.Say("On an earlier page, %s:", reply.URL(line.page.URL))
		default:
			c.out.Say("On this page:")
		}
		c.out.Line(line.text)
		c.guard.NoteText([]string{line.page.URL}, line.text)
	}
	c.sayLogLimits(log.what, log.dropped, pages)
}

func (c *call) sayLogLimits(what string, dropped int, pages []browser.Page) {
	if dropped > 0 {
		c.out.Say("%d older %s were dropped: a tab keeps its newest %d and its errors, and fewer of an earlier page.", dropped, what, browser.MaxLogEntries)
	}
	if pages[len(pages)-1].Gap {
		c.out.Say("There is a gap: Pillion was not recording for part of this page's life. Reload the page for a whole log.")
	}
}
