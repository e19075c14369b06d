package fakebrowser

import (
	"bytes"
	"image"
	"image/jpeg"
	"strings"

	"pillion/bridge/wire"
)

var viewport = wire.Size{Width: 200, Height: 100}

type fields = map[string]any

type commands struct {
	Tab      int
	Lease    wire.Lease
	Commands []struct {
		Method string
		// Params holds the fields of every command.
		Params struct {
			Type, Text, URL string
			X               float64
		}
	}
}

// runCommands plays the debugger. Each tab has one earlier and one later page in its history, both on its own site.
func (w *Worker) runCommands(t *tab, r commands) (results []any, _ error) {
	for _, command := range r.Commands {
		result, params := fields{}, command.Params
		switch command.Method {
		case "Input.dispatchMouseEvent":
			if params.Type == "mousePressed" {
				w.land(t, "click", t.node(int(params.X)).Name)
			} else if len(r.Commands) == 1 {
				w.land(t, "hover", t.node(int(params.X)).Name)
			}
		case "Input.dispatchKeyEvent", "Input.insertText":
			if params.Text != "" || strings.HasSuffix(params.Type, "Down") {
				w.land(t, "key", params.Text)
			}
		case "Page.navigate", "Page.navigateToHistoryEntry":
			w.load(t, params.URL)
		case "Page.handleJavaScriptDialog":
			w.land(t, "dialog", "")
			t.Dialog = nil
			tell(w, wire.TabChanged, t.Tab)
		case "Emulation.setDeviceMetricsOverride":
			w.land(t, "resize", "")
		case "Page.getNavigationHistory":
			result = fields{"currentIndex": 1, "entries": []fields{{"url": t.URL}, {"url": t.URL}, {"url": t.URL}}}
		case "Page.getLayoutMetrics":
			view := fields{"clientWidth": viewport.Width, "clientHeight": viewport.Height, "zoom": 1}
			result = fields{"cssVisualViewport": view, "visualViewport": view, "cssContentSize": viewport}
		case "Page.captureScreenshot":
			var picture bytes.Buffer
			if err := jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, viewport.Width, viewport.Height)), nil); err != nil {
				return nil, err
			}
			result = fields{"data": picture.Bytes()}
		case "Input.setInterceptDrags":
		default:
			return nil, wire.Errorf(wire.CodeUnknownMethod, "The fake worker has no command %s.", command.Method)
		}
		results = append(results, result)
	}
	return results, nil
}
