package action

import (
	"bytes"
	"context"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"slices"
	"strings"
	"sync"

	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// exposure is what a picture of the tab must not show, in CSS pixels of its viewport.
type exposure struct {
	boxes, passwords    []wire.Box
	cards, closedFrames bool
	// frames are the documents in view that answered, the top one aside.
	frames []*refs.Document
}

func (d *Driver) exposure(ctx context.Context) (found exposure, _ error) {
	var gather func(doc *refs.Document, part wire.Exposure, frame wire.Box) error
	gather = func(doc *refs.Document, part wire.Exposure, frame wire.Box) error {
		place := func(box wire.Box) wire.Box {
			s := frame.Scale
			return wire.Box{X: frame.X + box.X*s, Y: frame.Y + box.Y*s, Width: box.Width * s, Height: box.Height * s, Scale: box.Scale * s}
		}
		found.cards = found.cards || part.Cards
		for _, box := range part.Secrets {
			found.boxes = append(found.boxes, place(box))
		}
		for _, box := range part.Passwords {
			found.passwords = append(found.passwords, place(box))
		}
		for _, box := range part.Frames {
			child, err := d.frameIn(ctx, doc, box.ID)
			if err == nil && child != nil {
				var inner wire.Exposure
				if inner, _, err = askWithin(ctx, d, child, frameLimit, wire.PageExposure, wire.None{}); err == nil {
					found.frames = append(found.frames, child)
					err = gather(child, inner, place(box))
				}
			}
			if isFatal(ctx, err) {
				return err
			}
			if d.mustCover(doc, child, err) {
				found.boxes, found.closedFrames = append(found.boxes, place(box)), true
			}
		}
		return nil
	}
	top, doc, err := look(ctx, d, wire.PageExposure, wire.None{})
	if wire.CodeOf(err) == wire.CodeNoAccess {
		return found, nil // An error page or a PDF has no fields.
	} else if err != nil {
		return found, err
	}
	err = gather(doc, top, wire.Box{Scale: 1})
	return found, err
}

// mustCover reports whether a frame is to be left out of a picture. Err is what came of asking it.
func (d *Driver) mustCover(parent, frame *refs.Document, err error) bool {
	// A frame that does not answer may hold any other.
	closed := wire.CodeOf(err) == wire.CodeRefused || err != nil && !d.guard.Rules().Open()
	return closed || frame == nil && (d.mayHideClosedFrame(parent) || strings.HasPrefix(d.Tab.State().URL, "file:"))
}

// Screenshot captures the viewport at a scale, or enlarges a region of it: x0, y0, x1, y1.
// Secret fields and closed frames are painted over. The page is asked for them during the capture, so it takes no longer.
func (d *Driver) Screenshot(ctx context.Context, scale float64, region []float64) (Shot, error) {
	return d.screenshot(ctx, shooting{scale: scale, region: region})
}

type shooting struct {
	scale  float64
	region []float64
	// coversDots is for a picture that is stored. A model needs to see that a password field has been filled.
	coversDots bool
}

func (d *Driver) screenshot(ctx context.Context, how shooting) (Shot, error) {
	if err := d.checkRead(ctx); err != nil {
		return Shot{}, err
	}
	shot, early, err := d.coveredShot(ctx, how)
	if err == nil && early {
		shot, _, err = d.coveredShot(ctx, how)
	}
	return shot, err
}

// coveredShot also says whether it may have come too early for a frame, which has been painted since.
func (d *Driver) coveredShot(ctx context.Context, how shooting) (_ Shot, early bool, _ error) {
	var exposed exposure
	var askErr error
	var asking sync.WaitGroup
	asking.Go(func() {
		if askErr = d.recallRefs(ctx); askErr == nil {
			exposed, askErr = d.exposure(ctx)
		}
		early = askErr == nil && d.awaitPaint(ctx, exposed.frames)
	})
	shot, err := d.capture(ctx, how.scale, how.region, asking.Wait)
	// If neither came, it is the page that is stuck.
	if asking.Wait(); err == nil || wire.CodeOf(err) == wire.CodeTimeout && askErr != nil {
		err = askErr
	}
	if how.coversDots {
		exposed.boxes = append(exposed.boxes, exposed.passwords...)
	}
	if err == nil {
		shot, err = shot.cover(exposed.boxes)
	}
	return shot, early, err
}

// awaitPaint reports whether any of the frames was first painted only now. A capture waits for the top document alone.
func (d *Driver) awaitPaint(ctx context.Context, frames []*refs.Document) bool {
	fresh := make([]bool, len(frames))
	var waiting sync.WaitGroup
	for i, frame := range frames {
		// A frame that has gone or is stuck is pictured as it is.
		waiting.Go(func() { fresh[i], _, _ = askWithin(ctx, d, frame, frameLimit, wire.PagePainted, wire.None{}) })
	}
	waiting.Wait()
	return slices.Contains(fresh, true)
}

func (s Shot) cover(boxes []wire.Box) (Shot, error) {
	var areas []image.Rectangle
	for _, box := range boxes {
		x, y := (box.X-s.view.X)*s.view.Scale, (box.Y-s.view.Y)*s.view.Scale
		areas = append(areas, image.Rect(int(x), int(y), int(math.Ceil(x+box.Width*s.view.Scale)), int(math.Ceil(y+box.Height*s.view.Scale))))
	}
	whole := image.Rect(0, 0, s.Size.Width, s.Size.Height)
	if !slices.ContainsFunc(areas, whole.Overlaps) {
		return s, nil
	}
	picture, err := jpeg.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(s.Data)))
	if err != nil {
		return Shot{}, err
	}
	canvas := image.NewRGBA(whole)
	draw.Draw(canvas, whole, picture, image.Point{}, draw.Src)
	for _, area := range areas {
		draw.Draw(canvas, area, image.NewUniform(color.Gray{Y: 96}), image.Point{}, draw.Src)
	}
	for quality := 80; ; quality -= 15 {
		var encoded bytes.Buffer
		if err := jpeg.Encode(&encoded, canvas, &jpeg.Options{Quality: quality}); err != nil {
			return Shot{}, err
		}
		if s.Data, s.Covered = base64.StdEncoding.EncodeToString(encoded.Bytes()), true; len(s.Data) <= maxBase64 || quality < 15 {
			return s, nil
		}
	}
}
