package tools

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/catalog"
	"pillion/bridge/internal/gifs"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

// recording is used only while its tab's turn is held.
type recording struct {
	on      bool
	frames  []gifs.Frame
	skipped int
}

func init() { handlers["gif_creator"] = func(c *call) error { return c.drive(c.gif) } }

// recordingOf returns the tab's recording, or nil; with replace, it first sets it.
func (c *call) recordingOf(tab *browser.Tab, replace ...*recording) *recording {
	m := c.memory()
	m.Lock()
	defer m.Unlock()
	maps.DeleteFunc(m.recordings, func(tab *browser.Tab, _ *recording) bool { return tab.State().Gone })
	for _, next := range replace {
		m.recordings[tab] = next
	}
	return m.recordings[tab]
}

var refInLabel = regexp.MustCompile(` \[ref_\d+\]| on element ref_\d+`)

// record adds a frame after an action, if the tab is being recorded.
func (c *call) record(d *action.Driver, label string) {
	r := c.recordingOf(d.Tab)
	if r == nil || !r.on {
		return
	}
	if len(r.frames) >= gifs.MaxFrames || c.addFrame(d, r, label) != nil {
		r.skipped++
	}
}

func (c *call) addFrame(d *action.Driver, r *recording, label string) error {
	shot, err := d.Screenshot(c.ctx, 1, nil)
	if err != nil {
		return err
	}
	label, _, _ = strings.Cut(refInLabel.ReplaceAllString(label, ""), "\n")
	frame := gifs.Frame{Label: reply.Cut(label, 70)}
	for _, at := range d.Pointer {
		frame.Pointer = append(frame.Pointer, wire.Point{X: at.X * shot.Shrink, Y: at.Y * shot.Shrink})
	}
	if frame.JPEG, err = base64.StdEncoding.DecodeString(shot.Data); err == nil {
		r.frames = append(r.frames, frame)
	}
	return err
}

func (c *call) gif(d *action.Driver) error {
	verb, r := c.args.Text("action"), c.recordingOf(d.Tab)
	switch {
	case verb == "start_recording" && r != nil && r.on:
		c.out.Say("Tab %d is being recorded already; %d frames so far.", d.Tab.ID, len(r.frames))
	case verb == "start_recording":
		r = &recording{on: true}
		if err := c.addFrame(d, r, ""); err != nil {
			return err
		}
		c.recordingOf(d.Tab, r)
		c.out.Say("Started recording tab %d. Each action adds a frame, up to %d.", d.Tab.ID, gifs.MaxFrames)
	case verb == "clear":
		c.recordingOf(d.Tab, nil)
		c.out.Say("Cleared the recording of tab %d.", d.Tab.ID)
	case r == nil:
		return invalid("Tab %d has no recording. Call start_recording first.", d.Tab.ID)
	case verb == "stop_recording":
		r.on = false
		c.out.Say("Stopped recording, with %d frames. export writes the GIF.", len(r.frames))
	default:
		if err := c.exportGIF(r); err != nil {
			return err
		}
	}
	if r != nil && r.skipped > 0 && verb != "clear" {
		c.out.Say("%d actions have no frame: the limit is %d, and a page with a dialog open cannot be captured.", r.skipped, gifs.MaxFrames)
	}
	return nil
}

func (c *call) exportGIF(r *recording) error {
	name, err := fileName(cmp.Or(c.args.Text("filename"), "pillion-"+time.Now().Format("20060102-150405")))
	if err != nil {
		return err
	}
	if !strings.EqualFold(filepath.Ext(name), ".gif") {
		name += ".gif"
	}
	folder := c.hub.Dir.Path("captures")
	if home, err := os.UserHomeDir(); err == nil && c.args.Flag("download") {
		folder = filepath.Join(home, "Downloads")
	}
	given, _ := c.args["options"].(catalog.Args)
	shows := func(mark string) bool { return !given.Has(mark) || given.Flag(mark) }
	var encoded bytes.Buffer
	size, err := gifs.Encode(&encoded, r.frames, gifs.Options{
		Clicks: shows("showClickIndicators"), Drags: shows("showDragPaths"), Labels: shows("showActionLabels"),
		Progress: shows("showProgressBar"), Watermark: shows("showWatermark"), Quality: given.Int("quality", 10),
	})
	if err != nil {
		return err
	}
	path, err := c.saveFile(folder, name, encoded.Bytes())
	if err == nil {
		c.out.Say("Exported %d frames (%dx%d, %d KB) to %s", len(r.frames), size.X, size.Y, encoded.Len()/1000, path)
	}
	return err
}
