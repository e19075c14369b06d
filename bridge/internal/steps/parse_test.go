package steps

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

func TestANumberAsATargetIsARef(t *testing.T) {
	got, err := ParseJSON([]byte(`[{"Fill":12,"value":3,"in":"4"}]`))
	if want := (action.Fill{Target: action.Named("ref_12").In("4"), Value: "3"}); err != nil || !reflect.DeepEqual(got[0].Step, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

var badSteps = map[string]string{
	`[]`:                                     "1 to 40",
	`[{"click":"a"},{"clack":"b"}]`:          "actions[1]",
	`[{"click":"a","hover":"b"}]`:            "exactly one",
	`[{"fill":"a"}]`:                         "value is required",
	`[{"click":"a","value":1}]`:              "takes no",
	`[{"wait":"a","timeout":30001}]`:         "from 0 to 30000",
	`[{"back":false}]`:                       "must be true",
	`[{"click":"a"},{"press":"ctrl+nokey"}]`: "None of these steps was run",
	`[null]`:                                 "must be an object",
	`[` + strings.Repeat(`{"back":true},`, 40) + `{"back":true}]`: "1 to 40",
}

func TestOneBadStepRefusesThemAll(t *testing.T) {
	for given, want := range badSteps {
		if got, err := ParseJSON([]byte(given)); got != nil || wire.CodeOf(err) != wire.CodeBadRequest || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: %v, %v; want %q", given, got, err, want)
		}
	}
}

// valuesOf gives two values that an argument takes.
func valuesOf(p schema.Param) (one, other any) {
	switch {
	case p.Enum != nil:
		return p.Enum[0], p.Enum[1]
	case p.Type == "boolean":
		return p.Required, true
	case p.Type == "array" && p.Items.Type == "string":
		return []any{"a"}, []any{"b"}
	case p.Type == "array":
		return []any{1.0, 1.0}, []any{2.0, 2.0}
	case p.Name == "modifiers":
		return "shift", "alt"
	case p.Name == "go":
		return "a.example", "b.example"
	}
	return "1", "2"
}

// Digits are both a name and an amount, so each step is tried in both of its senses.
func TestNoArgumentOfAStepIsDropped(t *testing.T) {
	for _, row := range OfAct() {
		subject, _ := valuesOf(row.Params[0])
		for _, subject := range []any{subject, "Enter"} {
			plain := schema.Args{}
			for _, p := range row.Params {
				if p.Required {
					plain[p.Name], _ = valuesOf(p)
				}
			}
			plain[row.Verb] = subject
			without, err := Parse([]schema.Args{plain})
			if err != nil && subject != "Enter" {
				t.Errorf("%v: %v", plain, err)
			}
			for _, p := range row.Params[1:] {
				given := maps.Clone(plain)
				_, given[p.Name] = valuesOf(p)
				if with, withErr := Parse([]schema.Args{given}); err == nil && withErr == nil && reflect.DeepEqual(with, without) {
					t.Errorf("%v is the same step as %v", given, plain)
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for given := range badSteps {
		f.Add(given)
	}
	f.Add(`[{"Fill":12,"value":true},{"upload":"a","files":"b"},{"dialog":"ACCEPT"}]`)
	f.Fuzz(func(t *testing.T, given string) {
		parsed, err := ParseJSON([]byte(given))
		if (err == nil) != (len(parsed) > 0) || slices.ContainsFunc(parsed, func(step Parsed) bool { return step.Step == nil }) {
			t.Fatalf("got %v, %v", parsed, err)
		}
	})
}
