package tools

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/devtools"
	"pillion/bridge/internal/devtools/sources"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// maxBody is how many characters of a response's body, or of a socket's messages, a reply shows.
const maxBody = 20_000

// shownRequest is one request that is shown in full. All but its messages and its response's body has been masked.
type shownRequest struct {
	*call
	d       *action.Driver
	page    browser.Page
	request browser.Request
	known   *secret.Known
}

func (s shownRequest) say() error {
	request := s.request
	s.out.Line(outcome.RequestLine(request))
	switch {
	case request.ID == "" && s.file != nil:
		return wire.Errorf(wire.CodeRefused, "That request's site is blocked for this session, so nothing was saved.")
	case request.ID == "":
		return nil
	case s.file != nil:
		return s.saveBody()
	}
	s.sayOrigin()
	s.sayHeaders("Request headers:", request.RequestHeaders, cookieLines(request.Cookies))
	if request.RequestSize < 0 {
		s.out.Say("Request body: a file, or over 16 KB; not kept.")
	} else if request.RequestBody != "" {
		s.out.Say("Request body:")
		s.out.Block(s.out.Unit.Cut(request.RequestBody, s.out.Room()/2))
	}
	var set []string
	for _, cookie := range request.SetCookies {
		set = append(set, "  Set-Cookie: "+outcome.Cookie(cookie, "refused"))
	}
	s.sayHeaders("Response headers:", request.ResponseHeaders, set)
	if s.isStream() {
		s.sayMessages()
		return nil
	}
	return s.sayBody()
}

func (s shownRequest) isStream() bool {
	return s.request.Type == "WebSocket" || s.request.Type == "EventSource"
}

func (s shownRequest) sayOrigin() {
	if stack := strings.Join(s.request.Initiator, "\n"); stack != "" {
		var places []string
		for place := range strings.SplitSeq(devtools.NewTracer(s.d.View).Trace(s.ctx, s.page, stack).Rewrite(stack), "\n") {
			if !sources.IsLibrary(place) {
				places = append(places, outcome.At(s.known.Anywhere(place)))
			}
		}
		if places == nil {
			places = []string{outcome.At(s.request.Initiator[0])}
		}
		s.out.Say("Initiator: started%s", strings.Join(places, ", called"))
	}
	if t := s.request.Timing; t != nil {
		s.out.Say("Time: %s queued, %s to connect, %s waiting for the server, %s receiving", reply.Duration(t.Blocked), reply.Duration(t.DNS+t.Connect),
			reply.Duration(t.Send+t.Wait), reply.Duration(max(0, s.request.Took-t.Blocked-t.DNS-t.Connect-t.Send-t.Wait)))
	}
}

// cookieLines names the cookies that a request carried, and says why it left others behind.
func cookieLines(cookies []wire.Cookie) (lines []string) {
	var sent []string
	for _, cookie := range cookies {
		if len(cookie.Refused) == 0 {
			sent = append(sent, cookie.Name+"="+secret.Mask)
		} else {
			lines = append(lines, "  The cookie "+outcome.Cookie(cookie, "not sent"))
		}
	}
	if sent != nil {
		lines = slices.Insert(lines, 0, "  Cookie: "+reply.Quote(strings.Join(sent, "; ")))
	}
	return lines
}

func (s shownRequest) sayHeaders(title string, headers map[string]string, cookies []string) {
	lines := cookies
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		lines = append(lines, fmt.Sprintf("  %s: %s", reply.URL(name), reply.Quote(headers[name])))
	}
	if len(lines) > 0 {
		s.out.Line(title)
		s.out.List(lines)
	}
}

func (s shownRequest) messages() (lines []string) {
	for _, message := range s.page.Messages.Entries {
		if message.Request == s.request.Number {
			message.Text = s.known.Body(message.Text)
			lines = append(lines, outcome.MessageLine(message.SocketMessage, s.request.At))
		}
	}
	return lines
}

func (s shownRequest) sayMessages() {
	lines := s.messages()
	first := len(lines)
	for room := min(maxBody, s.out.Room()); first > 0 && room > len(lines[first-1]); first-- {
		room -= len(lines[first-1]) + 1
	}
	if shown := len(lines) - first; shown < s.request.MessageCount {
		s.out.Say("The newest %d of %d messages. A page keeps its newest %d, which path saves:", shown, s.request.MessageCount, browser.MaxLogEntries)
	} else {
		s.out.Say("Messages: %d", shown)
	}
	s.out.List(lines[first:])
}

func (s shownRequest) sayBody() error {
	body, whyNot, err := devtools.ResponseBody(s.ctx, s.d.View, s.request)
	if whyNot == "" && !utf8.Valid(body) {
		whyNot = fmt.Sprintf("%d bytes that are not text", len(body))
	}
	if err != nil {
		return err
	} else if whyNot != "" {
		s.out.Say("Response body: %s.", whyNot)
		return nil
	}
	// A secret that the cut would split must be masked whole.
	const slack = 5000
	start := reply.Characters.Start(string(body), maxBody+slack)
	text := s.known.Body(start)
	s.guard.NoteText([]string{s.page.URL}, text)
	shown := s.out.Unit.Cut(reply.Cut(text, maxBody), s.out.Room())
	s.out.Say("Response body:")
	s.out.Block(shown)
	if shown != text || len(start) < len(body) {
		s.out.Say("The body was cut; it has %d bytes. path saves all of it.", len(body))
	}
	return nil
}

func (s shownRequest) saveBody() error {
	if s.isStream() {
		lines := s.messages()
		return s.save([]byte(strings.Join(lines, "\n")+"\n"), fmt.Sprintf("the newest %d of %d messages", len(lines), s.request.MessageCount))
	}
	body, whyNot, err := devtools.ResponseBody(s.ctx, s.d.View, s.request)
	if err != nil {
		return err
	} else if whyNot != "" {
		return wire.Errorf(wire.CodeValue, "Nothing was saved. The body is %s.", whyNot)
	}
	if utf8.Valid(body) {
		if text := s.known.Body(string(body)); text != string(body) {
			return s.save([]byte(text), "the body, with secrets masked,")
		}
	}
	return s.save(body, "the body")
}
