package tools

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/capture"
	"pillion/bridge/internal/capture/gifs"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

var _ = define(Spec{
	Name: "gif_creator", Title: "Record a GIF", In: standard, Effects: policy.Read | policy.Manage | policy.Save, Looks: "Recorded",
	Description: "Record a frame after each action in a tab (100 at most), and export them as an annotated GIF file.",
}, func(c *call, args gifArgs) error {
	return c.drive(func(d *action.Driver) error { return c.gif(d, args) })
})

type gifArgs struct {
	Action string `arg:"action,required" enum:"start_recording,stop_recording,export,clear"`
	namedTab
	Download bool   `arg:"download" for:"export" help:"Save in the person's Downloads folder, not in Pillion's."`
	Filename string `arg:"filename" for:"export" help:"The file's name, with no folder."`
	Options  struct {
		Clicks    bool `arg:"showClickIndicators" default:"true"`
		Drags     bool `arg:"showDragPaths" default:"true"`
		Labels    bool `arg:"showActionLabels" default:"true"`
		Progress  bool `arg:"showProgressBar" default:"true"`
		Watermark bool `arg:"showWatermark" default:"true"`
		Quality   int  `arg:"quality" range:"1,30" default:"10" help:"Lower is finer and larger; 10 by default."`
	} `arg:"options" for:"export" help:"Each mark is on by default."`
}

// addToGIF adds a frame after a step, if the tab is being recorded.
func (c *call) addToGIF(d *action.Driver, step outcome.Outcome, summary string) {
	r := c.memory.Recording(d.Tab)
	if r == nil || !r.On || !steps.Of(step.Verb).HasCaption() {
		return
	}
	label, _, _ := strings.Cut(cmp.Or(summary, steps.Caption(step)), "\n")
	if len(r.Frames) >= gifs.MaxFrames || c.addFrame(d, r, c.memory.Secrets.Text(label), step.Pointer) != nil {
		r.Skipped++
	}
}

func (c *call) addFrame(d *action.Driver, r *memory.Recording, label string, pointer []wire.Point) error {
	shot, err := capture.Screenshot(c.ctx, d.View, 1, nil)
	if err != nil {
		return err
	}
	frame := gifs.Frame{Label: reply.Cut(label, 70)}
	for _, at := range pointer {
		frame.Pointer = append(frame.Pointer, wire.Point{X: at.X * shot.Shrink, Y: at.Y * shot.Shrink})
	}
	if frame.JPEG, err = shot.JPEG(); err == nil {
		r.Frames = append(r.Frames, frame)
	}
	return err
}

func (c *call) gif(d *action.Driver, args gifArgs) error {
	verb, r := args.Action, c.memory.Recording(d.Tab)
	switch {
	case verb == "start_recording" && r != nil && r.On:
		c.out.Say("Tab %d is being recorded already; %d frames so far.", d.Tab.ID, len(r.Frames))
	case verb == "start_recording":
		r = &memory.Recording{On: true}
		if err := c.addFrame(d, r, "", nil); err != nil {
			return err
		}
		c.memory.SetRecording(d.Tab, r)
		c.out.Say("Started recording tab %d. Each action adds a frame, up to %d.", d.Tab.ID, gifs.MaxFrames)
	case verb == "clear":
		c.memory.SetRecording(d.Tab, nil)
		c.out.Say("Cleared the recording of tab %d.", d.Tab.ID)
	case r == nil:
		return invalid("Tab %d has no recording. Call start_recording first.", d.Tab.ID)
	case verb == "stop_recording":
		r.On = false
		c.out.Say("Stopped recording, with %d frames. export writes the GIF.", len(r.Frames))
	default:
		if err := c.exportGIF(r, args); err != nil {
			return err
		}
	}
	if r != nil && r.Skipped > 0 && verb != "clear" {
		c.out.Say("%d actions have no frame: the limit is %d, and a page with a dialog open cannot be captured.", r.Skipped, gifs.MaxFrames)
	}
	return nil
}

func (c *call) exportGIF(r *memory.Recording, args gifArgs) error {
	name, err := fileName(cmp.Or(args.Filename, "pillion-"+time.Now().Format("20060102-150405")))
	if err != nil {
		return err
	}
	if !strings.EqualFold(filepath.Ext(name), ".gif") {
		name += ".gif"
	}
	folder := c.hub.Dir.Path("captures")
	if home, err := os.UserHomeDir(); err == nil && args.Download {
		folder = filepath.Join(home, "Downloads")
	}
	var encoded bytes.Buffer
	size, err := gifs.Encode(&encoded, r.Frames, gifs.Options(args.Options))
	if err != nil {
		return err
	}
	path, err := c.saveFile(folder, name, encoded.Bytes())
	if err == nil {
		c.out.Say("Exported %d frames (%dx%d, %d KB) to %s", len(r.Frames), size.X, size.Y, encoded.Len()/1000, path)
	}
	return err
}
