//go:build long

package devtools

import (
	"math/rand/v2"
	"testing"
)

// Without a nudge, about one in fifteen of these never comes.
func TestLongEveryPictureOfAStillPageComes(t *testing.T) {
	d := newDesk(t)
	d.open(d.r.Site.App(map[string]string{
		"frame.html": `<body style="background:#0ff"><input name="otp" value="1234"><p>In the frame</p>`,
		"index.html": `<body style="margin:0 auto;width:600px"><div role="img" aria-label="Near" style="background:red;width:120px;height:60px"></div>
			<div style="height:100px;overflow:auto"><div style="height:900px"></div><div role="img" aria-label="Scrolled" style="background:lime;width:90px;height:40px"></div></div>
			<div style="height:2000px"></div><div role="img" aria-label="Far" style="background:blue;width:200px;height:1200px"></div>
			<input aria-label="PIN" value="4711"><iframe src="{{b.test}}frame.html" style="width:600px"></iframe>`,
	}).URL)
	kinds := []args{{"full_page": true, "path": "page.jpg"}, {"path": "page.pdf"}, {}}
	for _, name := range []string{`img "Near"`, `img "Scrolled"`, `img "Far"`, `textbox "PIN"`, "iframe"} {
		kinds = append(kinds, args{"ref": d.ref(name), "path": "part.png"})
	}
	order := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		d.ok("computer", shot(kinds[order.IntN(len(kinds))]), `Saved|captured`)
	}
}

func TestLongADevelopersJobsOnAMinifiedBuild(t *testing.T) { doJobs(t, true) }
