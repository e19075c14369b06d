package capture

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"image"
	_ "image/png" // For the size of a saved picture.
	"math"
	"regexp"
	"slices"
	"strconv"
	"time"

	"pillion/bridge/internal/tab"

	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	// A picture has at most MaxPictureSide pixels each way, and maxPixels in all. A PDF has at most MaxPages.
	MaxPictureSide = 16_000
	maxPixels      = 32_000_000
	MaxPages       = 100
	pictureLimit   = 30 * time.Second
)

// Picture says what is to be pictured: an element, the whole page, a region of the last screenshot, or else the viewport.
type Picture struct {
	Element refs.Element
	Whole   bool
	Region  []float64
	// Scale shrinks the Shot. Format is that of the file, if one is wanted: "png", "jpeg" or "pdf".
	Scale  float64
	Format string
}

// Taken is a Picture. A PDF has no Shot.
type Taken struct {
	Shot
	File []byte
	// Area is the size of what was pictured in CSS pixels, and Wanted that of what was asked for.
	Area, Wanted, FileSize wire.Size
	Pages                  int
	// Secrets and BlockedFrames say what was hidden. Clipped means that a part which scrolls hides some of it.
	Secrets, BlockedFrames, Clipped bool
	// Undrawn is set if it holds another site's frame that is out of view, which the browser leaves blank.
	Undrawn bool
	// Unrevealed is as in a Spread. IsDocument means that the page is a PDF, and File is that itself.
	Unrevealed, IsDocument bool
}

// Take takes one that may reach past the viewport, with secret fields and blocked frames hidden in the page itself.
func Take(ctx context.Context, v *tab.View, wanted Picture) (taken Taken, _ error) {
	if err := v.Ready(ctx); err != nil {
		return taken, err
	}
	if _, err := tab.CallWorker(ctx, v, tab.AnswerTimeout, wire.AttachTab, wire.TabID{Tab: v.Tab.ID}); err != nil {
		return taken, tab.NeedsDebugger(err, aScreenshot)
	}
	m := &masker{View: v, taken: &taken}
	defer m.restore()
	loads := v.Tab.State().Load.Commits
	top, err := m.mask(ctx, nil)
	// An error page or a PDF has no fields.
	if err != nil && wire.CodeOf(err) != wire.CodeNoAccess {
		return taken, err
	}
	if wanted.Format == "pdf" {
		err = printPDF(ctx, v, &taken)
	} else {
		awaitPaint(ctx, v, m.masked[min(1, len(m.masked)):])
		err = photograph(ctx, v, wanted, cmp.Or(top.PixelRatio, 1), &taken)
	}
	if err == nil && v.Tab.State().Load.Commits != loads {
		return Taken{}, wire.Errorf(wire.CodeNavigated, "The page navigated while it was pictured. Try again.")
	}
	return taken, err
}

type masker struct {
	*tab.View
	taken  *Taken
	masked []*refs.Document
}

func (m *masker) mask(ctx context.Context, doc *refs.Document) (wire.Masked, error) {
	masked, doc, err := tab.CallPage(ctx, m.View, doc, wire.PageMask, wire.MaskRequest{})
	if doc != nil {
		m.masked = append(m.masked, doc)
	}
	if err != nil {
		return masked, err
	}
	hide := m.Guard.Secrets().Find(masked.Text)
	m.taken.Secrets = m.taken.Secrets || masked.Secrets > 0 || hide != nil
	var closed []int
	for _, id := range masked.Frames {
		child, err := m.FrameIn(ctx, doc, id)
		if err == nil && child != nil {
			_, err = m.mask(ctx, child)
		}
		if tab.IsFatal(ctx, err) {
			return masked, err
		}
		if mustCover(m.View, doc, child, err) {
			closed = append(closed, id)
		}
	}
	if closed != nil || hide != nil {
		m.taken.BlockedFrames = m.taken.BlockedFrames || closed != nil
		_, _, err = tab.CallPage(ctx, m.View, doc, wire.PageMask, wire.MaskRequest{Frames: closed, Hide: hide})
	}
	return masked, err
}

func (m *masker) restore() {
	for _, doc := range m.masked {
		if m.Guard.CanRead(doc.URL, doc.Origin) {
			browser.Notify(m.Lease, wire.CallPage, wire.PageRequest{Tab: m.Tab.ID, Frame: doc.Frame, Document: doc.Name, Method: string(wire.PageRestore)})
		}
	}
}

var pdfPage = regexp.MustCompile(`/Type\s*/Page\b`)

func printPDF(ctx context.Context, v *tab.View, taken *Taken) error {
	// A print of a PDF would be one of its viewer.
	if info, _, err := tab.CallTop(ctx, v, wire.PageDescribe, wire.None{}); err == nil && info.Type == "application/pdf" {
		if v.Tab.State().Posted {
			return wire.Errorf(wire.CodeRefused, "This PDF is the answer to a form, and could be fetched only by sending that again, so nothing was saved. Read its text, or hand the tab over for the person to save it.")
		}
		taken.IsDocument = true
		taken.File, _, err = tab.CallPageWithin(ctx, v, nil, pictureLimit, wire.PageFile, wire.None{})
		return err
	}
	if _, err := spreadPage(ctx, v); err != nil {
		return err
	}
	// Tags would hold the values of fields.
	options := tab.Fields{"printBackground": true, "preferCSSPageSize": true, "generateTaggedPDF": false, "pageRanges": "1-" + strconv.Itoa(MaxPages)}
	results, err := v.SendSlow(ctx, "A PDF", pictureLimit, tab.ReadCommand("Page.printToPDF", options))
	if err != nil {
		return err
	}
	taken.File, err = decodeFile(results[0])
	taken.Pages = len(pdfPage.FindAllIndex(taken.File, -1))
	return err
}

func decodeFile(result json.RawMessage) ([]byte, error) {
	var file struct{ Data []byte }
	err := json.Unmarshal(result, &file)
	return file.Data, err
}

// areaOf gives what is wanted in CSS pixels of the page, and the part of the page that is in view.
func areaOf(ctx context.Context, v *tab.View, wanted Picture, taken *Taken) (area wire.Box, view viewport, err error) {
	if wanted.Element.Doc != nil {
		if area, taken.Clipped, err = boxOf(ctx, v, wanted.Element); err != nil {
			return area, view, err
		}
	}
	page, err := measure(ctx, v, aScreenshot)
	view = page.CSSVisualViewport
	info, _, _ := tab.CallTop(ctx, v, wire.PageDescribe, wire.None{}) // A page that no script may enter runs left to right.
	view.PageX += info.HiddenLeft
	switch region := wanted.Region; {
	case wanted.Element.Doc != nil:
	case wanted.Whole:
		area = page.CSSContentSize
	case region != nil:
		shrink := cmp.Or(v.Notes.Shrink, shrinkFor(view.ClientWidth, view.ClientHeight))
		x, y := view.PageX+min(region[0], region[2])/shrink, view.PageY+min(region[1], region[3])/shrink
		area = overlap(view.box(), wire.Box{X: x, Y: y, Width: math.Abs(region[2]-region[0]) / shrink, Height: math.Abs(region[3]-region[1]) / shrink})
	default:
		area = view.box()
	}
	if area = overlap(area, page.CSSContentSize); err == nil && isEmptyBox(area) {
		err = wire.Errorf(wire.CodeTarget, "That is empty, or lies outside the page, so there is nothing to picture.")
	}
	return area, view, err
}

func (p viewport) box() wire.Box {
	return wire.Box{X: p.PageX, Y: p.PageY, Width: p.ClientWidth, Height: p.ClientHeight}
}

func (p viewport) shows(area wire.Box) bool {
	shown := overlap(area, p.box())
	return shown.Width >= area.Width-1 && shown.Height >= area.Height-1
}

func isEmptyBox(box wire.Box) bool { return box.Width < 1 || box.Height < 1 }

func overlap(a, b wire.Box) wire.Box {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	return wire.Box{X: x, Y: y, Width: min(a.X+a.Width, b.X+b.Width) - x, Height: min(a.Y+a.Height, b.Y+b.Height) - y}
}

// boxOf follows an element's box out through the frames that hold it.
func boxOf(ctx context.Context, v *tab.View, element refs.Element) (box wire.Box, clipped bool, _ error) {
	subject := wire.Subject{ID: element.ID}
	for doc := element.Doc; doc != nil; doc = doc.Parent {
		framing, _, err := tab.CallPage(ctx, v, doc, wire.PageFraming, subject)
		if err != nil {
			return box, false, v.AboutElement(element, err)
		}
		box, clipped = framing.Box, clipped || framing.Clipped
		subject = wire.Subject{ID: doc.Owner, Inner: &framing.Box}
	}
	// A frame of another site is drawn only once it has come into view.
	for range 2 {
		if _, _, err := tab.CallPage(ctx, v, element.Doc, wire.PageFrame, wire.None{}); err != nil {
			return box, false, v.AboutElement(element, err)
		}
	}
	return box, clipped, nil
}

func sizeOf(box wire.Box, scale float64) wire.Size {
	return wire.Size{Width: int(math.Round(box.Width * scale)), Height: int(math.Round(box.Height * scale))}
}

// spreadPage readies the page for a picture of more than its viewport. One that no script may enter is pictured as it is.
func spreadPage(ctx context.Context, v *tab.View) (wire.Spread, error) {
	spread, _, err := tab.CallPage(ctx, v, nil, wire.PageSpread, wire.None{})
	if wire.CodeOf(err) == wire.CodeNoAccess {
		err = nil
	}
	return spread, err
}

func photograph(ctx context.Context, v *tab.View, wanted Picture, pixelRatio float64, taken *Taken) error {
	area, view, err := areaOf(ctx, v, wanted, taken)
	beyond := !view.shows(area)
	var spread wire.Spread
	if err == nil && (beyond || wanted.Whole) {
		if spread, err = spreadPage(ctx, v); err == nil {
			area, view, err = areaOf(ctx, v, wanted, taken)
		}
	}
	if err != nil {
		return err
	}
	taken.Unrevealed = spread.Unrevealed
	taken.Clipped = taken.Clipped || wanted.Whole && spread.InnerScroll
	taken.Undrawn = slices.ContainsFunc(spread.Undrawn, func(frame wire.Box) bool { return !isEmptyBox(overlap(frame, area)) })
	taken.Wanted = sizeOf(area, 1)
	area.Width = min(area.Width, MaxPictureSide)
	area.Height = min(area.Height, MaxPictureSide, math.Floor(maxPixels/area.Width))
	taken.Area = sizeOf(area, 1)
	// A scale is in pixels of the picture to one of the page.
	capture := func(format string, quality int, scale float64) (json.RawMessage, error) {
		zoom := view.Zoom
		clip := tab.Fields{"x": area.X * zoom, "y": area.Y * zoom, "width": area.Width * zoom, "height": area.Height * zoom, "scale": scale / pixelRatio}
		params := tab.Fields{"format": format, "quality": quality, "clip": clip, "captureBeyondViewport": beyond, "optimizeForSpeed": beyond}
		results, err := v.SendSlow(ctx, aScreenshot, pictureLimit, tab.ReadCommand("Page.captureScreenshot", params))
		if err != nil {
			return nil, err
		}
		return results[0], nil
	}
	longest := max(area.Width, area.Height)
	if wanted.Format != "" {
		result, err := capture(wanted.Format, 90, min(pixelRatio, MaxPictureSide/longest, math.Sqrt(maxPixels/area.Width/area.Height)))
		if err == nil {
			taken.File, err = decodeFile(result)
		}
		if err != nil {
			return err
		}
		header, _, err := image.DecodeConfig(bytes.NewReader(taken.File))
		if taken.FileSize = (wire.Size{Width: header.Width, Height: header.Height}); err != nil {
			return err
		}
	}
	scale := wanted.Scale * min(pixelRatio, (maxSide-1)/longest)
	// The browser never answers for a picture with a side of no pixels.
	area.Width, area.Height = max(area.Width, math.Ceil(1/scale)), max(area.Height, math.Ceil(1/scale))
	taken.Shot, err = fitShot(scale, func(quality int, scale float64) (json.RawMessage, error) { return capture("jpeg", quality, scale) })
	return err
}
