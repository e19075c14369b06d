package e2e

import (
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"pillion/eval/internal/rig"
)

var toolSets = map[string][]string{
	"standard": strings.Fields(`tabs_context_mcp tabs_create_mcp tabs_close_mcp navigate computer read_page find form_input
		get_page_text javascript_tool read_console_messages read_network_requests resize_window file_upload upload_image
		gif_creator shortcuts_list shortcuts_execute shortcuts_save list_connected_browsers select_browser switch_browser update_plan
		browser_batch run_script handle_dialog hand_over act emulate mock_network inspect`),
	"compact": strings.Fields("browsers tabs open read act screenshot eval close run_script"),
}

func TestBothErasListAndCallBothSets(t *testing.T) {
	for _, protocol := range []string{rig.OldProtocol, rig.NewProtocol} {
		for set, want := range toolSets {
			t.Run(protocol+" "+set, func(t *testing.T) {
				r := shared(t)
				s := r.Connect(r.Pillion("mcp", "--tools", set), protocol, nil)
				server := s.MCP.InitializeResult()
				if server.ProtocolVersion != protocol || server.Instructions == "" || len(server.Instructions) >= 2048 {
					t.Errorf("protocol %s, with %d bytes of instructions", server.ProtocolVersion, len(server.Instructions))
				}
				tools := map[string]*mcp.Tool{}
				for _, tool := range must(s.MCP.ListTools(t.Context(), nil)).Tools {
					tools[tool.Name] = tool
				}
				if got := slices.Sorted(maps.Keys(tools)); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
					t.Fatalf("the tools are %v", got)
				}
				open, read := "navigate", "read_page"
				if set == "compact" {
					open, read = "open", "read"
				}
				if !tools[read].Annotations.ReadOnlyHint || tools["act"].Annotations != nil && tools["act"].Annotations.ReadOnlyHint {
					t.Error("readOnlyHint should mark reading and not acting")
				}
				s.OK(open, args{"url": r.Site.Page(counterPage).URL})
				s.OK("act", args{"actions": []args{{"click": "Press"}}}, "Pressed 1")
			})
		}
	}
}

func TestTheTypeScriptSDK(t *testing.T) {
	r := shared(t)
	must(rig.NodeModules("eval/widgets"))
	for set, tools := range toolSets {
		app := r.Site.Page(counterPage)
		output := rig.Run(r.Command(must(exec.LookPath("node")), rig.Source("eval", "widgets", "sdk-client.js"), filepath.Join(r.Bin, "pillion"), set, app.URL))
		for _, want := range []string{"tools: " + strconv.Itoa(len(tools)), "Pressed 1", "image/jpeg"} {
			if output.Code != 0 || !strings.Contains(output.Stdout, want) {
				t.Fatalf("%s: the client should print %q: %+v", set, want, output)
			}
		}
		awaitPresses(r, app, 1)
	}
}

func TestTheCompactSet(t *testing.T) {
	r := shared(t)
	s := r.Session("--tools", "compact")
	app := r.Site.App(map[string]string{
		"index.html": counterPage + `<p>Plain words here</p><a href="next.html">Next</a><button>Twin</button><button>Twin</button>`,
		"next.html":  "<title>Second page</title><h1>Second page</h1>",
	})
	steps := func(steps ...args) args { return args{"actions": steps} }
	var tab int
	undisturbed(r, func() {
		ref := s.OK("open", args{"url": app.URL}, `textbox "Note"`).Ref(`button "Press"`)
		tab = r.Browser.TabAt(app.URL)
		s.OK("tabs", args{}, strconv.Itoa(tab), "Counter")
		s.OK("act", steps(args{"click": ref}, args{"click": strings.TrimPrefix(ref, "ref_")}, args{"click": "css:button[onclick]"}, args{"click": "Press"}), "Pressed 4")
		s.Fails("act", steps(args{"click": "Twin"}, args{"click": "Press"}), "ambiguous", `(?s)ref_\d+.*ref_\d+`)
		s.Fails("act", steps(args{"click": "Presss button"}), "not found")
		s.OK("eval", args{"js": "await Promise.resolve('count ' + presses)"}, "count 4")
		s.OK("read", args{"text": true}, "Plain words here")
		if reply := s.OK("read", args{"find": "next|note"}, `link "Next"`, `textbox "Note"`); reply.Matches("Twin") {
			t.Errorf("find kept too much:\n%s", reply)
		}
		if reply := s.OK("read", args{"max": 2}, "after"); reply.Matches("Twin") {
			t.Errorf("max was ignored:\n%s", reply)
		}
		if len(s.OK("screenshot", args{}).Images) != 1 {
			t.Error("the screenshot has no image")
		}
		for _, move := range []struct {
			step  args
			title string
		}{
			{args{"click": "Next"}, "Second page"}, {args{"back": true}, "Counter"}, {args{"forward": true}, "Second page"},
			{args{"go": app.URL}, "Counter"}, {args{"reload": true}, "Counter"},
		} {
			s.OK("act", steps(move.step))
			if title := r.Browser.Peek(tab, "document.title").Text(); title != move.title {
				t.Fatalf("after %v the page is %q", move.step, title)
			}
		}
		s.OK("browsers", args{}, r.Status().Browsers[0].Name, "calls")
	})

	before := r.Browser.Counts()
	s.OK("open", args{"url": app.URL, "show": true})
	r.Until("show raises the window", func() bool { return r.Browser.Counts().Since(before).Foreground > 0 })
	s.OK("close", args{})
	r.Until("the tab is closed", func() bool { return r.Browser.TabAt(app.URL) == 0 })
}

func TestReloadingTheExtensionKeepsTheTabs(t *testing.T) {
	r := rig.Start(t)
	s := r.Session("--tools", "compact")
	s.OK("open", args{"url": r.Site.Page(counterPage).URL})
	hosts := r.Pids(rig.Host)
	s.OK("browsers", args{"reload": true})
	s.OK("act", args{"actions": []args{{"click": "Press"}}}, "Pressed 1")
	if slices.Equal(hosts, r.Pids(rig.Host)) {
		t.Error("the extension kept its host, so it did not reload")
	}
}
