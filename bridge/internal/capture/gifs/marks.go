package gifs

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"pillion/bridge/wire"
)

var (
	accent = color.RGBA{0xf2, 0x5c, 0x19, 0xff}
	plate  = image.NewUniform(color.RGBA{0x14, 0x18, 0x1f, 0xe6})
)

const margin, padding = 12, 8

func annotate(canvas *image.RGBA, frame Frame, scale, progress float64, options Options) error {
	points := make([]wire.Point, len(frame.Pointer))
	for i, point := range frame.Pointer {
		points[i] = wire.Point{X: point.X * scale, Y: point.Y * scale}
	}
	if len(points) == 1 && options.Clicks {
		ring(canvas, points[0], 13, 17)
		ring(canvas, points[0], 0, 4)
	}
	if len(points) == 2 && options.Drags {
		from, to := points[0], points[1]
		for part, steps := 0.0, max(1, math.Hypot(to.X-from.X, to.Y-from.Y)); part <= 1; part += 1 / steps {
			ring(canvas, wire.Point{X: from.X + (to.X-from.X)*part, Y: from.Y + (to.Y-from.Y)*part}, 0, 2)
		}
		ring(canvas, from, 0, 6)
		ring(canvas, to, 9, 13)
	}
	size := canvas.Bounds().Size()
	if options.Progress {
		draw.Draw(canvas, image.Rect(0, size.Y-5, int(float64(size.X)*progress), size.Y), image.NewUniform(accent), image.Point{}, draw.Src)
	}
	typeface, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 15, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return err
	}
	if options.Labels && frame.Label != "" {
		caption(canvas, face, frame.Label, margin)
	}
	if options.Watermark {
		caption(canvas, face, "Pillion", size.X-margin-2*padding-font.MeasureString(face, "Pillion").Ceil())
	}
	return face.Close()
}

func ring(canvas *image.RGBA, centre wire.Point, inner, outer float64) {
	for y := int(centre.Y - outer); y <= int(centre.Y+outer); y++ {
		for x := int(centre.X - outer); x <= int(centre.X+outer); x++ {
			if distance := math.Hypot(float64(x)-centre.X, float64(y)-centre.Y); inner <= distance && distance <= outer {
				canvas.SetRGBA(x, y, accent)
			}
		}
	}
}

// caption writes a line on a dark plate, along the bottom edge.
func caption(canvas *image.RGBA, face font.Face, text string, left int) {
	bottom := canvas.Bounds().Dy() - margin - 5
	width := font.MeasureString(face, text).Ceil() + 2*padding
	draw.Draw(canvas, image.Rect(left, bottom-28, left+width, bottom), plate, image.Point{}, draw.Over)
	(&font.Drawer{Dst: canvas, Src: image.White, Face: face, Dot: fixed.P(left+padding, bottom-9)}).DrawString(text)
}
