package fakebrowser

import (
	"context"
	"encoding/json"
	"net/url"
	"slices"

	"pillion/bridge/wire"
)

// PageText is on every page, so that a test can tell whether one was read.
const PageText = "Words of the page"

// The bridge's requests, with their parameters left encoded.
type (
	pageRequest struct {
		wire.PageRequest
		Params json.RawMessage `json:"params"`
	}
	// pageParams holds the fields of every page method.
	pageParams struct {
		wire.Gesture
		Text, Value string
		Check       bool
		History     int
	}
)

func (w *Worker) handlePages(routes wire.Routes) {
	wire.Method[pageRequest, wire.PageAnswer](wire.CallPage).Handle(routes, func(ctx context.Context, r pageRequest) (wire.PageAnswer, error) {
		return serve(ctx, w, request{r.Method, r.Tab, r.Lease}, func(t *tab) (wire.PageAnswer, error) { return w.callPage(t, r) })
	})
	wire.Method[commands, []any](wire.SendCommands).Handle(routes, func(ctx context.Context, r commands) ([]any, error) {
		return serve(ctx, w, request{r.Commands[0].Method, r.Tab, r.Lease}, func(t *tab) ([]any, error) { return w.runCommands(t, r) })
	})
	wire.RunScript.Handle(routes, func(ctx context.Context, script wire.Script) (wire.ScriptOutcome, error) {
		return serve(ctx, w, request{string(wire.RunScript), script.Tab, script.Lease}, func(t *tab) (wire.ScriptOutcome, error) {
			w.land(t, "script", script.Code)
			return wire.ScriptOutcome{Value: PageText, Length: len(PageText)}, nil
		})
	})
	wire.ListFrames.Handle(routes, func(context.Context, wire.TabID) ([]wire.Frame, error) { return nil, nil })
}

func (t *tab) info() wire.PageInfo {
	return wire.PageInfo{Title: t.Title, URL: t.URL, Viewport: viewport, Status: 200, Type: "text/html"}
}

func (t *tab) origin() string {
	address, err := url.Parse(t.URL)
	if err != nil || address.Host == "" {
		return "null"
	}
	return address.Scheme + "://" + address.Host
}

// element makes a page have a field of whatever name is asked for. Its id is also both of its coordinates.
func (t *tab) element(name string) wire.Node {
	if !slices.Contains(t.names, name) {
		t.names = append(t.names, name)
	}
	return wire.Node{ID: slices.Index(t.names, name) + 1, Role: "textbox", Name: name}
}

func (t *tab) node(id int) wire.Node {
	if id < 1 || id > len(t.names) {
		return t.element("Focused")
	}
	return t.element(t.names[id-1])
}

func (w *Worker) callPage(t *tab, r pageRequest) (answer wire.PageAnswer, err error) {
	if r.Document != "" && r.Document != t.document() {
		return answer, wire.Errorf(wire.CodeStale, "The document is gone.")
	}
	var params pageParams
	if err := json.Unmarshal(r.Params, &params); err != nil && len(r.Params) > 0 {
		return answer, err
	}
	answer = wire.PageAnswer{Document: t.document(), Origin: t.origin()}
	before := len(w.inputs)
	result, known := t.read(r.Method, params)
	if !known {
		result, known = w.act(t, r.Method, params)
	}
	if !known {
		return answer, wire.Errorf(wire.CodeUnknownMethod, "The fake page has no method %s.", r.Method)
	}
	if len(w.inputs) > before {
		tell(w, wire.InputBegan, wire.TabLease{Tab: t.ID, ID: r.Lease.ID})
	}
	answer.Result, err = json.Marshal(result)
	return answer, err
}

// read answers the methods that give no input.
func (t *tab) read(method string, params pageParams) (result any, known bool) {
	switch method {
	case string(wire.PageLocate), string(wire.PageFind):
		return wire.Matches{Matches: []wire.Match{{Node: t.element(params.Text), Score: 1}}}, true
	case string(wire.PageActionability):
		node := t.node(params.ID)
		return wire.Actionability{Node: node, Point: wire.Point{X: float64(node.ID), Y: float64(node.ID)}, Editable: true}, true
	case string(wire.PageDescribe):
		return t.info(), true
	case string(wire.PageArrive):
		return wire.Arrival{Info: t.info()}, true
	case string(wire.PageRead):
		return wire.Listing{Nodes: []wire.Node{t.element(PageText)}, Info: t.info()}, true
	case string(wire.PageReadText):
		return wire.PageText{Text: PageText, End: len(PageText), Info: t.info()}, true
	case string(wire.PageSettle):
		return wire.Settled{Reacted: true, Changes: &wire.Changes{}}, true
	case string(wire.PageAwait), string(wire.PageTyped), string(wire.PageHovered):
		return true, true
	case string(wire.PageRest):
		return 1000, true
	case string(wire.PageEcho), string(wire.PageWatch), string(wire.PageFrame), string(wire.PageStage), string(wire.PageRemember), string(wire.PageRecall),
		string(wire.PageExposure), string(wire.PageSecrets), string(wire.PageNews), string(wire.PagePainted), string(wire.PageMask), string(wire.PageSpread), string(wire.PageRestore):
		return nil, true
	case string(wire.PageSignIn):
		return wire.SignInPage{Origin: t.origin()}, true
	case string(wire.PageFraming):
		return wire.Framing{Box: wire.Box{Width: 9, Height: 9}}, true
	case string(wire.PageTable):
		return wire.Table{Found: true, Columns: []string{"Words"}, Rows: [][]string{{PageText}}}, true
	case string(wire.PageBox):
		return wire.BoxModel{Node: t.element(PageText)}, true
	case string(wire.PageAudit):
		return wire.Audit{Violations: []wire.Violation{{Nodes: []wire.Node{t.element(PageText)}}}}, true
	case string(wire.PageVitals):
		return wire.Vitals{LCP: &wire.Moment{Node: new(t.element(PageText))}}, true
	case string(wire.PageStorage):
		return wire.Stored{Origin: t.origin(), Local: []wire.StoredItem{{Key: PageText}}}, true
	}
	return nil, false
}

func (w *Worker) act(t *tab, method string, params pageParams) (result any, known bool) {
	switch method {
	case string(wire.PageFill):
		return w.fill(t, "fill", params), true
	case string(wire.PageUpload):
		return w.fill(t, "upload", params), true
	case string(wire.PageScroll):
		w.land(t, "scroll", "")
		return wire.Scrolled{Moved: 1, Range: 1}, true
	case string(wire.PageInsert):
		w.land(t, "key", params.Text)
		return true, true
	case string(wire.PagePaste):
		w.land(t, "fill", params.Text)
		return true, true
	case string(wire.PageSelect):
		w.land(t, "hover", params.Text)
		return wire.Selected{Count: 1, Text: params.Text}, true
	case string(wire.PageGesture):
		w.gesture(t, params.Gesture)
		return nil, true
	case string(wire.PageLeave):
		if params.History != 0 {
			w.load(t, "")
		}
		return wire.Objection{}, true
	}
	return nil, false
}

func (w *Worker) fill(t *tab, kind string, params pageParams) wire.Filled {
	node := t.node(params.ID)
	w.land(t, kind, node.Name)
	return wire.Filled{Node: node, Value: params.Value, Settled: &wire.Settled{Changes: &wire.Changes{}}}
}

func (w *Worker) gesture(t *tab, gesture wire.Gesture) {
	switch name := t.node(int(gesture.Point.X)).Name; {
	case gesture.Keys != nil:
		for _, key := range gesture.Keys {
			w.land(t, "key", key.Text)
		}
	case gesture.Clicks > 0 || gesture.To != nil:
		w.land(t, "click", name)
	default:
		w.land(t, "hover", name)
	}
}
