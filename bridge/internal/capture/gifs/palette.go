package gifs

import (
	"cmp"
	"image"
	"image/color"
	"slices"
)

// quantize keeps a frame's most used colours. Pages are mostly flat colour, which dithering would only speckle.
func quantize(source *image.RGBA) *image.Paletted {
	type bucket struct{ key, count, r, g, b int }
	keyAt := func(i int) int {
		return int(source.Pix[i]>>4)<<8 | int(source.Pix[i+1]>>4)<<4 | int(source.Pix[i+2]>>4)
	}
	buckets := make([]bucket, 1<<12)
	for i := 0; i < len(source.Pix); i += 4 {
		b := &buckets[keyAt(i)]
		*b = bucket{keyAt(i), b.count + 1, b.r + int(source.Pix[i]), b.g + int(source.Pix[i+1]), b.b + int(source.Pix[i+2])}
	}
	buckets = slices.DeleteFunc(buckets, func(b bucket) bool { return b.count == 0 })
	slices.SortFunc(buckets, func(a, b bucket) int { return cmp.Compare(b.count, a.count) })
	var palette color.Palette
	var nearest [1 << 12]uint8
	for _, b := range buckets {
		mean := color.RGBA{uint8(b.r / b.count), uint8(b.g / b.count), uint8(b.b / b.count), 255}
		if len(palette) < 256 {
			palette = append(palette, mean)
		}
		nearest[b.key] = uint8(palette.Index(mean))
	}
	result := image.NewPaletted(source.Bounds(), palette)
	for i := range result.Pix {
		result.Pix[i] = nearest[keyAt(i*4)]
	}
	return result
}
