package outcome

import (
	"strings"

	"pillion/bridge/wire"
)

// Trace is what the history and a replay need to know of a step.
type Trace struct {
	// Before are the addresses of the page that it was taken in.
	Before []string
	// BlockedBefore, like BlockedAfter, is set for a page that the session may not read. Only its site may be kept.
	BlockedBefore bool
	// Wanted is the name that it was given for its target. AtFocus means that it was given none.
	Wanted  string
	AtFocus bool
	// Target and End are nil where the page did not describe them.
	Target, End *wire.TargetInfo
	Aftermath
}

// LedToBlockedPage is also true where the request was stopped, so that the tab shows only an error.
func (t Trace) LedToBlockedPage() bool { return t.BlockedAfter && (t.Moved || !t.BlockedBefore) }

// Aftermath is what has happened since a step began.
type Aftermath struct {
	// After are the page's addresses now. Moved means that it is another page, or the same one loaded again.
	// Where a field was written in, only a load counts: apps change their address as they save.
	After               []string
	Moved, BlockedAfter bool
	ExpectedText        wire.ExpectedText
	// Unresponsive means that the page did not tell its text in time.
	Unresponsive bool
	// Invalid means that a form was not submitted.
	Reacted, Invalid, Dialog, NewTab, Download bool
	// Posted means that a request was sent to change something on the site.
	// Unanswered is set while that is still on its way.
	Posted, Unanswered bool
	// MayHaveSaved means that the site did not turn all such requests down.
	MayHaveSaved bool
	// SeesRequests is set if the debugger is there to tell of them.
	SeesRequests bool
	// Fault is why that request failed, or the page did not load, such as "HTTP 500".
	Fault string
}

// PathOf splits off an address's path, with a fragment that an app uses as one, and its query.
func PathOf(address string) (path, query string) {
	_, rest, _ := strings.Cut(address, "://")
	rest, fragment, _ := strings.Cut(rest[strings.IndexAny(rest+"/", "/?#"):], "#")
	path, query, _ = strings.Cut(rest, "?")
	if strings.HasPrefix(fragment, "/") || strings.HasPrefix(fragment, "!") {
		route, more, _ := strings.Cut(fragment, "?")
		path, query = path+"#"+route, strings.Trim(query+"&"+more, "&")
	}
	return path, query
}
