package gifs

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"io"
	"strings"
	"testing"

	"pillion/bridge/wire"
)

var blue = color.RGBA{0x20, 0x60, 0xc0, 0xff}

func shot(t *testing.T, width, height int) []byte {
	page := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(page, page.Bounds(), image.NewUniform(blue), image.Point{}, draw.Src)
	var content bytes.Buffer
	if err := jpeg.Encode(&content, page, nil); err != nil {
		t.Fatal(err)
	}
	return content.Bytes()
}

func played(t *testing.T, options Options, frames ...Frame) *gif.GIF {
	var content bytes.Buffer
	size, err := Encode(&content, frames, options)
	if err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(&content)
	if err != nil || len(animation.Image) != len(frames) || animation.Image[0].Bounds().Size() != size {
		t.Fatalf("the GIF is not %d frames of %v: %v", len(frames), size, err)
	}
	return animation
}

func near(a, b color.Color) bool {
	r1, g1, b1, _ := a.RGBA()
	r2, g2, b2, _ := b.RGBA()
	return max(max(r1, r2)-min(r1, r2), max(g1, g2)-min(g1, g2), max(b1, b2)-min(b1, b2)) < 0x1400
}

func isMarked(frame image.Image) bool {
	for y := range frame.Bounds().Dy() {
		for x := range frame.Bounds().Dx() {
			if !near(frame.At(x, y), blue) {
				return true
			}
		}
	}
	return false
}

func TestEachMarkIsDrawnOnlyWhenAskedFor(t *testing.T) {
	click := Frame{JPEG: shot(t, 200, 120), Label: "Click", Pointer: []wire.Point{{X: 50, Y: 50}}}
	drag := Frame{JPEG: click.JPEG, Pointer: []wire.Point{{X: 20, Y: 60}, {X: 180, Y: 60}}}
	for _, options := range []Options{{}, {Clicks: true}, {Drags: true}, {Labels: true}, {Progress: true}, {Watermark: true}} {
		frames := played(t, options, click, drag).Image
		always := options.Progress || options.Watermark
		if isMarked(frames[0]) != (always || options.Clicks || options.Labels) || isMarked(frames[1]) != (always || options.Drags) {
			t.Errorf("%+v: the click's frame is marked: %v; the drag's: %v", options, isMarked(frames[0]), isMarked(frames[1]))
		}
	}
}

func TestFramesAndTheirMarksAreScaledTogether(t *testing.T) {
	frames := played(t, Options{Clicks: true, Quality: 30},
		Frame{JPEG: shot(t, 1120, 200), Pointer: []wire.Point{{X: 800, Y: 100}}}, Frame{JPEG: shot(t, 100, 200)}).Image
	if size := frames[1].Bounds().Size(); size != image.Pt(560, 100) || !near(frames[0].At(400, 50), accent) {
		t.Errorf("the size is %v, and the click's place is %v", size, frames[0].At(400, 50))
	}
	if !near(frames[1].At(25, 50), blue) || !near(frames[1].At(75, 50), color.White) {
		t.Error("a frame from after a resize did not keep its shape")
	}
}

func TestOddFrames(t *testing.T) {
	all := Options{Clicks: true, Drags: true, Labels: true, Progress: true, Watermark: true}
	played(t, all, Frame{JPEG: shot(t, 1, 1), Label: "x"}, Frame{JPEG: shot(t, 60, 40), Pointer: []wire.Point{{X: -90, Y: 900}}})
	played(t, all, Frame{JPEG: shot(t, 60, 40), Label: strings.Repeat("長い\n😀\xff", 30), Pointer: []wire.Point{{}, {}}})
	for _, frames := range [][]Frame{nil, {{JPEG: []byte("not a picture")}}} {
		if _, err := Encode(io.Discard, frames, all); err == nil {
			t.Errorf("%d unusable frames were encoded", len(frames))
		}
	}
}
