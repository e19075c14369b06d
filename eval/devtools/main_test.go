// Package devtools tests the tools for web developers against a real browser.
package devtools

import (
	"bytes"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

type args = rig.Args

// desk is a session whose client works in a project's folder, with one tab. The person must never be interrupted.
type desk struct {
	*testing.T
	r       *rig.Rig
	s       *rig.Session
	project string
	tab     int
	// said holds every reply.
	said strings.Builder
}

func newDesk(t *testing.T, flags ...string) *desk {
	t.Helper()
	return deskAt(t, t.TempDir(), flags...)
}

func deskAt(t *testing.T, project string, flags ...string) *desk {
	t.Helper()
	r := rig.Shared(t)
	t.Cleanup(r.Browser.CloseTabs)
	server := r.Pillion(append([]string{"mcp", "--one-agent"}, flags...)...)
	server.Dir = project
	d := &desk{T: t, r: r, s: r.Connect(server, rig.NewProtocol, nil), project: project}
	before := r.Browser.Counts()
	t.Cleanup(func() {
		if counts := r.Browser.Counts().Since(before); counts.Interrupted() {
			t.Errorf("the person was interrupted: %+v", counts)
		}
	})
	d.tab = d.s.OK("tabs_create_mcp", args{}).Number(`Tab ID: (\d+)`)
	return d
}

func (d *desk) call(isError bool, tool string, given args, patterns []string) rig.Reply {
	d.Helper()
	given["tabId"] = d.tab
	reply := d.r.Expect(d.s.Call(tool, given), isError, patterns...)
	d.said.WriteString(reply.Text + "\n")
	if tool == "inspect" && len(reply.Text) >= 3000 {
		d.Errorf("the reply has %d characters", len(reply.Text))
	}
	return reply
}

func (d *desk) ok(tool string, given args, patterns ...string) rig.Reply {
	d.Helper()
	return d.call(false, tool, given, patterns)
}

func (d *desk) fails(tool string, given args, patterns ...string) rig.Reply {
	d.Helper()
	return d.call(true, tool, given, patterns)
}

func (d *desk) open(url string, patterns ...string) rig.Reply {
	d.Helper()
	return d.ok("navigate", args{"url": url}, patterns...)
}

func (d *desk) page(html string, patterns ...string) *rig.App {
	d.Helper()
	app := d.r.Site.Page(html)
	d.open(app.URL, patterns...)
	return app
}

func (d *desk) act(step args, patterns ...string) rig.Reply {
	d.Helper()
	return d.ok("act", args{"actions": []args{step}}, patterns...)
}

func (d *desk) click(name string, patterns ...string) rig.Reply {
	d.Helper()
	return d.act(args{"click": name}, patterns...)
}

func js(code string) args { return args{"action": "javascript_exec", "text": code} }

func (d *desk) eval(code string, patterns ...string) rig.Reply {
	d.Helper()
	return d.ok("javascript_tool", js(code), patterns...)
}

func (d *desk) ref(part string) string {
	d.Helper()
	return d.s.Ref(d.tab, part)
}

func with(given args, more args) args {
	maps.Copy(given, more)
	return given
}

func shot(more args) args { return with(args{"action": "screenshot"}, more) }

func (d *desk) lacks(text string, parts ...string) {
	d.Helper()
	for _, part := range parts {
		if at := strings.Index(text, part); at >= 0 {
			d.Errorf("%q should not be in:\n…%s…", part, text[max(0, at-200):min(len(text), at+200)])
		}
	}
}

func (d *desk) write(name, content string) {
	d.Helper()
	path := filepath.Join(d.project, name)
	d.r.Must(os.MkdirAll(filepath.Dir(path), 0o700))
	d.r.Must(os.WriteFile(path, []byte(content), 0o600))
}

func (d *desk) file(name string) string {
	d.Helper()
	content, err := os.ReadFile(filepath.Join(d.project, name))
	d.r.Must(err)
	return string(content)
}

func (d *desk) picture(content []byte) image.Image {
	d.Helper()
	picture, _, err := image.Decode(bytes.NewReader(content))
	d.r.Must(err)
	return picture
}

// shows checks the colour at a point, which counts from the right or the bottom where it is negative.
func (d *desk) shows(picture image.Image, x, y int, want uint32) {
	d.Helper()
	size := picture.Bounds().Size()
	r, g, b, _ := picture.At((x+size.X)%size.X, (y+size.Y)%size.Y).RGBA()
	for i, got := range []uint32{b >> 8, g >> 8, r >> 8} {
		if part := want >> (8 * i) & 0xff; got+12 < part || got > part+12 {
			d.Errorf("(%d, %d) of %v is #%02x%02x%02x, not #%06x", x, y, size, r>>8, g>>8, b>>8, want)
			return
		}
	}
}

// pdfText has another program read a PDF.
func (d *desk) pdfText(name string) string {
	d.Helper()
	text, err := exec.Command("pdftotext", filepath.Join(d.project, name), "-").Output()
	d.r.Must(err)
	return string(text)
}
