package tab

import (
	"context"
	"slices"
	"strings"

	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Logs are those of a tab's last few pages, the present one last, with nothing from a site that the session may not read.
type Logs struct {
	Pages []browser.Page
	// Secrets are all that is to be masked in them.
	Secrets *secret.Known
}

// Logs makes sure that the logs are being kept, and returns them. Attaching brings earlier console messages with it.
func (v *View) Logs(ctx context.Context) (Logs, error) {
	if err := v.CheckRead(ctx); err != nil {
		return Logs{}, err
	}
	// What an unusable page logged before is still worth reading.
	if v.Unusable(v.Tab.State()) == nil {
		// Any answer from the worker follows the events that it has batched.
		if _, err := CallWorker(ctx, v, AnswerTimeout, wire.AttachTab, wire.TabID{Tab: v.Tab.ID}); err != nil {
			return Logs{}, NeedsDebugger(err, "Reading the logs")
		}
	}
	pages := slices.DeleteFunc(v.Tab.Pages(), func(page browser.Page) bool { return page.Left && !v.Guard.CanRead(page.URL) })
	for i := range pages {
		v.filter(&pages[i])
	}
	return Logs{pages, v.Secrets()}, nil
}

// Secrets gathers what the session knows to be secret, and the tab's credentials.
func (v *View) Secrets() *secret.Known {
	known := new(secret.Known)
	for _, page := range v.Tab.Pages() {
		for _, request := range page.Network.Entries {
			known.LearnHeaders(request.RequestHeaders)
			known.LearnHeaders(request.ResponseHeaders)
		}
	}
	known.AddAll(&v.Tab.Credentials)
	known.AddAll(v.Guard.Secrets())
	return known
}

// filter drops what blocked sites logged and sent, and all but the origin of a request to one.
func (v *View) filter(page *browser.Page) {
	all := len(page.Console.Entries)
	page.Console.Entries = slices.DeleteFunc(page.Console.Entries, func(line wire.ConsoleLine) bool {
		return !v.Guard.CanReadLog(line.Source) || !v.Guard.CanReadLog(line.Origins...)
	})
	page.Withheld = all - len(page.Console.Entries)

	page.Network.Entries = slices.DeleteFunc(page.Network.Entries, func(request browser.Request) bool {
		return request.Type != "Document" && !v.Guard.CanRead(request.Document)
	})
	readable := map[int]bool{}
	for i, request := range page.Network.Entries {
		if note, origin := v.Guard.Redact("", request.URL); note != "" {
			blocked := wire.Exchange{URL: origin, Method: request.Method, Type: request.Type, Error: strings.Trim(note, "()")}
			request = browser.Request{Exchange: blocked, Number: request.Number, Heard: request.Heard}
		}
		request.Initiator = slices.DeleteFunc(slices.Clone(request.Initiator), func(place string) bool { return !v.Guard.CanReadLog(place) })
		page.Network.Entries[i], readable[request.Number] = request, request.ID != ""
	}
	page.Messages.Entries = slices.DeleteFunc(page.Messages.Entries, func(message browser.Message) bool { return !readable[message.Request] })
}
