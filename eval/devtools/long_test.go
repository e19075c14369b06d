//go:build long

package devtools

import "testing"

// Without a nudge, about one in fifteen of these never comes.
func TestLongEveryPictureOfAStillPageComes(t *testing.T) {
	d := newDesk(t)
	d.page(`<div role="img" aria-label="Top" style="height:60px;background:#f00"></div><div style="height:2000px"></div>
		<div role="img" aria-label="Bottom" style="height:60px;background:#00f"></div><input aria-label="PIN" value="4711">`)
	refs := []string{d.ref(`img "Top"`), d.ref(`img "Bottom"`)}
	for n := range 150 {
		if n%5 == 0 {
			d.ok("computer", shot(args{"path": "page.pdf"}))
		}
		d.ok("computer", shot(args{"ref": refs[n%2], "path": "part.png"}))
		d.shows(d.picture([]byte(d.file("part.png"))), 2, 2, []uint32{0xff0000, 0x0000ff}[n%2])
	}
}
