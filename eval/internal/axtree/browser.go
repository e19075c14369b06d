package axtree

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"pillion/eval/internal/rig"
)

// roles maps the browser's roles of controls to those that Pillion gives.
var roles = map[string]string{
	"button": "button", "link": "link", "textbox": "textbox", "searchbox": "searchbox", "checkbox": "checkbox",
	"radio": "radio", "switch": "switch", "combobox": "combobox", "listbox": "listbox", "option": "option",
	"slider": "slider", "spinbutton": "spinbutton", "tab": "tab", "treeitem": "treeitem", "menuitem": "menuitem",
	"menuitemcheckbox": "menuitemcheckbox", "menuitemradio": "menuitemradio",
	"DisclosureTriangle": "button", "DisclosureTriangleGrouped": "button",
	"Date": "textbox", "DateTime": "textbox", "InputTime": "textbox", "ColorWell": "textbox",
}

// ownParts are the roles whose children the browser draws itself. No page can reach those.
var ownParts = []string{"MenuListPopup", "Date", "DateTime", "InputTime", "Video", "Audio"}

type value struct{ Value any }

type node struct {
	NodeID           string
	Ignored          bool
	Role, Name       value
	BackendDOMNodeID int
	ChildIDs         []string
	Properties       []struct {
		Name  string
		Value value
	}
}

type viewport struct{ PageY, ClientWidth float64 }

type frameTree struct {
	Frame       struct{ ID string }
	ChildFrames []frameTree
}

// exposed lists the controls of a tab's accessibility tree, and of the frames in other processes.
func exposed(r *rig.Rig, tab int) (all []Control) {
	url := r.Browser.Chrome("chrome.tabs.get(%d).then(tab => tab.url)", tab).Text()
	targets, err := r.Browser.CDP.Targets()
	r.Must(err)
	for _, target := range targets {
		if target.Type == "iframe" && strings.HasPrefix(target.URL, "http") || target.Type == "page" && target.URL == url {
			all = append(all, inTarget(r, target.TargetID)...)
		}
	}
	return all
}

func inTarget(r *rig.Rig, target string) (all []Control) {
	cdp := r.Browser.CDP
	session, err := cdp.Attach(target)
	r.Must(err)
	defer func() { r.Must(cdp.Send("", "Target.detachFromTarget", rig.Args{"sessionId": session}, nil)) }()
	var metrics struct{ CSSLayoutViewport viewport }
	_ = cdp.Send(session, "Page.getLayoutMetrics", nil, &metrics) // A frame's target has none.
	window := viewport{metrics.CSSLayoutViewport.PageY, cmp.Or(metrics.CSSLayoutViewport.ClientWidth, math.Inf(1))}
	var frames struct{ FrameTree frameTree }
	r.Must(cdp.Send(session, "Page.getFrameTree", nil, &frames))
	for queue := []frameTree{frames.FrameTree}; len(queue) > 0; queue = append(queue[1:], queue[0].ChildFrames...) {
		var tree struct{ Nodes []node }
		r.Must(cdp.Send(session, "Accessibility.getFullAXTree", rig.Args{"frameId": queue[0].Frame.ID}, &tree))
		for _, n := range inOrder(tree.Nodes) {
			if role := roles[fmt.Sprint(n.Role.Value)]; role != "" && !n.Ignored {
				all = append(all, controlOf(n, role, markup(cdp, session, n)+placeOf(cdp, session, n, window)))
			}
		}
	}
	return all
}

// inOrder puts the nodes, which come level by level, in the order of reading.
func inOrder(nodes []node) (ordered []node) {
	byID := map[string]node{}
	for _, n := range nodes {
		byID[n.NodeID] = n
	}
	stack := slices.Clone(nodes[:min(1, len(nodes))])
	for len(stack) > 0 {
		n := stack[len(stack)-1]
		stack, ordered = stack[:len(stack)-1], append(ordered, n)
		if !slices.Contains(ownParts, fmt.Sprint(n.Role.Value)) {
			for _, id := range slices.Backward(n.ChildIDs) {
				stack = append(stack, byID[id])
			}
		}
	}
	return ordered
}

// offScreen follows the markup of a control that lies beside the window, or above the top of its page.
const offScreen = " off screen"

func placeOf(cdp *rig.CDP, session string, n node, window viewport) string {
	var box struct{ Model struct{ Border []float64 } }
	if cdp.Send(session, "DOM.getBoxModel", rig.Args{"backendNodeId": n.BackendDOMNodeID}, &box) != nil {
		return ""
	}
	if corners := box.Model.Border; corners[2] < 0 || corners[0] >= window.ClientWidth || corners[5] < -window.PageY {
		return offScreen
	}
	return ""
}

// markup is a control's opening tag.
func markup(cdp *rig.CDP, session string, n node) string {
	var described struct {
		Node struct {
			LocalName  string
			Attributes []string
		}
	}
	id := rig.Args{"backendNodeId": n.BackendDOMNodeID}
	// A node that has gone since is left without a tag.
	_ = cdp.Send(session, "DOM.describeNode", id, &described)
	tag := "<" + described.Node.LocalName
	for pair := range slices.Chunk(described.Node.Attributes, 2) {
		tag += fmt.Sprintf(" %s=%.60q", pair[0], pair[1])
	}
	return tag + ">"
}

func controlOf(n node, role, markup string) Control {
	control := Control{Role: role, States: map[string]string{}, Markup: markup}
	control.Name, _ = n.Name.Value.(string)
	for _, property := range n.Properties {
		control.States[property.Name] = fmt.Sprint(property.Value.Value)
	}
	return control
}
