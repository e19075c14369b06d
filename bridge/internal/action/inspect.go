package action

import (
	"cmp"
	"context"
	"strings"
	"time"

	"pillion/bridge/internal/devtools/findings"
	"pillion/bridge/internal/devtools/sources"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	auditLimit = 30 * time.Second
	// maxAudited counts the page too.
	maxAudited = 10
)

// labeller numbers a document's nodes only as they are shown.
func (d *Driver) labeller(doc *refs.Document) func(wire.Node) string {
	return func(node wire.Node) string { return d.Label(refs.Element{Node: node, Doc: doc}) }
}

// Styles tells how an element is laid out, and which rules reach it.
func (d *Driver) Styles(ctx context.Context, element refs.Element) (found findings.Styles, err error) {
	if found.Box, err = askAbout(ctx, d, element, sending{limit: answerLimit}, wire.PageBox); err != nil {
		return found, err
	}
	styles, _, err := callWorker(ctx, d, sending{limit: answerLimit, work: "The list of rules"}, wire.ReadStyles, d.tabElement(element))
	if err != nil {
		return found, needsDebugger(d.aboutElement(element, err), "Reading style rules")
	}
	tracer := d.Tracer()
	ctx, cancel := context.WithDeadline(ctx, tracer.deadline)
	defer cancel()
	for _, rule := range styles.Rules {
		found.Rules = append(found.Rules, findings.Rule{StyleRule: rule})
	}
	for i, sheet := range styles.Sheets {
		tracer.placeRules(ctx, sheet, i+1, found.Rules)
	}
	found.Label = d.labeller(element.Doc)(found.Box.Node)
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
			_, address := t.d.guard.Redact("", file.URL)
			rules[i].Where = sources.At(address, file.Positions[rule.Place])
		}
	}
}

// Audit checks the accessibility of an element, or with a zero one, of the page. Its frames are checked too.
func (d *Driver) Audit(ctx context.Context, root refs.Element) (found findings.Accessibility, _ error) {
	root, err := d.orPage(ctx, root)
	if err != nil {
		return found, err
	}
	var check func(part refs.Element) error
	check = func(part refs.Element) error {
		if err := d.checkFrame(ctx, part.Doc, false); err != nil {
			return err
		}
		if _, err := request(ctx, d, answerLimit, wire.LoadAxe, d.tabElement(part)); err != nil {
			return d.aboutElement(part, err)
		}
		audit, err := askAbout(ctx, d, part, sending{limit: auditLimit, work: "The check"}, wire.PageAudit)
		if err != nil {
			return err
		}
		found.Documents = append(found.Documents, findings.Audited{Audit: audit, Label: d.labeller(part.Doc)})
		found.Frames += len(audit.Frames)
		return d.inFrames(ctx, part.Doc, audit.Frames, func(child *refs.Document) error {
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
func (d *Driver) Performance(ctx context.Context) (found findings.Performance, _ error) {
	if err := d.ready(ctx); err != nil {
		return found, err
	}
	vitals, doc, err := look(ctx, d, wire.PageVitals, wire.None{})
	if err != nil {
		return found, err
	}
	for _, moments := range [][]wire.Moment{vitals.Resources, vitals.Tasks} {
		for i := range moments {
			if !d.guard.CanReadLog(moments[i].URL) {
				_, moments[i].URL = d.guard.Redact("", moments[i].URL)
			}
		}
	}
	if vitals.LCP != nil && !d.guard.CanReadLog(vitals.LCP.URL) {
		vitals.LCP.URL = ""
	}
	for _, request := range d.Tab.RequestsSince(0) {
		isStream := request.Type == "WebSocket" || request.Type == "EventSource"
		if waited := time.Since(request.Heard); request.Status == 0 && !request.Done && !isStream && d.guard.CanRead(request.URL, request.Document) {
			found.Unanswered = append(found.Unanswered, wire.Moment{URL: request.URL, Took: float64(waited.Milliseconds())})
		}
	}
	found.Vitals, found.Label = vitals, d.labeller(doc)
	return found, nil
}

// Storage tells what the site of an element's document keeps in the browser, or with a zero element, the page's.
func (d *Driver) Storage(ctx context.Context, in refs.Element) (found findings.Storage, err error) {
	if in, err = d.orPage(ctx, in); err != nil {
		return found, err
	}
	if found.Stored, _, err = ask(ctx, d, in.Doc, wire.PageStorage, wire.None{}); err != nil {
		return found, d.aboutElement(in, err)
	}
	if webOrigin(found.Origin) == "" {
		return found, nil
	}
	jar, err := request(ctx, d, answerLimit, wire.ReadCookies, wire.TabURL{Tab: d.Tab.ID, URL: cookieAddress(d.Tab.State().URL, in.Doc, found.Origin)})
	d.Tab.Credentials.AddCredentials(jar.Values...)
	found.Cookies = jar.Cookies
	return found, needsDebugger(err, "Reading cookies")
}

// cookieAddress is the document's own, unless that names no site.
func cookieAddress(top string, doc *refs.Document, origin string) string {
	if address := cmp.Or(doc.URL, top); strings.HasPrefix(address, origin+"/") {
		return address
	}
	return origin
}
