package shortcuts

import (
	"cmp"
	"regexp"
	"slices"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

// markSignIns leaves the marks of a sign-in only on steps that make up one.
func markSignIns(all []wire.SavedStep) {
	for at := 0; at < len(all); {
		count := signInLength(all[at:])
		if count == 0 {
			all[at].SignIn = ""
		} else if at > 0 && steps.Of(all[at-1].Verb).Navigates() {
			// Where an address leads, and what it answers, depends on whether the person is signed in.
			all[at-1].Effect = &wire.Effect{Faulty: true}
		}
		at += max(count, 1)
	}
}

// signInLength counts the steps at the start of a list that make up one sign-in.
func signInLength(all []wire.SavedStep) int {
	isForm := func(step wire.SavedStep) bool {
		return step.Verb == "sign_in" || step.SignIn == wire.PartUser || step.SignIn == wire.PartForm
	}
	count := 0
	for i, step := range all {
		switch {
		case step.Tab != all[0].Tab:
			return count
		case isForm(step), step.SignIn == wire.PartCode && count > 0:
			count = i + 1
		case step.SignIn == wire.PartOpener && count == 0, step.Verb == "wait" && i > 0:
		default:
			return count
		}
	}
	return count
}

var asksForPassword = regexp.MustCompile(`(?i)^Fill in .*pass`)

// SignInAt gives what a saved login could do in place of the steps from one on, and the last of those.
func (r Run) SignInAt(at int) (instead action.Replacing, end int, maySignIn bool) {
	first, count := r.Saved[at], signInLength(r.Saved[at:])
	// Version 2 of the shortcuts marked no steps, so there the page must show its form.
	switch {
	case first.Verb == "sign_in":
		return instead, at, false
	case count == 0 && first.Option == steps.Instead:
		sends := slices.IndexFunc(r.Saved[at+1:], func(step wire.SavedStep) bool { return step.Verb == "click" || step.Verb == "press" })
		if at > 0 {
			instead.User = userOf(r.Steps[at-1])
		}
		return instead, at + 1 + sends, asksForPassword.MatchString(first.Text)
	case count == 0:
		return instead, at, first.Verb == "hand_over"
	}
	for i, step := range r.Saved[at : at+count] {
		if instead.Sites = append(instead.Sites, sitesOfStep(step)...); step.SignIn == wire.PartUser {
			instead.User = cmp.Or(userOf(r.Steps[at+i]), instead.User)
		}
	}
	instead.WasHandedOver = first.Verb == "hand_over" && first.Option == ""
	return instead, at + count - 1, true
}

func userOf(step action.Step) string {
	switch step := step.(type) {
	case action.Fill:
		return step.Value
	case action.Type:
		return step.Text
	}
	return ""
}
