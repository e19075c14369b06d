package tools

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/devtools"
	"pillion/bridge/internal/devtools/har"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab/browser"
)

var _ = define(Spec{
	Name: "read_network_requests", Title: "Read network requests", In: standard, Effects: policy.Read, Looks: "Read the requests of",
	Description: "List the page's requests with cache state and why one failed, or show one with its headers, cookies, bodies or socket messages. " +
		"path saves that one's body, or else a HAR file.",
}, readNetwork)

type networkArgs struct {
	namedTab
	URLPattern string `arg:"urlPattern" unless:"requestId" help:"Keep requests whose URL contains this."`
	RequestID  string `arg:"requestId" help:"Show this request in full."`
	logArgs
	toFile
}

func readNetwork(c *call, args networkArgs) error {
	return c.drive(func(d *action.Driver) error {
		logs, err := d.Logs(c.ctx)
		if err != nil {
			return err
		}
		all, known := logs.Pages, logs.Secrets
		switch id := strings.TrimSpace(args.RequestID); {
		case id != "":
			err = c.showRequest(d, all, id, known)
		case c.file != nil:
			err = c.saveArchive(d, args, args.wanted(all), known)
		default:
			c.listRequests(args, args.wanted(all), known)
		}
		if args.Clear && err == nil {
			d.Tab.Forget(args.wanted(all), func(now *browser.Page, read browser.Page) {
				now.Network.Forget(read.Network)
				now.Messages.Forget(read.Messages)
			})
		}
		return err
	})
}

func (a networkArgs) matches(request browser.Request) bool {
	return strings.Contains(strings.ToLower(request.URL), strings.ToLower(a.URLPattern))
}

func (c *call) listRequests(args networkArgs, pages []browser.Page, known *secret.Known) {
	log := logListing{what: "requests"}
	for i, page := range pages {
		log.kept, log.dropped = log.kept+len(page.Network.Entries), log.dropped+page.Network.Dropped
		for _, request := range page.Network.Entries {
			if args.matches(request) {
				log.lines = append(log.lines, logLine{known.Anywhere(outcome.RequestLine(request)), &pages[i]})
			}
		}
	}
	c.sayLog(log, args.logArgs, pages)
}

func (c *call) showRequest(d *action.Driver, pages []browser.Page, id string, known *secret.Known) error {
	for _, page := range pages {
		at := slices.IndexFunc(page.Network.Entries, func(request browser.Request) bool { return strconv.Itoa(request.Number) == id })
		if at >= 0 {
			return shownRequest{c, d, page, masked(page.Network.Entries[at], known), known}.say()
		}
	}
	return invalid("There is no request %.40q in this page's log. List the requests to see their ids.", id)
}

func maskHeaders(headers map[string]string, known *secret.Known) map[string]string {
	hidden := make(map[string]string, len(headers))
	for name, value := range headers {
		if hidden[name] = known.Header(name, value); strings.EqualFold(name, "Location") {
			hidden[name] = secret.URL(hidden[name])
		}
	}
	return hidden
}

func masked(request browser.Request, known *secret.Known) browser.Request {
	request.URL, request.RequestBody = known.Anywhere(secret.URL(request.URL)), known.Body(request.RequestBody)
	request.RequestHeaders, request.ResponseHeaders = maskHeaders(request.RequestHeaders, known), maskHeaders(request.ResponseHeaders, known)
	return request
}

// A HAR file holds the text of the newest archivedBodies documents and calls to an API, as far as it fits in archivedBytes.
const (
	archivedBodies = 200
	archivedBytes  = 4 << 20
)

func (c *call) saveArchive(d *action.Driver, args networkArgs, pages []browser.Page, known *secret.Known) error {
	bodies, count, dropped, asked, size := map[int]string{}, 0, 0, 0, 0
	for p, page := range slices.Backward(pages) {
		requests := slices.DeleteFunc(page.Network.Entries, func(request browser.Request) bool { return !args.matches(request) })
		for i, request := range slices.Backward(requests) {
			requests[i] = masked(request, known)
			if asked == archivedBodies || request.ID == "" || !slices.Contains([]string{"Document", "XHR", "Fetch"}, request.Type) {
				continue
			}
			asked++
			body, whyNot, err := devtools.ResponseBody(c.ctx, d.View, request)
			if err != nil {
				return err
			}
			if whyNot == "" && size+len(body) <= archivedBytes && utf8.Valid(body) {
				bodies[request.Number], size = known.Body(string(body)), size+len(body)
			}
		}
		for i, message := range page.Messages.Entries {
			page.Messages.Entries[i].Text = known.Body(message.Text)
		}
		pages[p].Network.Entries, pages[p].URL = requests, known.Anywhere(secret.URL(page.URL))
		count, dropped = count+len(requests), dropped+page.Network.Dropped
	}
	archive, err := har.Write(pages, bodies)
	if err == nil {
		err = c.save(archive, "a HAR file of "+reply.Count(count, "request")+", with secrets masked,")
	}
	if err == nil {
		c.sayLogLimits("requests", dropped, pages)
	}
	return err
}
