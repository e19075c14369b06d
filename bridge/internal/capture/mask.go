package capture

import (
	"bytes"
	"cmp"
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

	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Exposure is what a picture of the tab must not show, in CSS pixels of its viewport.
type Exposure struct {
	boxes, passwords     []wire.Box
	Cards, BlockedFrames bool
	Pays                 string
	// frames are the documents in view that answered, the top one aside.
	frames []*refs.Document
}

// Expose asks the page and its frames.
func Expose(ctx context.Context, v *tab.View, request wire.ExposureRequest) (found Exposure, _ error) {
	var gather func(doc *refs.Document, part wire.Exposure, frame wire.Box) error
	gather = func(doc *refs.Document, part wire.Exposure, frame wire.Box) error {
		place := func(box wire.Box) wire.Box {
			s := frame.Scale
			return wire.Box{X: frame.X + box.X*s, Y: frame.Y + box.Y*s, Width: box.Width * s, Height: box.Height * s, Scale: box.Scale * s}
		}
		if hide := v.Guard.Secrets().Find(part.Text); hide != nil {
			var err error
			if part, _, err = tab.CallPage(ctx, v, doc, wire.PageExposure, wire.ExposureRequest{Hide: hide}); err != nil {
				return err
			}
		}
		found.Cards, found.Pays = found.Cards || part.Cards, cmp.Or(found.Pays, part.Pays)
		for _, box := range part.Secrets {
			found.boxes = append(found.boxes, place(box))
		}
		for _, box := range part.Passwords {
			found.passwords = append(found.passwords, place(box))
		}
		for _, box := range part.Frames {
			child, err := v.FrameIn(ctx, doc, box.ID)
			if err == nil && child != nil {
				var inner wire.Exposure
				if inner, _, err = tab.CallPageWithin(ctx, v, child, tab.FrameTimeout, wire.PageExposure, request); err == nil {
					found.frames = append(found.frames, child)
					err = gather(child, inner, place(box))
				}
			}
			if tab.IsFatal(ctx, err) {
				return err
			}
			if mustCover(v, doc, child, err) {
				found.boxes, found.BlockedFrames = append(found.boxes, place(box)), true
			}
		}
		return nil
	}
	top, doc, err := tab.CallTop(ctx, v, wire.PageExposure, request)
	if wire.CodeOf(err) == wire.CodeNoAccess {
		return found, nil // An error page or a PDF has no fields.
	} else if err != nil {
		return found, err
	}
	err = gather(doc, top, wire.Box{Scale: 1})
	return found, err
}

// mustCover reports whether a frame is to be left out of a picture. Err is what came of asking it.
func mustCover(v *tab.View, parent, frame *refs.Document, err error) bool {
	// A frame that does not answer may hold any other.
	closed := wire.CodeOf(err) == wire.CodeRefused || err != nil && !v.Guard.Rules().Open()
	return closed || frame == nil && (v.MayHideBlockedFrame(parent) || strings.HasPrefix(v.Tab.State().URL, "file:"))
}

// Screenshot captures the viewport at a scale, or enlarges a region of it: x0, y0, x1, y1.
// Secret fields and blocked frames are painted over. The page is asked for them during the capture, so it takes no longer.
func Screenshot(ctx context.Context, v *tab.View, scale float64, region []float64) (Shot, error) {
	return screenshot(ctx, v, shooting{scale: scale, region: region})
}

type shooting struct {
	scale  float64
	region []float64
	// coversDots is for the history's pictures. A model needs to see that a password field has been filled.
	coversDots bool
}

func screenshot(ctx context.Context, v *tab.View, how shooting) (Shot, error) {
	if err := v.CheckRead(ctx); err != nil {
		return Shot{}, err
	}
	shot, early, err := coveredShot(ctx, v, how)
	if err == nil && early {
		shot, _, err = coveredShot(ctx, v, how)
	}
	return shot, err
}

// coveredShot also says whether it may have come too early for a frame, which has been painted since.
func coveredShot(ctx context.Context, v *tab.View, how shooting) (_ Shot, early bool, _ error) {
	var exposed Exposure
	var askErr error
	var asking sync.WaitGroup
	asking.Go(func() {
		if askErr = v.RecallRefs(ctx); askErr == nil {
			exposed, askErr = Expose(ctx, v, wire.ExposureRequest{Text: v.Guard.Secrets().HasTyped()})
		}
		early = askErr == nil && awaitPaint(ctx, v, exposed.frames)
	})
	shot, err := captureViewport(ctx, v, how.scale, how.region, asking.Wait)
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
func awaitPaint(ctx context.Context, v *tab.View, frames []*refs.Document) bool {
	fresh := make([]bool, len(frames))
	var waiting sync.WaitGroup
	for i, frame := range frames {
		// A frame that has gone or is stuck is pictured as it is.
		waiting.Go(func() {
			fresh[i], _, _ = tab.CallPageWithin(ctx, v, frame, tab.FrameTimeout, wire.PagePainted, wire.None{})
		})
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

// ForHistory takes a picture of the tab, if that needs no more of the browser than the step did. It returns a JPEG, or nil.
func ForHistory(ctx context.Context, v *tab.View) []byte {
	if state := v.Tab.State(); !state.Attached || state.WithPerson() || !v.Guard.CanRead(state.Addresses()...) {
		return nil
	}
	// The model's coordinates go by its own last screenshot.
	defer func(shrink float64) { v.Notes.Shrink = shrink }(v.Notes.Shrink)
	shot, err := screenshot(ctx, v, shooting{scale: 1, coversDots: true})
	if err != nil {
		return nil
	}
	image, _ := shot.JPEG() // It has been decoded once already.
	return image
}
