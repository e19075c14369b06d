// Package capture takes screenshots and PDFs of a tab, with secret fields and blocked frames masked.
package capture

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"image/jpeg"
	"math"
	"strings"

	"pillion/bridge/internal/tab"
	"pillion/bridge/wire"
)

const (
	maxSide   = 1568
	maxBase64 = 500_000
	maxZoom   = 4

	aScreenshot = "A screenshot"
)

// Shot is a JPEG in base64. Frame is the size in which coordinates are given, and Shrink, its scale against CSS pixels.
type Shot struct {
	Data        string
	Size, Frame wire.Size
	Shrink      float64
	// Covered says that something was painted over. view is where the picture begins in the viewport, and its scale.
	Covered bool
	view    wire.Box
}

// JPEG gives the picture's bytes.
func (s Shot) JPEG() ([]byte, error) { return base64.StdEncoding.DecodeString(s.Data) }

type viewport struct {
	PageX, PageY, OffsetX, OffsetY, ClientWidth, ClientHeight, Zoom float64
}

type layout struct {
	CSSVisualViewport, VisualViewport viewport
	CSSContentSize                    wire.Box
}

func (l layout) pixelRatio() float64 {
	return l.VisualViewport.ClientWidth / l.CSSVisualViewport.ClientWidth
}

func shrinkFor(width, height float64) float64 { return min(1, maxSide/max(width, height)) }

// Shrink is the scale of the screenshot that a model's coordinates were read from.
func Shrink(ctx context.Context, v *tab.View) (float64, error) {
	if v.Notes.Shrink != 0 {
		return v.Notes.Shrink, nil
	}
	info, _, err := tab.CallTop(ctx, v, wire.PageDescribe, wire.None{})
	return shrinkFor(float64(info.Viewport.Width), float64(info.Viewport.Height)), err
}

func captureCommand(quality int, clip tab.Fields) wire.Command {
	params := tab.Fields{"format": "jpeg", "quality": quality, "optimizeForSpeed": true}
	if clip != nil {
		params["clip"] = clip
	}
	return tab.ReadCommand("Page.captureScreenshot", params)
}

// captureViewport takes the picture. The frame list is not safe for concurrent use, so it waits for the other reader before it asks the page.
func captureViewport(ctx context.Context, v *tab.View, scale float64, region []float64, awaitReader func()) (Shot, error) {
	if err := v.Unusable(v.Tab.State()); err != nil {
		return Shot{}, err
	}
	// Most screenshots need no clip, so one is taken along with the measurements that will tell.
	commands := []wire.Command{tab.ReadCommand("Page.getLayoutMetrics", nil)}
	isDevice := v.Overrides().Emulation.Device != ""
	if scale == 1 && region == nil && !v.Notes.NeedsClip && !isDevice {
		commands = append(commands, captureCommand(80, nil))
	}
	results, err := v.SendSlow(ctx, aScreenshot, tab.AnswerTimeout, commands...)
	if err != nil {
		return Shot{}, err
	}
	var page layout
	if err := json.Unmarshal(results[0], &page); err != nil {
		return Shot{}, err
	}
	view := page.CSSVisualViewport
	shrink := shrinkFor(view.ClientWidth, view.ClientHeight)
	v.Notes.Shrink, v.Notes.NeedsClip = shrink, math.Abs(page.pixelRatio()-1) > 0.001 || max(view.ClientWidth, view.ClientHeight) > maxSide-40
	if len(results) > 1 && !v.Notes.NeedsClip {
		if shot, err := decodeShot(results[1]); err != nil || len(shot.Data) <= maxBase64 {
			shot.Frame, shot.Shrink, shot.view = shot.Size, 1, wire.Box{Scale: 1}
			return shot, err
		}
	}
	awaitReader()
	// The browser's measurements leave out the scrollbars, which an unclipped screenshot has, and an emulated pixel ratio.
	ratio := page.pixelRatio()
	info, _, err := tab.CallTop(ctx, v, wire.PageDescribe, wire.None{})
	if view.PageX += info.HiddenLeft; err == nil && isDevice {
		ratio = cmp.Or(info.PixelRatio, ratio)
	} else if err == nil {
		view.ClientWidth, view.ClientHeight = float64(info.Viewport.Width), float64(info.Viewport.Height)
		shrink = shrinkFor(view.ClientWidth, view.ClientHeight)
		v.Notes.Shrink = shrink
	} else if tab.IsFatal(ctx, err) {
		return Shot{}, err
	}
	frame := wire.Size{Width: int(math.Round(view.ClientWidth * shrink)), Height: int(math.Round(view.ClientHeight * shrink))}
	x, y, width, height := 0.0, 0.0, view.ClientWidth, view.ClientHeight
	if region != nil {
		x, y = max(0, min(region[0], region[2])/shrink), max(0, min(region[1], region[3])/shrink)
		width, height = min(width, max(region[0], region[2])/shrink)-x, min(height, max(region[1], region[3])/shrink)-y
		if width < 1 || height < 1 {
			return Shot{}, wire.Errorf(wire.CodeBadRequest, "That region is empty, or outside the %dx%d screenshot. Give [x0, y0, x1, y1] within it.", frame.Width, frame.Height)
		}
		scale *= min(maxZoom, float64(frame.Width)/width, float64(frame.Height)/height)
	} else {
		scale *= shrink
	}
	shot, err := fitShot(scale, func(quality int, scale float64) (json.RawMessage, error) {
		zoom := view.Zoom
		results, err := v.SendSlow(ctx, aScreenshot, tab.AnswerTimeout, captureCommand(quality, tab.Fields{
			"x": (view.PageX + x) * zoom, "y": (view.PageY + y) * zoom, "width": width * zoom, "height": height * zoom, "scale": scale / ratio,
		}))
		if err != nil {
			return nil, err
		}
		return results[0], nil
	})
	shot.Frame, shot.Shrink, shot.view = frame, shrink, wire.Box{X: view.OffsetX + x, Y: view.OffsetY + y, Scale: float64(shot.Size.Width) / width}
	return shot, err
}

// fitShot captures until the picture is within a reply's bounds.
func fitShot(scale float64, capture func(quality int, scale float64) (json.RawMessage, error)) (Shot, error) {
	for quality := 80; ; quality = max(quality-25, 20) {
		result, err := capture(quality, scale)
		if err != nil {
			return Shot{}, err
		}
		shot, err := decodeShot(result)
		longest := float64(max(shot.Size.Width, shot.Size.Height))
		switch {
		case err != nil || len(shot.Data) <= maxBase64 && longest <= maxSide:
			return shot, err
		case longest > maxSide:
			scale *= maxSide / longest // Rounding can give it a pixel too many.
		case quality == 20:
			scale *= 0.8
		}
	}
}

func decodeShot(result json.RawMessage) (Shot, error) {
	var shot struct{ Data string }
	if err := json.Unmarshal(result, &shot); err != nil {
		return Shot{}, err
	}
	header, err := jpeg.DecodeConfig(base64.NewDecoder(base64.StdEncoding, strings.NewReader(shot.Data)))
	return Shot{Data: shot.Data, Size: wire.Size{Width: header.Width, Height: header.Height}}, err
}

// measure asks the browser for the page's layout.
func measure(ctx context.Context, v *tab.View, work string) (page layout, _ error) {
	results, err := v.SendSlow(ctx, work, tab.AnswerTimeout, tab.ReadCommand("Page.getLayoutMetrics", nil))
	if err == nil {
		err = json.Unmarshal(results[0], &page)
	}
	return page, err
}

// Zoom is the page's zoom factor. Work names what needs it, for an error.
func Zoom(ctx context.Context, v *tab.View, work string) (float64, error) {
	page, err := measure(ctx, v, work)
	return page.CSSVisualViewport.Zoom, err
}
