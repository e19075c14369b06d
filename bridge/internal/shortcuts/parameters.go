package shortcuts

import (
	"cmp"
	"slices"
	"strings"

	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

// Parameters lists those that a shortcut's steps take, in their order.
func Parameters(shortcut wire.Shortcut) (all []wire.Parameter) {
	if shortcut.Script != "" {
		return parametersOfScript(shortcut)
	}
	place := func(name string) int {
		return slices.IndexFunc(all, func(p wire.Parameter) bool { return p.Name == name })
	}
	for _, step := range shortcut.Recorded {
		// A title only confirms a value that some step uses.
		rewriteTexts(withoutTitles(step, func(wire.Anchor) bool { return true }), func(text string, isExpected bool) string {
			for _, marker := range steps.Marker.FindAllString(text, -1) {
				name := strings.Trim(marker, "{}")
				if !isExpected && place(name) < 0 {
					all = append(all, wire.Parameter{Name: name})
				}
				if at := place(name); at >= 0 && isOwn(step, marker) {
					all[at].Kind, all[at].Default = cmp.Or(all[at].Kind, kindOf(step)), cmp.Or(all[at].Default, step.Default)
					all[at].Optional = step.SignIn == wire.PartUser // A saved login has one.
				}
			}
			return text
		})
	}
	for _, stored := range shortcut.Parameters {
		if at := place(stored.Name); at >= 0 {
			all[at].Default, all[at].Options = cmp.Or(stored.Default, all[at].Default), stored.Options
		}
	}
	return all
}

// isOwn reports whether a marker is a step's whole value, or the radio button that it chooses.
func isOwn(step wire.SavedStep, marker string) bool {
	return marker == step.Text || step.Target != nil && step.Target.Group != "" && marker == step.Target.Name
}

func kindOf(step wire.SavedStep) wire.Kind {
	switch {
	case step.Verb == "upload":
		return wire.KindFile
	case step.Kind != "" || step.Target == nil || step.Verb != "fill":
		return step.Kind
	}
	return map[string]wire.Kind{"checkbox": wire.KindSwitch, "switch": wire.KindSwitch, "spinbutton": wire.KindNumber}[step.Target.Role]
}

func withoutTitles(step wire.SavedStep, drops func(wire.Anchor) bool) wire.SavedStep {
	for _, place := range []**wire.Locator{&step.Target, &step.To} {
		if *place != nil {
			*place = new(**place)
			(*place).Anchors = slices.DeleteFunc(slices.Clone((*place).Anchors), func(anchor wire.Anchor) bool { return anchor.Where == wire.InTitle && drops(anchor) })
		}
	}
	return step
}

// Edit renames parameters, gives them defaults, or writes a value in their place.
func Edit(shortcut wire.Shortcut, edits []wire.ParameterEdit) (wire.Shortcut, error) {
	shortcut.Parameters, shortcut.Recorded = Parameters(shortcut), slices.Clone(shortcut.Recorded)
	byName, names := map[string]wire.ParameterEdit{}, map[string]bool{}
	for _, edit := range edits {
		if !slices.ContainsFunc(shortcut.Parameters, func(p wire.Parameter) bool { return p.Name == Name(edit.Parameter) }) {
			return shortcut, invalid("There is no parameter %.80q. The steps take: %s.", edit.Parameter, NamesOf(shortcut.Parameters))
		} else if edit.Value != nil && edit.Fixed && steps.Marker.MatchString(*edit.Value) {
			return shortcut, invalid("The fixed value of %s cannot hold {{…}}. Give it as a default instead.", edit.Parameter)
		}
		byName[Name(edit.Parameter)] = edit
	}
	for i, p := range shortcut.Parameters {
		edit, isEdited := byName[p.Name]
		if p.Name = cmp.Or(Name(edit.Name), p.Name); names[p.Name] && !edit.Fixed {
			return shortcut, invalid("Two parameters would be called %s. Give each a name of its own.", p.Name)
		}
		if names[p.Name] = !edit.Fixed; isEdited {
			p.Default = edit.Value
		}
		shortcut.Parameters[i] = p
	}
	for i, step := range shortcut.Recorded {
		shortcut.Recorded[i] = edited(step, byName)
	}
	return shortcut, nil
}

func edited(step wire.SavedStep, edits map[string]wire.ParameterEdit) wire.SavedStep {
	for name := range edits {
		if isOwn(step, "{{"+name+"}}") {
			step.Default = nil // The parameter has it now.
		}
	}
	return rewriteTexts(step, func(text string, isExpected bool) string {
		return steps.Marker.ReplaceAllStringFunc(text, func(marker string) string {
			switch edit := edits[strings.Trim(marker, "{}")]; {
			case !edit.Fixed || edit.Value == nil:
				return "{{" + cmp.Or(Name(edit.Name), strings.Trim(marker, "{}")) + "}}"
			case isExpected:
				return "*"
			case step.Verb == "go" && text != marker:
				return steps.InAddress(*edit.Value)
			default:
				return *edit.Value
			}
		})
	})
}

// NamesOf lists parameters.
func NamesOf(parameters []wire.Parameter) string {
	names := make([]string, len(parameters))
	for i, p := range parameters {
		names[i] = p.Name
	}
	return cmp.Or(strings.Join(names, ", "), "none")
}
