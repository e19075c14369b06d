//go:build long

package devtools

import "testing"

// Without a nudge, some of these never come.
func TestLongEveryPictureOfAStillPageComes(t *testing.T) {
	d := newDesk(t)
	d.open(d.r.Site.App(map[string]string{
		"frame.html": `<input aria-label="Code" name="otp" value="1234">`,
		"index.html": `<div role="img" aria-label="Top" style="height:60px;width:99px;background:#f00"></div><div style="height:2000px"></div>
			<div role="img" aria-label="Bottom" style="height:60px;width:99px;background:#00f"></div><iframe src="{{b.test}}frame.html"></iframe>`,
	}).URL)
	refs := []string{d.ref(`img "Top"`), d.ref(`img "Bottom"`)}
	for n := range 150 {
		if n%5 == 0 {
			d.ok("computer", shot(args{"path": "page.pdf"}))
		} else if n%5 == 3 {
			d.ok("computer", shot(args{"full_page": true}))
		}
		d.ok("computer", shot(args{"ref": refs[n%2], "path": "part.png"}))
		d.shows(d.picture([]byte(d.file("part.png"))), 2, 2, []uint32{0xff0000, 0x0000ff}[n%2])
	}
}
