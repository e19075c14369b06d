package shortcuts

import (
	"regexp"
	"slices"

	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

// withSignIns puts one step in place of those that filled and sent a sign-in form.
// A replay then uses a saved login, or else the person, and does neither while the site has them signed in.
func withSignIns(all []wire.SavedStep) (kept []wire.SavedStep) {
	for len(all) > 0 {
		count := signInLength(all)
		if count == 0 {
			kept, all = append(kept, all[0]), all[1:]
			kept[len(kept)-1].SignIn = ""
			continue
		}
		step := wire.SavedStep{Verb: "sign_in", Tab: all[0].Tab, Option: steps.Instead}
		for _, part := range all[:count] {
			if part.Verb == "sign_in" || part.SignIn == wire.PartUser && part.Text != "" && steps.Marker.FindString(part.Text) == part.Text {
				step.Text, step.Default = part.Text, new("")
			}
		}
		// Where an address leads, and what it answers, depends on whether the person is signed in.
		if last := len(kept) - 1; last >= 0 && steps.Of(kept[last].Verb).Navigates() {
			kept[last].Effect = &wire.Effect{Faulty: true}
		}
		kept, all = append(kept, step), all[count:]
	}
	return kept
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

// SignInEnd is for steps that were saved with a hand-over in a sign-in's place. It gives the last that a login would stand for.
func (r Run) SignInEnd(at int) (end int, maySignIn bool) {
	if step := r.Saved[at]; step.Option != steps.Instead || step.Verb != "hand_over" {
		return at, step.Verb == "hand_over"
	}
	sends := slices.IndexFunc(r.Saved[at+1:], func(step wire.SavedStep) bool { return step.Verb == "click" || step.Verb == "press" })
	return at + 1 + sends, asksForPassword.MatchString(r.Saved[at].Text)
}
