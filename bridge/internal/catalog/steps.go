package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Step is one checked step of act. Args holds the verb's own value under the verb's name.
type Step struct {
	Verb string
	Args Args
}

var force = flag("force", "")

// stepForms lists each verb's parameters, the verb itself first.
var stepForms = [][]Param{
	{text("click", "The target to click.")},
	{text("fill", "The field to set: text, a select, a dropdown or a checkbox."), {Name: "value", Type: Scalar, Required: true}},
	{text("type", "Text to type at the focus.")},
	{text("press", "Keys, such as ctrl+a Enter.")},
	{text("hover", "The target to point at.")},
	{text("scroll", "Pixels, or a target to bring into view.")},
	{text("drag", "The target to drag."), text("to", "").required()},
	{text("upload", "A file input, a picker button or a drop zone."), list("files", "", text("", "")).within(1, 100).required()},
	{choice("dialog", "accept or dismiss", "accept", "dismiss"), text("text", "")},
	{text("hand_over", "What the person should do.")},
	{text("go", "The URL to load."), force},
	{flag("back", "true"), force},
	{flag("forward", "true"), force},
	{flag("reload", "true"), force},
	{text("wait", "Milliseconds, or text to wait for."), number("timeout", "").within(0, 30_000)},
}

// StepForms lists the steps of act, for the reference.
func StepForms() [][]Param { return stepForms }

// ParseSteps checks every step before any runs, so that a typo in the last does not leave a task half done.
func ParseSteps(given any) ([]Step, error) {
	items, err := steps.coerce(given, steps.Name)
	if err != nil {
		return nil, invalid("%v.", err)
	}
	var parsed []Step
	for i, item := range items.([]any) {
		step, err := parseStep(item.(Args))
		if err != nil {
			return nil, invalid("actions[%d]: %v. No step was run.", i, err)
		}
		parsed = append(parsed, step)
	}
	return parsed, nil
}

func parseStep(given Args) (Step, error) {
	var verbs []string
	var matched [][]Param
	for _, form := range stepForms {
		verbs = append(verbs, form[0].Name)
		for name, value := range given {
			if value != nil && canonical(name) == canonical(form[0].Name) {
				matched = append(matched, form)
			}
		}
	}
	if len(matched) != 1 {
		return Step{}, fmt.Errorf("a step has exactly one of %s, but this one has %.200q",
			strings.Join(verbs, ", "), slices.Sorted(maps.Keys(given)))
	}
	verb := matched[0][0]
	args, unknown, err := coerceFields(slices.Concat([]Param{verb.required(), trusted}, matched[0][1:]), given, "")
	switch {
	case err != nil:
		return Step{}, err
	case unknown != nil:
		return Step{}, fmt.Errorf("%s takes no %.60q", verb.Name, unknown[0])
	case verb.Type == "boolean" && !args.Flag(verb.Name):
		return Step{}, fmt.Errorf("%s must be true", verb.Name)
	}
	return Step{Verb: verb.Name, Args: args}, nil
}
