package shape

import (
	"bytes"
	"fmt"
	"image/jpeg"
)

// colorTolerance allows for JPEG's losses, in each of red, green and blue.
const colorTolerance = 60

// Locate finds the middle of the pixels that have a colour such as "#ff0000", as a model reads a point off a picture.
func Locate(picture []byte, color string) (x, y float64, err error) {
	var want [3]int
	if _, err := fmt.Sscanf(color, "#%02x%02x%02x", &want[0], &want[1], &want[2]); err != nil {
		return 0, 0, fmt.Errorf("%q is no colour: %w", color, err)
	}
	decoded, err := jpeg.Decode(bytes.NewReader(picture))
	if err != nil {
		return 0, 0, fmt.Errorf("the reply holds no JPEG: %w", err)
	}
	near := func(have uint32, want int) bool { return max(int(have>>8)-want, want-int(have>>8)) <= colorTolerance }
	var found float64
	size := decoded.Bounds().Max
	for row := range size.Y {
		for column := range size.X {
			if r, g, b, _ := decoded.At(column, row).RGBA(); near(r, want[0]) && near(g, want[1]) && near(b, want[2]) {
				x, y, found = x+float64(column)+0.5, y+float64(row)+0.5, found+1
			}
		}
	}
	if found == 0 {
		return 0, 0, fmt.Errorf("the %dx%d picture does not show %s", size.X, size.Y, color)
	}
	return x / found, y / found, nil
}
