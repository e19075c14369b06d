//go:build long

package e2e

import (
	"fmt"
	"pillion/eval/internal/rig"
	"strings"
	"testing"
)

func TestLongManyLinesAreTypedWhole(t *testing.T) {
	var lines []string
	for i := range 400 {
		lines = append(lines, fmt.Sprintf("line %d <b>&amp;", i))
	}
	for name, page := range map[string]struct {
		lines       int
		html, holds string
	}{
		"text area": {400, `<textarea id="box" aria-label="Box"></textarea>`, "box.value"},
		"editor":    {400, `<div id="box" contenteditable aria-label="Box">`, "box.innerText"},
		"editor with Trusted Types": {400, `<meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'">
<div id="box" contenteditable aria-label="Box">`, "box.innerText"},
		"chat": {80, `<script>var sent = []</script><textarea id="box" aria-label="Box"
onkeydown="if (event.key == 'Enter') { event.preventDefault(); sent.push(box.value); box.value = '' }"></textarea>`, `[...sent, box.value].join('\n')`},
	} {
		t.Run(name, func(t *testing.T) {
			r := shared(t)
			s, text := r.Session(), strings.Join(lines[:page.lines], "\n")
			tab := s.Open(r.Site.Page(page.html).URL)
			s.OK("act", act(tab, args{"click": "Box"}, args{"type": text}))
			s.OK("javascript_tool", script(tab, "`whole: ${"+page.holds+" == "+rig.JSON(text)+"} ` + "+page.holds+".slice(0, 200)"), "whole: true")
		})
	}
}
