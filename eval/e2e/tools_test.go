package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func jpegSize(t *testing.T, reply rig.Reply) image.Point {
	t.Helper()
	if len(reply.Images) != 1 {
		t.Fatalf("the reply should have one image:\n%s", reply)
	}
	config := must(jpeg.DecodeConfig(bytes.NewReader(reply.Images[0])))
	return image.Pt(config.Width, config.Height)
}

func readGIF(t *testing.T, reply rig.Reply) *gif.GIF {
	t.Helper()
	content, err := os.ReadFile(reply.Capture(`(/\S+\.gif)`))
	if err != nil {
		t.Fatalf("%v:\n%s", err, reply)
	}
	return must(gif.DecodeAll(bytes.NewReader(content)))
}

func TestTabsAndNavigation(t *testing.T) {
	r := shared(t)
	s, app := r.Session(), r.Site.Page(counterPage)
	var listed struct {
		AvailableTabs []struct{ TabID int }
		TabGroupID    *int
	}
	firstLine, _, _ := strings.Cut(s.OK("tabs_context_mcp", args{"createIfEmpty": true}).Text, "\n")
	if err := json.Unmarshal([]byte(firstLine), &listed); err != nil || len(listed.AvailableTabs) != 1 || listed.TabGroupID == nil {
		t.Fatalf("the first line should be JSON with one tab and a group: %s (%v)", firstLine, err)
	}
	tab := listed.AvailableTabs[0].TabID
	s.OK("navigate", args{"url": app.URL}, "^Navigated to "+app.URL,
		fmt.Sprintf(`Tab Context:\n- Executed on tabId: %d\n- Available tabs:\n  • tabId %[1]d: "Counter" \("%s"\)`, tab, app.URL))
	s.OK("get_page_text", args{"tabId": tab}, `^Title: Counter\nURL: .*\nSource element: `)
	s.OK("read_page", args{"tabId": tab}, `Viewport: \d+x\d+`)
	s.OK("navigate", args{"url": app.URL + "answer?status=503&text=Down"}, `[^=]\b503\b`)
	s.OK("navigate", args{"url": "back"})
	r.Browser.Await(tab, "document.title == 'Counter'")
	s.OK("navigate", args{"url": "forward"})
	r.Browser.Await(tab, "location.search.includes('503')")
	s.Fails("navigate", args{"url": "forward"})
	s.OK("tabs_close_mcp", args{"tabId": tab}, fmt.Sprintf(`^Closed tab %d\.`, tab))
	s.Fails("read_page", args{"tabId": tab})
}

func TestEveryComputerAction(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(`<input id="field" aria-label="Field" value="one two three"><div style="height:3000px;width:3000px"></div><button id="end">End</button>
		<script>var last = {}; for (const type of ["click", "dblclick", "contextmenu", "mousemove"]) addEventListener(type, (e) => last[type] = e)</script>`).URL)
	field, point := s.Ref(tab, `textbox "Field"`), []int{200, 150}
	undisturbed(r, func() {
		for _, step := range []struct {
			input  args
			holds  string
			images int
		}{
			{args{"action": "left_click", "coordinate": point, "modifiers": "shift+alt"}, "last.click.x == 200 && last.click.shiftKey && last.click.altKey && last.click.isTrusted", 0},
			{args{"action": "right_click", "coordinate": point}, "last.contextmenu.y == 150", 0},
			{args{"action": "double_click", "coordinate": point}, "last.dblclick.x == 200", 0},
			{args{"action": "hover", "coordinate": []int{90, 80}}, "last.mousemove.x == 90", 0},
			{args{"action": "triple_click", "ref": field}, "field.selectionEnd - field.selectionStart == 13", 0},
			{args{"action": "type", "text": "Hello, World!"}, "field.value == 'Hello, World!'", 0},
			{args{"action": "key", "text": "Backspace", "repeat": 8}, "field.value == 'Hello'", 0},
			{args{"action": "key", "text": "ctrl+a Delete o k"}, "field.value == 'ok'", 0},
			{args{"action": "scroll", "coordinate": point, "scroll_direction": "down"}, "scrollY == 300", 1},
			{args{"action": "scroll", "coordinate": point, "scroll_direction": "right", "scroll_amount": 1}, "scrollX == 100", 1},
			{args{"action": "scroll_to", "ref": s.Ref(tab, `button "End"`)}, "end.getBoundingClientRect().bottom <= innerHeight", 0},
			{args{"action": "wait", "duration": 0.1}, "field.value == 'ok'", 0},
			{args{"action": "zoom", "region": []int{0, 0, 200, 100}}, "visualViewport.scale == 1", 1},
		} {
			step.input["tabId"] = tab
			if reply := s.OK("computer", step.input); len(reply.Images) != step.images {
				t.Errorf("%v should return %d images", step.input, step.images)
			}
			r.Browser.Await(tab, step.holds)
		}
	})

	full := jpegSize(t, s.OK("computer", screenshot(tab)))
	half := s.OK("computer", args{"tabId": tab, "action": "screenshot", "scale": 0.5, "save_to_disk": true})
	// A scaled picture leaves the scrollbars out.
	const scrollbar = 16
	frame := half.Number(`(\d+)x\d+ frame`)
	if size := jpegSize(t, half); frame < full.X-scrollbar || frame > full.X || size.X < frame/2 || size.X > frame/2+1 {
		t.Errorf("scale 0.5 of %v gave %v, in a frame %d wide", full, size, frame)
	}
	if saved, err := os.ReadFile(half.Capture(`(/\S+\.jpe?g)`)); err != nil || !bytes.Equal(saved, half.Images[0]) {
		t.Errorf("the saved file is not the image (%v):\n%s", err, half)
	}
}

func TestABatchStopsAtTheFirstFailure(t *testing.T) {
	r := shared(t)
	s, app := r.Session(), r.Site.Page(counterPage)
	tab := s.Open(app.URL)
	click := func(ref string) args {
		return args{"name": "computer", "input": args{"tabId": tab, "action": "left_click", "ref": ref}}
	}
	good := click(s.Ref(tab, `button "Press"`))
	jpegSize(t, s.OK("browser_batch", args{"actions": []args{good, {"name": "computer", "input": screenshot(tab)}}}, `\[computer:left_click\] Clicked`, `\[computer:screenshot\]`))
	s.Fails("browser_batch", args{"actions": []args{good, click("ref_9999"), good, good}}, `(?s)actions\[1\] \(computer:left_click\) failed: .*\(1 completed, 2 remaining\)`)
	awaitPresses(r, app, 2)
}

func TestResizingTouchesOneTab(t *testing.T) {
	r := shared(t)
	mine, theirs, url := r.Session(), r.Session(), r.Site.Page(counterPage).URL
	tab, other := mine.Open(url), theirs.Open(url)
	widths := func() string {
		return string(r.Browser.Peek(other, "innerWidth") + " " + r.Browser.Peek(r.Browser.PersonTab, "innerWidth"))
	}
	before := widths()
	undisturbed(r, func() { mine.OK("resize_window", args{"tabId": tab, "width": 500, "height": 400}, "500x400") })
	mine.OK("navigate", args{"tabId": tab, "url": r.Site.Page(counterPage).On("a.test")})
	r.Browser.Await(tab, "innerWidth == 500 && innerHeight == 400")
	if after := widths(); after != before {
		t.Errorf("other tabs went from widths %s to %s", before, after)
	}
}

func TestUploadImage(t *testing.T) {
	r := shared(t)
	s := r.Session()
	app := r.Site.Page(`<input type="file" aria-label="Picture" onchange="send(this.files[0])">
		<div style="position:fixed;inset:100px;background:#eef" ondragover="event.preventDefault()" ondrop="event.preventDefault(); send(event.dataTransfer.files[0])"></div>
		<script>function send(file) { const body = new FormData(); body.append("file", file); fetch("upload", {method: "POST", body}) }</script>`)
	tab := s.Open(app.URL)
	shot := s.OK("computer", screenshot(tab))
	id := shot.Capture(`ID: (ss_\w+)`)
	s.OK("upload_image", args{"tabId": tab, "imageId": id, "ref": s.Ref(tab, `"Picture"`), "filename": "0.jpg"})
	s.OK("upload_image", args{"tabId": tab, "imageId": id, "coordinate": []int{300, 300}, "filename": "1.jpg"})
	r.Until("both uploads arrive", func() bool { return len(app.Requests("upload")) == 2 })
	for i, upload := range app.Requests("upload") {
		if upload.Files[fmt.Sprint(i, ".jpg")] != rig.Digest(shot.Images[0]) {
			t.Errorf("upload %d is not the screenshot: %v", i, upload.Files)
		}
	}

	stranger := r.Session()
	theirs := stranger.Open(app.URL)
	stranger.Fails("upload_image", args{"tabId": theirs, "imageId": id, "ref": stranger.Ref(theirs, `"Picture"`)}, id)
}

func TestGIFCreator(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(counterPage).URL)
	recorder := func(action string) args { return args{"tabId": tab, "action": action} }
	s.OK("resize_window", args{"tabId": tab, "width": 480, "height": 320})
	s.Fails("gif_creator", recorder("export"), "start_recording")
	s.OK("gif_creator", recorder("start_recording"))
	s.OK("act", press(tab))
	s.OK("computer", args{"tabId": tab, "action": "left_click_drag", "start_coordinate": []int{50, 100}, "coordinate": []int{300, 200}})
	s.OK("gif_creator", recorder("stop_recording"))

	marked := readGIF(t, s.OK("gif_creator", args{"tabId": tab, "action": "export", "download": true, "filename": "tour.gif"}, filepath.Join(r.Home, "Downloads", "tour.gif")))
	s.OK("act", press(tab))
	plain := readGIF(t, s.OK("gif_creator", args{"tabId": tab, "action": "export", "options": args{
		"showClickIndicators": false, "showDragPaths": false, "showActionLabels": false, "showProgressBar": false, "showWatermark": false,
	}}))
	if len(marked.Image) < 2 || len(plain.Image) != len(marked.Image) {
		t.Fatalf("there are %d frames, and %d after an action past the stop", len(marked.Image), len(plain.Image))
	}
	if last := len(marked.Image) - 1; bytes.Equal(marked.Image[last].Pix, plain.Image[last].Pix) {
		t.Error("the marks make no difference")
	}
	s.Fails("gif_creator", args{"tabId": tab, "action": "export", "filename": "../outside.gif"}, "filename|folder")
	s.OK("gif_creator", recorder("clear"))
	s.Fails("gif_creator", recorder("export"))
}

func TestShortcuts(t *testing.T) {
	r := shared(t)
	s, app := r.Session(), r.Site.Page(counterPage)
	tab := s.Open(r.Site.Page("Elsewhere").URL)
	r.MustCLI("shortcut", "add", "press", "--summary", "Press the button", "--steps", rig.JSON([]args{{"go": app.URL}, {"click": "Press"}}))
	r.MustCLI("shortcut", "add", "digest", "--summary", "Sum up", "--prompt", "Sum up this page in a line.")
	var saved []struct{ ID string }
	r.Must(json.Unmarshal([]byte(r.MustCLI("shortcut", "list", "--json")), &saved))

	s.OK("shortcuts_list", args{"tabId": tab}, "Press the button", "digest")
	s.OK("shortcuts_execute", args{"tabId": tab, "command": "press"})
	awaitPresses(r, app, 1)
	s.OK("shortcuts_execute", args{"tabId": tab, "shortcutId": saved[1].ID}, "Sum up this page in a line")
	r.MustCLI("shortcut", "remove", "press")
	r.MustCLI("shortcut", "remove", "digest")
	s.Fails("shortcuts_execute", args{"tabId": tab, "command": "press"}, "press")
}

func TestRequestBodiesAndMaskedCredentials(t *testing.T) {
	r := shared(t)
	r.Site.Mux.HandleFunc("/orders", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Set-Cookie", "login=secret-set; Path=/orders")
		w.Header().Set("X-Shop", "kettles")
		fmt.Fprint(w, `{"order":4711}`)
	})
	s := r.Session()
	tab := s.Open(r.Site.Page(`<script>document.cookie = "visit=secret-cookie; path=/orders"</script>
		<button onclick="fetch('/orders', {method: 'POST', headers: {Authorization: 'Bearer secret-token', 'Content-Type': 'application/json'},
			body: JSON.stringify({item: 'copper kettle', password: 'secret-word'})}).then(r => r.text()).then(t => document.body.append(t))">Order</button>`).URL)
	s.OK("act", act(tab, args{"click": "Order"}), "4711")
	listed := s.OK("read_network_requests", args{"tabId": tab, "urlPattern": "/orders"}, "POST", "200")
	full := s.OK("read_network_requests", args{"tabId": tab, "requestId": listed.Capture(`requestId (\d+)`)}, "copper kettle", `"order":4711`, `x-shop: "kettles"`, "authorization")
	if full.Matches("secret-") {
		t.Errorf("a credential shows:\n%s", full)
	}
	s.OK("read_network_requests", args{"tabId": tab, "clear": true})
	if after := s.OK("read_network_requests", args{"tabId": tab}); after.Matches("/orders") {
		t.Errorf("clear left requests:\n%s", after)
	}
}
