package steps

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

// Form is how act takes a step.
type Form struct {
	// Usage is how the description of act shows it. Params begin with the verb's own.
	Usage  string
	Params []schema.Param
	build  func(schema.Args) (action.Step, error)
}

// form makes a Form. The first field of A is named after the verb.
func form[A any](usage string, build func(A) (action.Step, error)) Form {
	params := schema.Of[A]()
	return Form{usage, params, func(clean schema.Args) (action.Step, error) { return build(schema.Bind[A](params, clean)) }}
}

// OfAct returns the rows of the steps that act has.
func OfAct() []Row {
	return slices.DeleteFunc(slices.Clone(Table), func(row Row) bool { return row.build == nil })
}

// List is the argument that holds steps.
type List struct {
	Actions []schema.Args `arg:"actions,required" range:"1,40"`
}

// TrustedInput is an argument that every step takes.
type TrustedInput struct {
	Trusted bool `arg:"trusted" help:"Use real input, even in quiet mode."`
}

var (
	listParams    = schema.Of[List]()
	trustedParams = schema.Of[TrustedInput]()
	// targetArgs are the arguments in which a JSON number is a ref.
	targetArgs = []string{"click", "fill", "hover", "drag", "to", "upload", "in"}
)

// Fields are those of all steps together, by type alone: the description of act says which go with which.
func Fields() (fields []schema.Param) {
	for _, row := range OfAct() {
		for _, p := range slices.Concat(row.Params, trustedParams) {
			if slices.Contains(targetArgs, p.Name) || p.Name == "wait" || p.Name == "scroll" {
				p.Type = schema.TextOrNumber
			}
			fields = append(fields, schema.Param{Name: p.Name, Type: p.Type, Enum: p.Enum, Items: p.Items})
		}
	}
	return fields
}

// Parsed is a step of act that is ready to take.
type Parsed struct {
	action.Step
	Verb    string
	Trusted bool
}

// ParseJSON is Parse for a list in JSON.
func ParseJSON(raw json.RawMessage) ([]Parsed, error) {
	clean, _, err := schema.Check(listParams, schema.Args{"actions": string(raw)})
	if err != nil {
		return nil, invalid("%v.", err)
	}
	return Parse(schema.Bind[List](listParams, clean).Actions)
}

// Parse checks every step before any runs, so that a typo in the last does not leave a task half done.
func Parse(actions []schema.Args) ([]Parsed, error) {
	parsed := make([]Parsed, len(actions))
	for i, given := range actions {
		row, args, err := readStep(given)
		if err != nil {
			return nil, invalid("actions[%d]: %v. None of these steps was run.", i, err)
		}
		step, err := row.build(args)
		if err != nil {
			return nil, wire.Errorf(wire.CodeOf(err), "actions[%d]: %v None of these steps was run.", i, err)
		}
		parsed[i] = Parsed{step, row.Verb, args["trusted"] == true}
	}
	return parsed, nil
}

func readStep(given schema.Args) (row Row, args schema.Args, err error) {
	var verbs []string
	var matched []Row
	for _, row := range OfAct() {
		if verbs = append(verbs, row.Verb); given.Gives(row.Verb) {
			matched = append(matched, row)
		}
	}
	if len(matched) != 1 {
		return row, nil, fmt.Errorf("a step has exactly one of %s, but this one has %.200q", strings.Join(verbs, ", "), slices.Sorted(maps.Keys(given)))
	}
	row = matched[0]
	args, unknown, err := schema.Check(slices.Concat(row.Params, trustedParams), given)
	switch {
	case err != nil:
		return row, nil, err
	case unknown != nil:
		return row, nil, fmt.Errorf("%s takes no %.60q", row.Verb, unknown[0])
	case args[row.Verb] == false:
		return row, nil, fmt.Errorf("%s must be true", row.Verb)
	}
	for name, value := range given {
		name = strings.ToLower(name)
		if _, isText := value.(string); !isText && slices.Contains(targetArgs, name) {
			if _, isRef := refs.Parse(fmt.Sprint(args[name])); isRef {
				args[name] = fmt.Sprint("ref_", args[name])
			}
		}
	}
	return row, args, nil
}

func invalid(format string, args ...any) error {
	return wire.Errorf(wire.CodeBadRequest, format, args...)
}

const (
	maxWaitMs        = 30_000
	defaultWaitForMs = 10_000
	maxPresses       = 1000
)

func waitStep(text string, gone bool, timeout *float64) (action.Step, error) {
	duration := func(ms float64) time.Duration { return time.Duration(ms * float64(time.Millisecond)) }
	switch ms, err := strconv.ParseFloat(strings.TrimSpace(text), 64); {
	case slices.Contains([]string{"", "url:", "text:"}, strings.TrimSpace(text)):
		return nil, invalid("wait takes milliseconds, or a text to wait for.")
	case timeout != nil: // Then digits are a text to wait for, such as an order number.
		return action.WaitFor{Text: text, Gone: gone, Timeout: duration(*timeout)}, nil
	case err != nil || gone:
		return action.WaitFor{Text: text, Gone: gone, Timeout: duration(defaultWaitForMs)}, nil
	case ms >= 0 && ms <= maxWaitMs:
		return action.Wait{Duration: duration(ms)}, nil
	}
	return nil, invalid("wait takes from 0 to %d ms. To wait for those digits as text, add a timeout.", maxWaitMs)
}

// Press makes the step that presses the keys that a text names.
func Press(target action.Target, text string, repeat int) (action.Step, error) {
	presses, err := keys.Parse(text)
	if len(presses)*repeat > maxPresses {
		err = invalid("That is %d presses, and the limit is %d. Press fewer at a time.", len(presses)*repeat, maxPresses)
	}
	return action.Press{Target: target, Keys: presses, Repeat: repeat}, err
}

// Navigation makes the step for an address, or for "back", "forward" or "reload".
func Navigation(to string, force bool) (action.Step, error) {
	switch strings.ToLower(strings.TrimSpace(to)) {
	case "back":
		return action.History{Force: force}, nil
	case "forward":
		return action.History{Forward: true, Force: force}, nil
	case "reload":
		return action.Reload{Force: force}, nil
	}
	address, err := action.Address(to)
	return action.Go{Address: address, Force: force}, err
}
