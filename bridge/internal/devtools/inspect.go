// Package devtools answers a web developer's questions about a tab: styles, accessibility, speed, storage and sources.
package devtools

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"strings"
	"time"

	"pillion/bridge/internal/devtools/findings"
	"pillion/bridge/internal/devtools/sources"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	auditLimit = 30 * time.Second
	// maxAudited counts the page too.
	maxAudited = 10
)

// labeller numbers a document's nodes only as they are shown.
func labeller(v *tab.View, doc *refs.Document) func(wire.Node) string {
	return func(node wire.Node) string { return v.Label(refs.Element{Node: node, Doc: doc}) }
}

// Styles tells how an element is laid out, and which rules reach it.
func Styles(ctx context.Context, v *tab.View, element refs.Element) (found findings.Styles, err error) {
	if found.Box, err = tab.CallElement(ctx, v, element, tab.Options{Timeout: tab.AnswerTimeout}, wire.PageBox); err != nil {
		return found, err
	}
	styles, _, err := tab.SendToWorker(ctx, v, tab.Options{Timeout: tab.AnswerTimeout, Work: "The list of rules"}, wire.ReadStyles, v.TabElement(element))
	if err != nil {
		return found, tab.NeedsDebugger(v.AboutElement(element, err), "Reading style rules")
	}
	tracer := NewTracer(v)
	ctx, cancel := context.WithDeadline(ctx, tracer.deadline)
	defer cancel()
	for _, rule := range styles.Rules {
		found.Rules = append(found.Rules, findings.Rule{StyleRule: rule})
	}
	for i, sheet := range styles.Sheets {
		tracer.placeRules(ctx, sheet, i+1, found.Rules)
	}
	found.Label = labeller(v, element.Doc)(found.Box.Node)
	return found, nil
}

// placeRules says where the rules of the sheet with this number are written.
func (t *Tracer) placeRules(ctx context.Context, sheet wire.StyleSheet, number int, rules []findings.Rule) {
	file := sheet.File
	traced := t.names(ctx, file, sheet.Tracing)
	var selectors sources.Selectors
	if traced.twin != "" {
		selectors = t.project.Selectors(traced.twin)
	}
	for i, rule := range rules {
		if rule.Sheet != number || rule.Place >= len(traced.names) {
			continue
		}
		rules[i].Where, rules[i].Likely = traced.names[rule.Place], selectors.Only(rule.Selector)
		if rules[i].Where == "" && file.URL != "" {
			_, address := t.v.Guard.Redact("", file.URL)
			rules[i].Where = sources.At(address, file.Positions[rule.Place])
		}
	}
}

// Audit checks the accessibility of an element, or with a zero one, of the page. Its frames are checked too.
func Audit(ctx context.Context, v *tab.View, root refs.Element) (found findings.Accessibility, _ error) {
	root, err := v.OrPage(ctx, root)
	if err != nil {
		return found, err
	}
	var check func(part refs.Element) error
	check = func(part refs.Element) error {
		if err := v.CheckFrame(ctx, part.Doc, false); err != nil {
			return err
		}
		if _, err := tab.CallWorker(ctx, v, tab.AnswerTimeout, wire.LoadAxe, v.TabElement(part)); err != nil {
			return v.AboutElement(part, err)
		}
		audit, err := tab.CallElement(ctx, v, part, tab.Options{Timeout: auditLimit, Work: "The check"}, wire.PageAudit)
		if err != nil {
			return err
		}
		found.Documents = append(found.Documents, findings.Audited{Audit: audit, Label: labeller(v, part.Doc)})
		found.Frames += len(audit.Frames)
		return v.InFrames(ctx, part.Doc, audit.Frames, func(child *refs.Document) error {
			if len(found.Documents) >= maxAudited {
				return nil
			}
			return check(refs.Element{Doc: child})
		})
	}
	err = check(root)
	return found, err
}

// Performance tells how the page has loaded and responded.
func Performance(ctx context.Context, v *tab.View) (found findings.Performance, _ error) {
	if err := v.Ready(ctx); err != nil {
		return found, err
	}
	vitals, doc, err := tab.CallTop(ctx, v, wire.PageVitals, wire.None{})
	if err != nil {
		return found, err
	}
	for _, moments := range [][]wire.Moment{vitals.Resources, vitals.Tasks} {
		for i := range moments {
			if !v.Guard.CanReadLog(moments[i].URL) {
				_, moments[i].URL = v.Guard.Redact("", moments[i].URL)
			}
		}
	}
	if vitals.LCP != nil && !v.Guard.CanReadLog(vitals.LCP.URL) {
		vitals.LCP.URL = ""
	}
	for _, request := range v.Tab.RequestsSince(0) {
		isStream := request.Type == "WebSocket" || request.Type == "EventSource"
		if waited := time.Since(request.Heard); request.Status == 0 && !request.Done && !isStream && v.Guard.CanRead(request.URL, request.Document) {
			found.Unanswered = append(found.Unanswered, wire.Moment{URL: request.URL, Took: float64(waited.Milliseconds())})
		}
	}
	found.Vitals, found.Label = vitals, labeller(v, doc)
	return found, nil
}

// Storage tells what the site of an element's document keeps in the browser, or with a zero element, the page's.
func Storage(ctx context.Context, v *tab.View, in refs.Element) (found findings.Storage, err error) {
	if in, err = v.OrPage(ctx, in); err != nil {
		return found, err
	}
	if found.Stored, _, err = tab.CallPage(ctx, v, in.Doc, wire.PageStorage, wire.None{}); err != nil {
		return found, v.AboutElement(in, err)
	}
	if tab.WebOrigin(found.Origin) == "" {
		return found, nil
	}
	jar, err := tab.CallWorker(ctx, v, tab.AnswerTimeout, wire.ReadCookies, wire.TabURL{Tab: v.Tab.ID, URL: cookieAddress(v.Tab.State().URL, in.Doc, found.Origin)})
	v.Tab.Credentials.AddCredentials(jar.Values...)
	found.Cookies = jar.Cookies
	return found, tab.NeedsDebugger(err, "Reading cookies")
}

// cookieAddress is the document's own, unless that names no site.
func cookieAddress(top string, doc *refs.Document, origin string) string {
	if address := cmp.Or(doc.URL, top); strings.HasPrefix(address, origin+"/") {
		return address
	}
	return origin
}

// ResponseBody returns a request's response, or a note on why it cannot.
func ResponseBody(ctx context.Context, v *tab.View, request browser.Request) (body []byte, whyNot string, _ error) {
	switch {
	case request.Redirected:
		return nil, "none, since this is a redirect", nil
	case request.Type == "WebSocket" || request.Type == "EventSource":
		return nil, "none, since this is a stream of messages", nil
	}
	get := tab.ReadCommand("Network.getResponseBody", tab.Fields{"requestId": request.ID})
	get.Target = request.Target
	results, err := v.Send(ctx, get)
	if tab.IsFatal(ctx, err) {
		return nil, "", err
	}
	var response struct {
		Body          string
		Base64Encoded bool
	}
	if err != nil || json.Unmarshal(results[0], &response) != nil {
		return nil, "not available: it is unfinished, over 4 MB, or the browser no longer holds it", nil
	}
	if !response.Base64Encoded {
		return []byte(response.Body), "", nil
	}
	body, err = base64.StdEncoding.DecodeString(response.Body)
	return body, "", err
}
