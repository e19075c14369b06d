package rig

import (
	"bufio"
	"fmt"
	"image"
	"image/png"
	"io"
	"log"
	"os"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

type x11 struct {
	rig             *Rig
	conn            *xgb.Conn
	root            xproto.Window
	active, clients xproto.Atom
}

func init() { xgb.Logger = log.New(io.Discard, "", 0) }

func startX11(r *Rig, manager string) *x11 {
	r.T().Helper()
	address := startXvfb(r)
	conn, err := xgb.NewConnDisplay(address)
	r.Must(err)
	r.owner.Cleanup(conn.Close)
	x := &x11{rig: r, conn: conn, root: xproto.Setup(conn).DefaultScreen(conn).Root}
	x.active, x.clients = x.atom("_NET_ACTIVE_WINDOW"), x.atom("_NET_CLIENT_LIST")
	x.startManager(manager)
	r.Must(xproto.ChangeWindowAttributesChecked(conn, x.root, xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check())
	asker, err := xgb.NewConnDisplay(address)
	r.Must(err)
	go x.watch(asker)
	return x
}

func startXvfb(r *Rig) (address string) {
	reader, writer, err := os.Pipe()
	r.Must(err)
	defer reader.Close()
	xvfb := r.Command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight))
	xvfb.ExtraFiles = []*os.File{writer}
	server := r.Spawn(xvfb)
	r.Must(writer.Close())
	number, err := bufio.NewReader(reader).ReadString('\n')
	if err != nil {
		r.T().Fatalf("Xvfb did not start:\n%s", server.Output())
	}
	r.owner.Cleanup(func() {
		// Asked to end, the server removes its socket.
		if xvfb.Process.Signal(os.Interrupt) == nil {
			Poll(Timeout, func() bool { return !server.Running() })
		}
	})
	address = ":" + strings.TrimSpace(number)
	r.Setenv("DISPLAY", address)
	return address
}

func (x *x11) startManager(name string) {
	r := x.rig
	started := r.Path("run", "openbox")
	command := map[string][]string{
		"openbox": {"openbox", "--sm-disable", "--startup", "touch " + started},
		"mutter":  {"mutter", "--x11", "--sm-disable"},
		"kwin":    {"kwin_x11"},
		"i3":      {"i3", "-c", r.File("i3.conf", []byte("# i3 config file (v4)\n"))},
	}[name]
	if command == nil {
		r.T().Fatalf("%q is not one of %s", name, strings.Join(Managers, ", "))
	}
	r.Spawn(r.Command(command[0], command[1:]...))
	check := x.atom("_NET_SUPPORTING_WM_CHECK")
	r.Until("the window manager is up", func() bool {
		// Openbox says so too early, and drops a window that comes at that moment.
		_, err := os.Stat(started)
		return len(x.property(x.conn, check)) > 0 && (name != "openbox" || err == nil)
	})
}

func (x *x11) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(x.conn, false, uint16(len(name)), name).Reply()
	x.rig.Must(err)
	return reply.Atom
}

// property reads a list of windows from the root.
func (x *x11) property(conn *xgb.Conn, name xproto.Atom) []byte {
	reply, err := xproto.GetProperty(conn, false, x.root, name, xproto.AtomWindow, 0, 1000).Reply()
	if err != nil || reply == nil {
		return nil
	}
	return reply.Value
}

// watch asks over a connection of its own, because xgb cannot be asked once it is closed.
func (x *x11) watch(asker *xgb.Conn) {
	defer asker.Close()
	for {
		event, err := x.conn.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		if changed, ok := event.(xproto.PropertyNotifyEvent); ok && changed.Atom == x.active {
			x.rig.desktop.focused(x.activeWindow(asker))
		}
	}
}

func (x *x11) activeWindow(conn *xgb.Conn) uint32 {
	if value := x.property(conn, x.active); len(value) >= 4 {
		return xgb.Get32(value)
	}
	return 0
}

func (x *x11) foreground() uint32 { return x.activeWindow(x.conn) }

func (x *x11) activate(window uint32) {
	Run(x.rig.Command("xdotool", "windowactivate", fmt.Sprint(window)))
}

func (x *x11) typeText(text string) { Run(x.rig.Command("xdotool", "type", "--delay", "60", text)) }

func (x *x11) windows() int {
	tree, err := xproto.QueryTree(x.conn, x.root).Reply()
	x.rig.Must(err)
	count := len(x.property(x.conn, x.clients)) / 4
	for _, child := range tree.Children {
		// The window manager does not list menus and bubbles. i3's frames look like those, but have a child.
		attributes, gone := xproto.GetWindowAttributes(x.conn, child).Reply()
		inner, goneSince := xproto.QueryTree(x.conn, child).Reply()
		if gone == nil && goneSince == nil && attributes.OverrideRedirect && attributes.MapState == xproto.MapStateViewable && len(inner.Children) == 0 {
			count++
		}
	}
	return count
}

// Screenshot saves the whole screen as a PNG file.
func (r *Rig) Screenshot(path string) {
	r.T().Helper()
	x, ok := r.desktop.display.(*x11)
	if !ok {
		r.T().Fatalf("only the rig's own X server can be pictured")
	}
	reply, err := xproto.GetImage(x.conn, xproto.ImageFormatZPixmap, xproto.Drawable(x.root), 0, 0, screenWidth, screenHeight, ^uint32(0)).Reply()
	r.Must(err)
	pixels := reply.Data
	for i := 0; i+3 < len(pixels); i += 4 {
		pixels[i], pixels[i+2], pixels[i+3] = pixels[i+2], pixels[i], 255
	}
	file, err := os.Create(path)
	r.Must(err)
	r.Must(png.Encode(file, &image.RGBA{Pix: pixels, Stride: 4 * screenWidth, Rect: image.Rect(0, 0, screenWidth, screenHeight)}))
	r.Must(file.Close())
}
