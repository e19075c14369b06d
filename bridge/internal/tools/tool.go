// Package tools defines every tool, and runs their calls.
//
//go:generate go run ./generate catalog/listing.go ../../../docs/reference/tools.md testdata/released.txt
package tools

import (
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

// Spec is all that is declared of a tool, apart from its arguments.
type Spec struct {
	// Title is what a client shows the person.
	Name, Title, Description string
	// In lists the tool sets that have it.
	In []string
	// Effects are all that it may do. Each of its steps is held to them, and then to the person's rules.
	Effects policy.Effect
	// Looks is how the history tells of it if it takes no step, as in "Inspected". By default that is "Read".
	Looks string
	// Local is for a tool that concerns Pillion's own state, and reaches no site.
	Local bool
	// Limit is for a tool that runs many steps, or waits for the person, and so needs more than callLimit.
	Limit time.Duration
}

var (
	standard = []string{"standard"}
	compact  = []string{"compact"}
	bothSets = []string{"standard", "compact"}
)

const (
	// navigates are the effects of loading a page in a tab that may have to be opened, or forced away from its work.
	navigates = policy.Manage | policy.Navigate | policy.Destroy
	anyStep   = policy.Read | policy.View | policy.Write | navigates
)

// Tool is a Spec with its arguments and its handler.
type Tool struct {
	Spec
	Params []schema.Param
	bind   func(schema.Args) (args any, run func(*call) error)
}

var defined = map[string]*Tool{}

// define adds a tool. The fields of A are its arguments: see schema.Of. The handler writes to c.out, and an error
// that it returns is added there.
func define[A any](spec Spec, handle func(*call, A) error) *Tool {
	if spec.Effects == 0 || spec.In == nil || spec.Title == "" || defined[spec.Name] != nil {
		panic("the tool " + spec.Name + " needs its effects, a set, a title and a name of its own")
	}
	if _, saves := any(*new(A)).(savesFile); saves {
		spec.Effects |= policy.Save
	}
	tool := &Tool{Spec: spec, Params: schema.Of[A]()}
	tool.bind = func(clean schema.Args) (any, func(*call) error) {
		args := schema.Bind[A](tool.Params, clean)
		return args, func(c *call) error { return handle(c, args) }
	}
	defined[spec.Name] = tool
	return tool
}

// ReadOnly is a hint that clients are given.
func (t Tool) ReadOnly() bool { return t.Effects == policy.Read }

// Destructive is the hint that the tool can change or discard what cannot be had back.
func (t Tool) Destructive() bool { return t.Effects.Has(policy.Changes) }

// Set returns the tools of a set by name, each with the parameters that the set lists.
func Set(name string) (set []Tool) {
	for _, tool := range defined {
		in := name
		if name == "all" {
			in = tool.In[len(tool.In)-1]
		}
		if slices.Contains(tool.In, in) {
			listed := *tool
			listed.Params = slices.DeleteFunc(slices.Clone(tool.Params), func(p schema.Param) bool { return p.Only != "" && p.Only != in })
			set = append(set, listed)
		}
	}
	slices.SortFunc(set, func(a, b Tool) int { return strings.Compare(a.Name, b.Name) })
	return set
}

// invocation is a tool with its arguments read, or the reason why they could not be.
type invocation struct {
	tool *Tool
	// logName names it in the logs, in Pillion's own words only.
	logName string
	args    any
	run     func(*call) error
	// unknown are the names of arguments that it does not have, and ignored say why it cannot use others.
	unknown, ignored []string
	err              error
}

// prepare takes arguments as schema.Check does.
func prepare(name string, given any) invocation {
	tool := defined[name]
	if tool == nil {
		return invocation{logName: "(unknown)", err: wire.Errorf(wire.CodeUnknownMethod, "There is no tool %.60q in the running Pillion. List the tools to see their names.", name)}
	}
	clean, unknown, err := schema.Check(tool.Params, given)
	if err != nil {
		return invocation{tool: tool, logName: name, err: invalid("%s: %v.", name, err)}
	}
	next := invocation{tool: tool, logName: name, unknown: unknown, ignored: schema.DropUnused(tool.Params, clean)}
	next.args, next.run = tool.bind(clean)
	if variant := schema.Variant(tool.Params, clean); variant != "" {
		next.logName += ":" + variant
	}
	return next
}

func invalid(format string, args ...any) error {
	return wire.Errorf(wire.CodeBadRequest, format, args...)
}
