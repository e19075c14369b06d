package tools

import (
	"fmt"
	"regexp"
	"slices"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/devtools"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

var _ = define(Spec{
	Name: "read_console_messages", Title: "Read the console", In: standard, Effects: policy.Read, Looks: "Read the console of",
	Description: "Read the page's console messages and uncaught exceptions, with stacks as lines of your source files.",
}, readConsole)

type consoleArgs struct {
	namedTab
	Pattern    string `arg:"pattern" help:"A regular expression to match, in any letter case."`
	OnlyErrors bool   `arg:"onlyErrors"`
	logArgs
}

func isError(line wire.ConsoleLine) bool { return line.Level == "error" || line.Level == "exception" }

func readConsole(c *call, args consoleArgs) error {
	pattern, err := regexp.Compile("(?i)" + args.Pattern)
	if err != nil {
		return invalid("pattern is not a regular expression that Pillion reads (%v). Escape special characters, and use no lookaround.", err)
	}
	return c.drive(func(d *action.Driver) error {
		logs, err := d.Logs(c.ctx)
		if err != nil {
			return err
		}
		all := logs.Pages
		if args.Clear {
			d.Tab.Forget(args.wanted(all), func(now *browser.Page, read browser.Page) { now.Console.Forget(read.Console) })
		}
		pages, known, tracer := args.wanted(all), logs.Secrets, devtools.NewTracer(d.View)
		log, withheld := logListing{what: "console messages"}, 0
		// The present page has the first claim on the time for source maps.
		for i, page := range slices.Backward(pages) {
			entries := page.Console.Entries
			withheld += page.Withheld
			log.kept, log.dropped = log.kept+len(entries), log.dropped+page.Console.Dropped
			entries = slices.DeleteFunc(entries, func(entry wire.ConsoleLine) bool { return args.OnlyErrors && !isError(entry) })
			found := tracer.Trace(c.ctx, page, stacksIn(entries)...)
			var lines []logLine
			for _, entry := range entries {
				if text := known.Body(found.Rewrite(entry.Text)); pattern.MatchString(text) {
					lines = append(lines, logLine{fmt.Sprintf("[%s] %s%s", entry.Level, reply.Quote(text), outcome.At(known.Anywhere(found.Rewrite(entry.Source)))), &pages[i]})
				}
			}
			log.lines = append(lines, log.lines...)
		}
		c.sayLog(log, args.logArgs, pages)
		c.out.List(tracer.Notes)
		if withheld > 0 {
			c.out.Say("The person's site rules withheld %d, from blocked sites or frames of unknown origin.", withheld)
		}
		if before := len(all) - 2; !args.Previous && before >= 0 && slices.ContainsFunc(all[before].Console.Entries, isError) {
			c.out.Say("The page before this one logged errors. Repeat with previous: true for those.")
		}
		return nil
	})
}

// stacksIn puts errors first and then the newest, since only so many places are looked up.
func stacksIn(lines []wire.ConsoleLine) []string {
	var errors, others []string
	for _, line := range slices.Backward(lines) {
		if isError(line) {
			errors = append(errors, line.Source, line.Text)
		} else {
			others = append(others, line.Source, line.Text)
		}
	}
	return append(errors, others...)
}
