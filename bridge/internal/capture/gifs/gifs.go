// Package gifs records a tab's screenshots and encodes them as an annotated GIF.
package gifs

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"image/jpeg"
	"io"

	"golang.org/x/image/draw"

	"pillion/bridge/wire"
)

const (
	// MaxFrames bounds a recording. Each frame is a JPEG of at most 375 KB.
	MaxFrames = 100
	// Delays are in hundredths of a second.
	frameDelay, lastDelay = 90, 250
)

// Frame is the page after one action. Pointer is where it pressed, and where a drag ended, in the JPEG's pixels.
type Frame struct {
	JPEG    []byte
	Label   string
	Pointer []wire.Point
}

// Options choose the marks, and the quality from 1 (finest) to 30.
type Options struct {
	Clicks, Drags, Labels, Progress, Watermark bool
	Quality                                    int
}

// Encode writes frames as a GIF, and returns its size.
func Encode(out io.Writer, frames []Frame, options Options) (image.Point, error) {
	if len(frames) == 0 {
		return image.Point{}, errors.New("there are no frames")
	}
	var animation gif.GIF
	var bounds image.Rectangle
	for i, frame := range frames {
		source, err := jpeg.Decode(bytes.NewReader(frame.JPEG))
		if err != nil {
			return image.Point{}, err
		}
		size := source.Bounds().Size()
		if i == 0 {
			width := min(size.X, 1280-24*options.Quality)
			bounds = image.Rect(0, 0, width, max(1, size.Y*width/size.X))
		}
		// A frame from after a resize is fitted into the first one's size.
		scale := min(float64(bounds.Dx())/float64(size.X), float64(bounds.Dy())/float64(size.Y))
		canvas := image.NewRGBA(bounds)
		draw.Draw(canvas, bounds, image.White, image.Point{}, draw.Src)
		draw.BiLinear.Scale(canvas, image.Rect(0, 0, int(float64(size.X)*scale+0.5), int(float64(size.Y)*scale+0.5)), source, source.Bounds(), draw.Src, nil)
		if err := annotate(canvas, frame, scale, float64(i+1)/float64(len(frames)), options); err != nil {
			return image.Point{}, err
		}
		animation.Image = append(animation.Image, quantize(canvas))
		animation.Delay = append(animation.Delay, frameDelay)
	}
	animation.Delay[len(frames)-1] = lastDelay
	return bounds.Size(), gif.EncodeAll(out, &animation)
}
