package devtools

import (
	"strings"
	"testing"
)

func TestStylesFollowTheCascade(t *testing.T) {
	d := newDesk(t)
	const sheet = `@layer base, theme;
@layer base { a { color: red !important; margin-left: 1px } }
@layer theme { a { color: blue !important } }
a { color: green !important; margin-inline: 5px; widht: 3px }
@media (min-width: 1px) { main a { padding: var(--none, 2px) } }
main { font-size: 20px; border: 1px solid }
`
	d.write("public/site.css", sheet)
	d.open(d.r.Site.App(map[string]string{
		"site.css":   sheet,
		"frame.html": "<style>\nbutton { top: 1px }</style><button>Framed</button>",
		"index.html": `<link rel="stylesheet" href="site.css"><main><a href="#" style="padding-top: 9px">Link</a></main><iframe src="{{b.test}}frame.html"></iframe>`,
	}).URL)
	styles := d.ok("inspect", args{"what": "styles", "ref": d.ref(`link "Link"`)},
		`"a" in the layer "base" at public/site\.css:2:\d+\n  wins: "color: red !important"\n  loses: "margin-left: 1px"`,
		`"theme" at public/site\.css:3:\d+\n  loses: "color: blue`,
		`site\.css:4:1\n  wins: "margin-inline: 5px"\n  loses: "color: green !important"\n  is not valid: "widht: 3px"`,
		`The style attribute\n  wins: "padding-top: 9px"`, `"@media \(min-width: 1px\) main a" .*\n  wins in part: "padding`,
		`"main" at public/site\.css:6:1, inherited\n  wins: "font-size: 20px"\n`)
	d.lacks(styles.Text, "likely")
	d.ok("inspect", args{"what": "styles", "ref": d.ref(`button "Framed"`)}, `"button" at \S+frame\.html:2:1`)
}

func TestFindingsAreBriefOnACrowdedPage(t *testing.T) {
	d := newDesk(t, "--input", "quiet")
	d.open(d.r.Site.App(map[string]string{
		"frame.html": `<html lang="en"><title>Frame</title><input type="checkbox">`,
		"index.html": `<style>` + strings.Repeat(`button { margin: 1px; color: #ccc; background: #fff; padding: 2px }`+"\n", 200) + `</style>
			<button onclick="for (const end = Date.now() + 700; Date.now() < end;); this.append('ed')">Block</button><iframe src="{{b.test}}frame.html"></iframe>` +
			strings.Repeat(`<img src="a.png"><a href="#"></a><div role="checkbox"></div><select></select><h5></h5><li>x</li><div role="nonsense" aria-foo="1"></div>`, 30) + `<script>
			for (let i = 0; i < 100; i++) localStorage["key" + i] = sessionStorage["key" + i] = "some words ".repeat(50)
			localStorage.blob = JSON.stringify({id: "9f8e7d6c5b4a39281706aabb"})
			for (let i = 0; i < 40; i++) document.cookie = "cookie" + i + "=value-of-cookie"
			indexedDB.open("drafts")</script>`,
	}).URL)
	d.ok("inspect", args{"what": "accessibility"}, `^axe-core found \d+ broken rules.*\n\[critical\]`, `label: .*\n  checkbox.*\[ref_`, `… and \d+ more`)
	d.lacks(d.ok("inspect", args{"what": "accessibility", "ref": d.ref(`button "Block"`)}, `color-contrast.*\n.*#cccccc on #ffffff is 1\.6`).Text, "image-alt")
	d.ok("inspect", args{"what": "styles", "ref": d.ref(`button "Block"`)}, `wins: "margin: 1px`, `more rules`)
	stored := d.ok("inspect", args{"what": "storage"}, `localStorage: 101`, `sessionStorage: 100\n  "key0"`, `"blob": .*\[masked\]`, `IndexedDB databases \(1\): "drafts"`)
	d.lacks(stored.Text, "value-of-cookie", "9f8e7d6c")
	d.act(args{"click": "Block", "trusted": true})
	d.r.Until("the browser has timed the click", func() bool {
		return d.ok("inspect", args{"what": "performance"}).Matches(`(?s)INP: [^\n]*\(poor\), a \w+ on button "Blocked".*Long tasks: `)
	})
	d.eval(`localStorage.clear(); for (let i = 0; i < 40; i++) document.cookie = "cookie" + i + "=; max-age=0"`)
}
