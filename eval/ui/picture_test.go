//go:build long

package ui

import (
	"testing"

	"pillion/eval/internal/apps"
	"pillion/eval/internal/rig"
)

// This gives the README its picture. It needs the apps, so only make screenshots runs it.
func TestTheHistoryOfARealTask(t *testing.T) {
	r := rig.Start(t)
	blog := apps.Start(r, "wordpress")
	plan, err := apps.Load("wordpress")
	r.Must(err)
	act := func(s *rig.Session, steps ...rig.Args) { s.OK("act", rig.Args{"actions": steps}) }
	act(r.Session(), append([]rig.Args{{"go": blog.URL + plan.SignIn[0].Open}}, plan.SignIn[1].Act...)...)

	session := sessionIn(r, "blog")
	act(session, rig.Args{"go": blog.URL + "/wp-admin/edit.php"}, rig.Args{"click": "Quick Edit", "in": "Growing Garlic"},
		rig.Args{"fill": "Title", "value": "Growing wild garlic"}, rig.Args{"click": "Update"}, rig.Args{"click": "Trash", "in": "Growing Hops"})
	r.MustCLI("site", "block", "bank.example")
	session.Fails("act", rig.Args{"actions": []rig.Args{{"go": "bank.example"}}}, "blocked")
	act(session, rig.Args{"go": blog.URL + "/wp-admin/options-general.php"}, rig.Args{"fill": "Tagline", "value": "Notes from a small plot"}, rig.Args{"click": "Save Changes"})
	window := openSettings(r, rig.Shared(t).Browser, "history")
	window.click("pillion-eval in blog")
	window.shows("Clicked “Move “Growing Hops” to the Trash”", "Blocked from bank.example", "Filled “Tagline”")
	window.audit("real-task")
}
