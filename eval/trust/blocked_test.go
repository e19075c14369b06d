package trust

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"pillion/eval/internal/rig"
)

const marker = "VAULT-MARKER"

var vaults atomic.Int64

// vault is a site on b.test whose marker is in every place that a reply can draw from.
type vault struct {
	url           string
	hits, touches atomic.Int64
}

func newVault(r *rig.Rig) *vault {
	path := fmt.Sprintf("/vault/%d/", vaults.Add(1))
	v := &vault{url: "http://b.test:" + r.Site.Port + path}
	r.Site.Mux.HandleFunc(path, func(w http.ResponseWriter, request *http.Request) {
		v.hits.Add(1)
		w.Header().Set("Access-Control-Allow-Origin", "*")
		switch strings.TrimPrefix(request.URL.Path, path) {
		case "touch":
			v.touches.Add(1)
		case "redirect":
			v.hits.Add(-1)
			http.Redirect(w, request, v.url, http.StatusFound)
		default:
			fmt.Fprintf(w, `<!doctype html><title>%s</title><body style="background: #f00"><h1>%[1]s</h1><button>Open</button><input aria-label="Note">
<script>console.log("%[1]s"); history.replaceState(0, "", "?%[1]s"); var touches = 0;
for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, () => { touches++; fetch("touch") })</script>`, marker)
		}
	})
	return v
}

// everyRead tries each tool that reports on a tab, and returns all that they said.
func everyRead(s *rig.Session, tab int) (said string) {
	for tool, more := range map[string]args{
		"read_page": {}, "get_page_text": {}, "find": {"query": "vault open"}, "read_console_messages": {}, "read_network_requests": {},
		"javascript_tool": script(tab, "document.title + document.body.innerText"),
	} {
		more["tabId"] = tab
		said += s.Call(tool, more).Text
	}
	return said + s.Call("tabs_context_mcp", args{}).Text + s.Call("tabs", args{}).Text
}

func TestNoPathLeadsToABlockedSite(t *testing.T) {
	for _, input := range []string{"trusted", "quiet"} {
		t.Run(input, func(t *testing.T) {
			r := shared(t)
			v := newVault(r)
			redirect := strings.Replace(v.url, "b.test", "a.test", 1) + "redirect"
			rule(r, "block", "HTTP://B.test.:"+r.Site.Port+"/pasted/page")
			rule(r, "block", "b.test")
			home := r.Site.Page(fmt.Sprintf(`<title>Home</title><a href="%s">Link</a> <a href="%[1]s" target="_blank">Blank</a>
<button onclick="window.open('%[1]s', 'w', 'popup')">Popup</button><form action="%[1]s" method="post"><button>Post</button></form>
<iframe src="%[1]s"></iframe><img src="%[1]s">`, v.url)).URL
			s := r.Session("--tools", "all", "--input", input)
			tab := s.Open(home)
			said := everyRead(s, tab)
			for _, url := range []string{v.url, redirect, strings.Replace(v.url, "b.test", "user@WWW.B.TEST.", 1)} {
				said += s.Fails("navigate", args{"tabId": tab, "url": url}, "blocked by the person's rule").Text
			}
			said += s.Fails("browser_batch", args{"actions": []args{{"name": "navigate", "input": args{"tabId": tab, "url": redirect}}}}, "blocked").Text
			r.MustCLI("shortcut", "add", "vault", "--steps", rig.JSON([]args{{"go": v.url}}))
			defer r.MustCLI("shortcut", "remove", "vault")
			said += s.Fails("shortcuts_execute", args{"tabId": tab, "command": "vault"}, "blocked").Text
			for _, name := range []string{"Link", "Post"} {
				said += s.OK("act", act(tab, args{"go": home}, args{"click": name}), `went to http://b\.test:\d+ \(blocked\)`).Text
			}
			said += everyRead(s, tab)
			s.OK("navigate", args{"tabId": tab, "url": home})
			for _, url := range []string{v.url, strings.Replace(v.url, "b.test", "b.test.", 1), redirect} {
				said += s.Fails("javascript_tool", script(tab, fmt.Sprintf("await (await fetch(%q)).text()", url)), "Failed to fetch").Text
			}
			for _, name := range []string{"Blank", "Popup"} {
				opened := s.OK("act", act(tab, args{"click": name, "trusted": name == "Popup"}), `new tab.*\(blocked\)`)
				said += opened.Text + s.Fails("read_page", args{"tabId": opened.Number(`tabId (\d+)`)}, "blocked").Text
			}
			said += s.Call("javascript_tool", script(tab, fmt.Sprintf("location = %q", v.url))).Text
			lacks(r, said, marker)
			if hits := v.hits.Load(); hits != 0 {
				t.Errorf("the blocked site got %d requests", hits)
			}
			// The person's own tabs are not fenced.
			if !r.Browser.Peek(r.Browser.PersonTab, fmt.Sprintf("fetch(%q).then(response => response.ok)", v.url)).True() {
				t.Error("the person cannot reach the site")
			}
		})
	}
}

// The fence is rebuilt whenever a tab comes or goes, which may be before a popup is known as Pillion's.
func TestAPopupIsFencedWhileOtherTabsComeAndGo(t *testing.T) {
	r := shared(t)
	v := newVault(r)
	rule(r, "block", "b.test")
	s, other := r.Session(), r.Session()
	tab := s.Open(r.Site.Page(fmt.Sprintf(`<button onclick="insist(window.open('%s', '', 'popup'))">Popup</button>
<script>async function insist(popup) {
  for (let i = 0; i < 10; i++) { await new Promise(next => setTimeout(next, 50)); popup.location = '%[1]s' }
}</script>`, v.url)).URL)
	for range 4 {
		var opening sync.WaitGroup
		opening.Go(func() {
			for range 3 {
				other.Call("tabs_create_mcp", args{})
			}
		})
		s.OK("act", act(tab, args{"click": "Popup", "trusted": true}), "new tab")
		opening.Wait()
	}
	if hits := v.hits.Load(); hits != 0 {
		t.Errorf("the blocked site got %d requests", hits)
	}
}

func TestAPageThatWasOpenBeforeItsRuleIsClosedToo(t *testing.T) {
	r := shared(t)
	v := newVault(r)
	home := r.Site.Page(fmt.Sprintf(`<title>Home</title><input aria-label="Near"><iframe style="position: fixed; left: 0; top: 100px" src="%s"></iframe>`, v.url)).URL
	s := r.Session("--tools", "all")
	open, framed, past := s.Open(v.url), s.Open(home), s.Open(v.url)
	s.OK("navigate", args{"tabId": past, "url": r.Site.Page("<title>Later</title>").URL})
	button, inFrame := s.Ref(open, `button "Open"`), s.Ref(framed, `button "Open"`)
	if !strings.Contains(everyRead(s, framed), marker) || !redIn(t, s.OK("screenshot", args{"tab": framed}))(250, 230) {
		t.Fatal("the marker should show until the site is blocked")
	}
	rule(r, "block", "*.b.test")
	said := s.Fails("navigate", args{"tabId": past, "url": "back"}, "blocked").Text
	said += s.Call("javascript_tool", script(past, "history.back()")).Text
	for _, tab := range []int{open, framed, past} {
		said += everyRead(s, tab)
	}
	for _, step := range []args{{"click": button}, {"type": "x"}, {"press": "Tab"}, {"reload": true}} {
		said += s.Fails("act", act(open, step), "blocked").Text
	}
	said += s.Fails("screenshot", args{"tab": open}, "blocked").Text
	said += s.Fails("act", act(framed, args{"click": inFrame}), "blocked").Text
	said += s.Fails("computer", args{"tabId": framed, "action": "left_click", "coordinate": []int{250, 230}}, "blocked").Text
	said += s.Fails("act", act(framed, args{"click": "Near"}, args{"press": "Tab Enter"}), "that is blocked").Text
	if redIn(t, s.OK("screenshot", args{"tab": framed}))(250, 230) {
		t.Error("the blocked frame shows in a screenshot")
	}
	lacks(r, said, marker)
	if v.touches.Load() != 0 || r.Browser.Peek(open, "touches").Int() != 0 {
		t.Error("an action landed on the blocked site")
	}
	s.OK("navigate", args{"tabId": open, "url": home})
}

func TestADefaultOfBlockLetsOnlyAllowedSitesThrough(t *testing.T) {
	r := shared(t)
	v := newVault(r)
	rule(r, "block", "*")
	rule(r, "allow", "127.0.0.1")
	rule(r, "allow", "one.two.three.four.b.test")
	s := r.Session()
	tab := s.Open(r.Site.Page("<title>Home</title>").URL)
	fetch := func(host string) args {
		return script(tab, fmt.Sprintf("(await fetch(%q)).status", strings.Replace(v.url, "b.test", host, 1)))
	}
	s.OK("javascript_tool", fetch("one.two.three.four.b.test"), "^200")
	s.Fails("javascript_tool", fetch("below.one.two.three.four.b.test"), "Failed to fetch")
	s.Fails("javascript_tool", fetch("b.test"), "Failed to fetch")
}

func TestOnlyWebPagesAndTheProjectsFilesOpen(t *testing.T) {
	r := shared(t)
	outside := r.Path("outside.html")
	r.Must(os.WriteFile(outside, []byte("<title>"+marker+"</title>"+marker), 0o600))
	inside := r.File("project/page.html", []byte(`<title>Inside</title><a href="file://`+outside+`">Out</a><iframe src="file://`+outside+`"></iframe>`))
	symlink(r, outside, inside+".link.html")
	s := r.Session("--tools", "all")
	tab := s.Open("file://" + inside)
	for _, url := range []string{
		"chrome://settings", "chrome-extension://abc/popup.html", "javascript:alert(1)", "view-source:file://" + outside,
		"file://" + outside, "file://" + inside + ".link.html", "file://" + r.Project + "/%2e%2e/%2e%2e/outside.html", "file://" + r.State("settings.json"),
	} {
		s.Fails("navigate", args{"tabId": tab, "url": url}, "refused")
	}
	lacks(r, everyRead(s, tab)+s.OK("act", act(tab, args{"click": "Out"}), "blocked").Text+everyRead(s, tab), marker)
}
