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
	"sync/atomic"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// The screen is wide enough for the widest window in the eval.
const screenWidth, screenHeight = 2600, 1200

// busConfig lists no services, so nothing of the machine's is started on demand.
const busConfig = `<busconfig><type>session</type><listen>unix:path=%s</listen>
<policy context="default"><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy>
</busconfig>`

type desktop struct {
	x          *xgb.Conn
	root       xproto.Window
	activeAtom xproto.Atom
	changes    atomic.Int64
	seen       atomic.Uint32
}

func init() { xgb.Logger = log.New(io.Discard, "", 0) }

// Desktop starts the private X server, window manager and session bus, once.
func (r *Rig) Desktop() {
	r.T().Helper()
	if r.desktop != nil {
		return
	}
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
	number = strings.TrimSpace(number)
	r.owner.Cleanup(func() {
		// Asked to end, the server removes its socket.
		if xvfb.Process.Signal(os.Interrupt) == nil {
			Poll(Patience, func() bool { return !server.Running() })
		}
	})
	r.Setenv("DISPLAY", ":"+number)

	r.Must(os.WriteFile(r.Path("bus.conf"), fmt.Appendf(nil, busConfig, r.Path("run", "bus")), 0o600))
	r.Spawn(r.Command("dbus-daemon", "--nofork", "--config-file", r.Path("bus.conf")))
	r.Spawn(r.Command("openbox", "--sm-disable", "--startup", "touch "+r.Path("run", "openbox")))
	r.Until("the window manager and the bus are up", func() bool {
		_, manager := os.Stat(r.Path("run", "openbox"))
		_, bus := os.Stat(r.Path("run", "bus"))
		return manager == nil && bus == nil
	})

	x, err := xgb.NewConnDisplay(":" + number)
	r.Must(err)
	r.owner.Cleanup(x.Close)
	const property = "_NET_ACTIVE_WINDOW"
	atom, err := xproto.InternAtom(x, false, uint16(len(property)), property).Reply()
	r.Must(err)
	r.desktop = &desktop{x: x, root: xproto.Setup(x).DefaultScreen(x).Root, activeAtom: atom.Atom}
	r.Must(xproto.ChangeWindowAttributesChecked(x, r.desktop.root, xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check())
	watcher, err := xgb.NewConnDisplay(":" + number)
	r.Must(err)
	go r.desktop.watch(watcher)
}

// UseDisplay runs browsers on the caller's own display. Foreground changes are then not counted.
func (r *Rig) UseDisplay() {
	for _, name := range []string{"DISPLAY", "XAUTHORITY"} {
		r.Setenv(name, os.Getenv(name))
	}
	if home, err := os.UserHomeDir(); err == nil && os.Getenv("XAUTHORITY") == "" {
		r.Setenv("XAUTHORITY", home+"/.Xauthority")
	}
	r.desktop = &desktop{}
}

// watch asks over a connection of its own, because xgb cannot be asked once it is closed.
func (d *desktop) watch(asker *xgb.Conn) {
	defer asker.Close()
	for {
		event, err := d.x.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		if changed, ok := event.(xproto.PropertyNotifyEvent); ok && changed.Atom == d.activeAtom {
			if now := d.active(asker); now != d.seen.Load() {
				d.changes.Add(1)
				d.seen.Store(now)
			}
		}
	}
}

func (d *desktop) active(x *xgb.Conn) uint32 {
	reply, err := xproto.GetProperty(x, false, d.root, d.activeAtom, xproto.AtomWindow, 0, 1).Reply()
	if err != nil || reply == nil || len(reply.Value) < 4 {
		return 0
	}
	return xgb.Get32(reply.Value)
}

// Foreground is the X id of the window that has the keyboard, or 0.
func (r *Rig) Foreground() uint32 { return r.desktop.active(r.desktop.x) }

// Xdotool sends real input to the desktop, as in Xdotool("key", "ctrl+l"), and returns what the program printed.
func (r *Rig) Xdotool(args ...string) string {
	r.T().Helper()
	output := Run(r.Command("xdotool", args...))
	if output.Code != 0 {
		r.T().Fatalf("xdotool %v: %s", args, output.Stderr)
	}
	return strings.TrimSpace(output.Stdout)
}

// Screenshot saves the whole screen as a PNG file.
func (r *Rig) Screenshot(path string) {
	r.T().Helper()
	reply, err := xproto.GetImage(r.desktop.x, xproto.ImageFormatZPixmap, xproto.Drawable(r.desktop.root), 0, 0, screenWidth, screenHeight, ^uint32(0)).Reply()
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
