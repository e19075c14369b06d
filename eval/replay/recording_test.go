package replay

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
	"pillion/eval/internal/shape"
)

func TestFillsThatShareARequestAreEachRecordedWithTheirOwnEffect(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<form action=found method=post><input name=a aria-label=Country oninput="b.ariaLabel = 'Postcode'"><input name=b aria-label=Zip>
		<select name=c aria-label=Range onchange="form.submit()"><option>Near<option>Far</select></form>`)
	r.MustCLI(actIn("series", args{"go": app.URL})...)
	r.MustCLI("call", "--session", "series", "read")
	r.MustCLI(actIn("series", args{"fill": "ref_1", "value": "Norway"}, args{"fill": "ref_2", "value": "5003"}, args{"fill": "ref_3", "value": "Far"})...)
	got := sentences(r, "call-series")[2:]
	if len(got) != 3 || !slices.Equal(got[:2], []string{"done: Filled “Country”", "done: Filled “Postcode”"}) || !strings.HasSuffix(got[2], "/found") {
		t.Errorf("the history says:\n%s", strings.Join(got, "\n"))
	}
	r.MustCLI("shortcut", "save", "series", "--session", "call-series")
	r.MustCLI("shortcut", "run", "series", "--set", "country=Chile", "--set", "postcode=832", "--set", "range=Far")
	says(t, fmt.Sprint(app.Requests("found")), "a:Norway b:5003 c:Far", "a:Chile b:832 c:Far")
}

func TestAClickKeepsItsRowWhateverBecomesOfItsAnswer(t *testing.T) {
	for name, handler := range map[string]string{
		"nothing": "closest('li').remove()", "dialog": "confirm('Sure?')", "departure": "location = 'gone'",
	} {
		t.Run(name, func(t *testing.T) {
			r := shared(t)
			app := r.Site.Page(fmt.Sprintf(`<ul><li>Ash <button>Fell</button><li>Birch <button onclick=%q>Fell</button></ul>`, handler))
			r.MustCLI(actIn(name, args{"go": app.URL}, args{"click": "Fell", "in": "Birch"})...)
			says(t, sentences(r, "call-"+name)[1], "done: Clicked “Fell”", "Birch")
		})
	}
}

func TestAStepsPictureCoversPasswordsToo(t *testing.T) {
	r := rig.New(t)
	r.File(".pillion/history.json", []byte(`{"version":1,"on":true,"pictures":true}`))
	r.Start(rig.BrowserOptions{})
	app := r.Site.Page(`<style>input { display: block; width: 200px; height: 60px; margin: 20px }</style>
		<input aria-label=Name style="background: #00f"><input aria-label=Code autocomplete=one-time-code value=1 style="background: #0f0">
		<input aria-label=Password type=password style="background: #f00">`)
	r.MustCLI(actIn("pictured", args{"go": app.URL}, args{"fill": "Password", "value": "correct horse"})...)

	var entry struct{ Picture string }
	r.Must(rig.Value(r.History("call-pictured")[1].Whole).Into(&entry))
	picture, err := os.ReadFile(r.State("history", entry.Picture))
	r.Must(err)
	for colour, shows := range map[string]bool{"#0000ff": true, "#00ff00": false, "#ff0000": false} {
		if _, _, err := shape.Locate(picture, colour); (err == nil) != shows {
			t.Errorf("the field in %s should show: %v", colour, shows)
		}
	}
}
