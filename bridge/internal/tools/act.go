package tools

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/internal/tools/schema"
)

var actTool = define(Spec{
	Name: "act", Title: "Act on a page", In: bothSets, Effects: anything, Long: true,
	Description: "Run steps in order, stopping at the first failure, then say what changed. Each step waits for what it started. Steps: " + usages() +
		". T is ref_12, css:SELECTOR, text:WORDS, or a visible name or label; in:T beside it looks only in that dialog, panel or row. " +
		"fill also sets editors, dropdowns, checkboxes and radio groups. Any step takes trusted:true.",
}, func(c *call, args actArgs) error { return c.act(args.Actions, args.Trusted) })

func init() { actTool.Params[0].Items.Shown = stepFields() }

// stepFields are those of all steps together, by type alone: the tool's description says which go with which.
func stepFields() (fields []schema.Param) {
	for _, form := range StepForms {
		for _, p := range slices.Concat(form.Params, trustedParams) {
			if slices.Contains(targetArgs, p.Name) || p.Name == "wait" || p.Name == "scroll" {
				p.Type = schema.TextOrNumber
			}
			fields = append(fields, schema.Param{Name: p.Name, Type: p.Type, Enum: p.Enum, Items: p.Items})
		}
	}
	return fields
}

func usages() string {
	var all []string
	for _, form := range StepForms {
		all = append(all, form.Usage)
	}
	return strings.Join(all, " ")
}

type stepList struct {
	Actions []schema.Args `arg:"actions,required" range:"1,40"`
}

type trustedInput struct {
	Trusted bool `arg:"trusted" help:"Use real input, even in quiet mode."`
}

type actArgs struct {
	stepList
	Tab *int `arg:"tab" help:"Default: the tab last used."`
	// Either spelling is read into Tab.
	TabID *int `arg:"tabId" only:"standard" help:"The same as tab."`
	trustedInput
	Browser string `arg:"browser" only:"compact" help:"Its name."`
}

func (a actArgs) where() where {
	at := anyTab{a.Tab, a.Browser}.where()
	at.opens = a.Actions[0].Gives("go")
	return at
}

// parsedStep is a step whose arguments have been checked.
type parsedStep struct {
	StepForm
	args schema.Args
}

var (
	stepListParams = schema.Of[stepList]()
	trustedParams  = schema.Of[trustedInput]()
)

// CheckSteps says what is wrong with a list of steps in JSON, or nil.
func CheckSteps(raw json.RawMessage) error {
	actions, err := readSteps(raw)
	if err == nil {
		_, err = parseSteps(actions)
	}
	return err
}

func readSteps(raw json.RawMessage) ([]schema.Args, error) {
	clean, _, err := schema.Check(stepListParams, schema.Args{"actions": string(raw)})
	if err != nil {
		return nil, invalid("%v.", err)
	}
	return schema.Bind[stepList](stepListParams, clean).Actions, nil
}

// parseSteps checks every step before any runs, so that a typo in the last does not leave a task half done.
func parseSteps(actions []schema.Args) ([]parsedStep, error) {
	parsed := make([]parsedStep, len(actions))
	for i, given := range actions {
		var err error
		if parsed[i], err = parseStep(given); err != nil {
			return nil, invalid("actions[%d]: %v. No step was run.", i, err)
		}
	}
	return parsed, nil
}

func parseStep(given schema.Args) (parsedStep, error) {
	var verbs []string
	var matched []StepForm
	for _, form := range StepForms {
		if verbs = append(verbs, form.Verb()); given.Gives(form.Verb()) {
			matched = append(matched, form)
		}
	}
	if len(matched) != 1 {
		return parsedStep{}, fmt.Errorf("a step has exactly one of %s, but this one has %.200q", strings.Join(verbs, ", "), slices.Sorted(maps.Keys(given)))
	}
	form := matched[0]
	args, unknown, err := schema.Check(slices.Concat(form.Params, trustedParams), given)
	switch {
	case err != nil:
		return parsedStep{}, err
	case unknown != nil:
		return parsedStep{}, fmt.Errorf("%s takes no %.60q", form.Verb(), unknown[0])
	case args[form.Verb()] == false:
		return parsedStep{}, fmt.Errorf("%s must be true", form.Verb())
	}
	for name, value := range given {
		name = strings.ToLower(name)
		if _, isText := value.(string); !isText && slices.Contains(targetArgs, name) {
			if _, isRef := refs.Parse(fmt.Sprint(args[name])); isRef {
				args[name] = fmt.Sprint("ref_", args[name])
			}
		}
	}
	return parsedStep{form, args}, nil
}

func (c *call) act(actions []schema.Args, trusted bool) error {
	steps, err := parseSteps(actions)
	if err != nil {
		return err
	}
	c.where.awaitsPerson = steps[0].Verb() == string(outcome.HandOver)
	return c.drive(func(d *action.Driver) error {
		for i, parsed := range steps {
			step, err := parsed.build(c, parsed.args)
			if c.out.IsFull() {
				err = errFull
			}
			if err != nil {
				unsent := outcome.Outcome{Verb: outcome.Verb(parsed.Verb())}
				return stepError{outcome.Failure{Err: err, Step: &unsent, Number: i + 1, Count: len(steps), Earlier: c.sent}}
			}
			options := action.Options{Trusted: trusted || parsed.args["trusted"] == true, Last: i == len(steps)-1}
			result, err := c.take(d, step, options, i+1, len(steps))
			if err != nil {
				return err
			}
			c.out.Line(result.StepLine())
			c.addToRecording(d, result, "")
		}
		return nil
	})
}
