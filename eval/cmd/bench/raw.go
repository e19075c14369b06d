package main

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"pillion/eval/internal/rig"
)

const rawName = "Raw CDP"

// raw is the floor: the fewest DevTools commands that do the work, on a tab in front, with no checks.
type raw struct {
	*contestant
	cdp    *rig.CDP
	page   string
	loaded chan struct{}
}

func startRaw(t rig.TB) *contestant {
	r := rig.New(t)
	r.Browser = r.Launch(rig.BrowserOptions{Bare: true})
	d := &raw{contestant: &contestant{rig: r, refPattern: regexp.MustCompile(`node=(\d+)`)}, loaded: make(chan struct{}, 16)}
	var err error
	d.cdp, err = rig.DialCDP(r.Browser.WebSocket, func(method string, _ json.RawMessage) {
		if method == "Page.loadEventFired" {
			d.loaded <- struct{}{}
		}
	})
	r.Must(err)
	targets, err := d.cdp.Targets()
	r.Must(err)
	d.page, err = d.cdp.Attach(targets[slices.IndexFunc(targets, func(t rig.Target) bool { return t.URL == r.Site.URL("/person") })].TargetID)
	r.Must(err)
	d.send("Page.enable", nil, nil)
	d.driver = d
	return d.contestant
}

func (d *raw) timed(work func()) {
	start := time.Now()
	work()
	d.spent.took += time.Since(start)
}

func (d *raw) send(method string, params args, result any) {
	d.timed(func() { d.rig.Must(d.cdp.Send(d.page, method, params, result)) })
}

func (d *raw) open(url string) {
	d.send("Page.navigate", args{"url": url}, nil)
	d.timed(func() {
		select {
		case <-d.loaded:
		case <-time.After(rig.Timeout):
			d.require(false, "%s did not load", url)
		}
	})
}

func (d *raw) read(bool) string {
	var tree struct {
		Nodes []struct {
			Role, Name       struct{ Value string }
			BackendDOMNodeID int
		}
	}
	d.send("Accessibility.getFullAXTree", nil, &tree)
	var listing strings.Builder
	for _, node := range tree.Nodes {
		fmt.Fprintf(&listing, "%s %q node=%d\n", node.Role.Value, node.Name.Value, node.BackendDOMNodeID)
	}
	d.seen = append(d.seen, listing.String())
	return listing.String()
}

func (d *raw) eval(js string) string {
	var reply struct{ Result struct{ Value any } }
	d.send("Runtime.evaluate", args{"expression": js, "returnByValue": true}, &reply)
	return fmt.Sprint(reply.Result.Value)
}

func (d *raw) screenshot() []byte {
	var reply struct{ Data []byte }
	d.send("Page.captureScreenshot", args{"format": "jpeg"}, &reply)
	return reply.Data
}

func (d *raw) click(ref string) string {
	var box struct{ Quads [][8]float64 }
	d.send("DOM.getContentQuads", args{"backendNodeId": json.Number(ref)}, &box)
	quad := box.Quads[0]
	for _, event := range []args{
		{"type": "mouseMoved"},
		{"type": "mousePressed", "button": "left", "clickCount": 1},
		{"type": "mouseReleased", "button": "left", "clickCount": 1},
	} {
		event["x"], event["y"] = (quad[0]+quad[4])/2, (quad[1]+quad[5])/2
		d.send("Input.dispatchMouseEvent", event, nil)
	}
	return ""
}
