package devtools

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPicturesOfElementsAndWholePages(t *testing.T) {
	d := newDesk(t)
	box := func(name, colour, style string) string {
		return `<div role="img" aria-label="` + name + `" style="background:` + colour + `;` + style + `"></div>`
	}
	d.open(d.r.Site.App(map[string]string{
		"frame.html": `<body style="margin:0;background:#0ff"><input name="otp" value="frame-secret-77" style="display:block;width:200px;height:40px;border:0"><p>In the frame</p><div style="height:500px"></div>` + box("Framed", "#f0f", "width:80px;height:30px"),
		"index.html": `<body style="margin:0 auto;width:600px">` + box("Near", "#f00", "width:120px;height:60px") +
			`<div id="list" style="height:100px;overflow:auto"><div style="height:900px"></div>` + box("Scrolled", "#0f0", "width:90px;height:40px") + `</div>
			<div style="height:2000px"></div>` + box("Far", "#00f", "width:200px;height:1200px") +
			`<input aria-label="Security code" value="code-secret-55" style="display:block;width:300px;height:50px;border:0;padding:0">
			<iframe src="{{b.test}}frame.html" style="display:block;border:0;width:600px;height:200px"></iframe>`,
	}).URL)
	for name, want := range map[string]struct {
		width, height int
		colour        uint32
	}{`img "Near"`: {120, 60, 0xff0000}, `img "Scrolled"`: {90, 40, 0x00ff00}, `img "Far"`: {200, 1200, 0x0000ff}, `img "Framed"`: {80, 30, 0xff00ff}, `textbox "Security code"`: {300, 50, 0x606060}} {
		d.ok("computer", shot(args{"ref": d.ref(name), "path": "part.png"}))
		picture := d.picture([]byte(d.file("part.png")))
		if size := picture.Bounds().Size(); size.X != want.width || size.Y != want.height {
			t.Errorf("%s is %v", name, size)
		}
		for _, at := range [][2]int{{2, 2}, {-3, -3}, {20, want.height / 2}} {
			d.shows(picture, at[0], at[1], want.colour)
		}
	}
	d.ok("computer", shot(args{"full_page": true, "path": "whole.JPG"}), `Grey boxes`, `one here is blank`)
	whole := d.picture([]byte(d.file("whole.JPG")))
	left := (whole.Bounds().Dx() - 600) / 2
	d.shows(whole, left+4, -220, 0x606060)
	frame := d.ref("iframe")
	d.ok("computer", shot(args{"ref": frame, "path": "frame.png"}))
	d.shows(d.picture([]byte(d.file("frame.png"))), 40, 20, 0x606060)
	d.shows(d.picture([]byte(d.file("frame.png"))), 400, 20, 0x00ffff)
	d.ok("computer", shot(args{"path": "whole.pdf"}))
	if text := d.pdfText("whole.pdf"); !strings.Contains(text, "In the frame") || strings.Contains(text, "secret") {
		t.Errorf("the PDF reads:\n%s", text)
	}
	d.r.Browser.Await(d.tab, `scrollY == 0 && list.scrollTop == 0 && !document.querySelector("input").style.backgroundColor && document.documentElement.clientWidth < innerWidth`)

	d.r.MustCLI("site", "block", "b.test")
	t.Cleanup(func() { d.r.MustCLI("site", "forget", "b.test") })
	d.ok("computer", shot(args{"ref": frame, "path": "closed.png"}), `left blank`)
	d.shows(d.picture([]byte(d.file("closed.png"))), 400, 20, 0xffffff)
	d.ok("computer", shot(args{"path": "closed.pdf"}))
	d.lacks(d.pdfText("closed.pdf"), "In the frame")

	d.page(`<body style="margin:0"><div style="height:100000px;background:#f00">Tall</div>`)
	d.ok("computer", shot(args{"full_page": true, "path": "tall.png"}), `x16000 to`, `It was cut: all of it is \d+x100000`)
	d.shows(d.picture([]byte(d.file("tall.png"))), 50, -5, 0xff0000)
}

func TestFilesStayInTheProjectAndReplaceNothing(t *testing.T) {
	d, outside := newDesk(t), t.TempDir()
	d.page(`<p>Words</p>`)
	d.write("mine.txt", "The person's")
	d.r.Must(os.Symlink(outside, filepath.Join(d.project, "link")))
	for path, why := range map[string]string{
		"../up.txt": "outside the client's roots", filepath.Join(outside, "a.txt"): "outside", "link/new/a.txt": "outside", ".git/hooks/pre-commit": "inside .git",
		"mine.txt": "exists", "mine.txt/a.txt": "Cannot save", ".": "is a folder", "out/": "not the path of a file",
	} {
		d.fails("javascript_tool", with(js(`window.ran = true`), args{"path": path}), why, `Nothing was done`)
	}
	if left, _ := os.ReadDir(outside); len(left) > 0 || d.file("mine.txt") != "The person's" || d.r.Browser.Peek(d.tab, `!!window.ran`).True() {
		t.Error("something was written, or the script ran")
	}
	d.ok("get_page_text", args{"path": "mine.txt", "overwrite": true}, `Saved the text .*\(5 bytes\)`)
	d.ok("javascript_tool", with(js(`Array(30000).fill("é1")`), args{"path": "mine.txt"}), `180001 bytes`)
	d.write("mine.txt", "Edited since")
	d.fails("get_page_text", args{"path": "mine.txt"}, `overwrite: true`)
}

func TestAScriptOnAnElement(t *testing.T) {
	for _, mode := range []string{"trusted", "quiet"} {
		d := newDesk(t, "--input", mode)
		d.open(d.r.Site.App(map[string]string{
			"frame.html": `<title>Inner</title><button>Framed</button><script>var $ = () => "the page's own"</script>`,
			"index.html": `<p>One</p><p>Two</p><div id="host"></div><iframe src="{{b.test}}frame.html"></iframe>
				<script>host.attachShadow({mode: "closed"}).innerHTML = "<button>Shadowed</button>"</script>`,
		}).URL)
		d.eval(`await 0; [$("p").textContent, $$("p").length, $x("//p[2]")[0].textContent, $x("count(//p)")]`, `\["One",2,"Two",2\]`)
		d.r.Browser.Await(d.tab, `!("$$" in window)`)
		shadowed := d.ref(`button "Shadowed"`)
		d.ok("javascript_tool", with(js(`await 0; $0.textContent`), args{"ref": shadowed}), `\nShadowed\n`)
		d.ok("javascript_tool", with(js(`[$0.textContent, document.title, $()]`), args{"ref": d.ref(`button "Framed"`)}), `\["Framed","Inner","the page's own"\]`)
		d.ok("read_console_messages", args{}, `^No console messages`)
		d.eval(`host.remove()`)
		d.fails("javascript_tool", with(js(`1`), args{"ref": shadowed}), `stale`, `Nothing was done`)
	}
}

func TestTablesAsCSV(t *testing.T) {
	d := newDesk(t)
	d.page(`<table aria-label="Prices"><tr><th colspan="2">Name<th>Price<tr><td rowspan="2">A<td>@cmd<td>-5<tr><td><input value="typed"><td>+49 30 1<tr hidden><td>Gone</table>
		<div role="grid" aria-label="People" aria-rowcount="900"><div role="row" aria-rowindex="2"><div role="gridcell" aria-colindex="2">Zoë</div></div>
		<div role="row" aria-rowindex="1"><div role="columnheader">Id</div><div role="columnheader">Name</div></div></div>`)
	several := d.fails("get_page_text", args{"format": "csv"}, `several tables`)
	d.ok("get_page_text", args{"format": "csv", "ref": several.Ref("table ")}, `>\nName,,Price\nA,'@cmd,-5\n,typed,'\+49 30 1\n<`)
	d.ok("get_page_text", args{"format": "csv", "ref": several.Ref("grid ")}, `>\nId,Name\n,Zoë\n<`, `more rows, 900 in all`)
	d.lacks(d.ok("get_page_text", args{"ref": several.Ref("grid ")}, `Zoë`).Text, "Price")
}
