package tools

import (
	"encoding/json"
	flags "flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

// A fixed seed keeps runs alike; -rapid.seed=0 draws a new one.
func init() { _ = flags.Set("rapid.seed", "1") }

func encoded(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}

func oneOf(t *rapid.T, forms ...any) any { return rapid.SampledFrom(forms).Draw(t, "form") }

// drawFields gives valid arguments as a handler should get them, and the same as a model might send them.
func drawFields(t *rapid.T, params []schema.Param) (clean schema.Args, odd map[string]any) {
	clean, odd = schema.Args{}, map[string]any{}
	for _, p := range params {
		name := oneOf(t, p.Name, strings.ToUpper(p.Name), strings.ReplaceAll(p.Name, "_", "")).(string)
		if p.Required || rapid.Bool().Draw(t, p.Name) {
			clean[p.Name], odd[name] = drawValue(t, p)
		} else if rapid.Bool().Draw(t, "null") {
			odd[name] = nil
		}
	}
	return clean, odd
}

func drawValue(t *rapid.T, p schema.Param) (clean, odd any) {
	low, high := p.Min, p.Max
	if high == 0 {
		high = 3000
	}
	switch {
	case p.Enum != nil:
		choice := rapid.SampledFrom(p.Enum).Draw(t, "choice")
		return choice, oneOf(t, choice, strings.ToUpper(choice), " "+choice+" ")
	case p.Type == "boolean":
		if rapid.Bool().Draw(t, "flag") {
			return true, oneOf(t, true, "true", "True", "1", 1)
		}
		return false, oneOf(t, false, "false", "FALSE", "0", 0)
	case p.Type == "integer":
		n := rapid.IntRange(int(low), int(high)).Draw(t, "integer")
		return float64(n), oneOf(t, n, fmt.Sprint(n), fmt.Sprintf(" %d ", n), json.Number(fmt.Sprintf("%d.0", n)))
	case p.Type == "number":
		n := rapid.Float64Range(low, high).Draw(t, "number")
		return n, oneOf(t, n, fmt.Sprint(n))
	case p.Type == "array":
		cleanItems, oddItems := []any{}, []any{}
		for range rapid.IntRange(int(low), int(min(high, low+3))).Draw(t, "length") {
			cleanItem, oddItem := drawValue(t, *p.Items)
			cleanItems, oddItems = append(cleanItems, cleanItem), append(oddItems, oddItem)
		}
		return cleanItems, oneOf(t, oddItems, string(encoded(oddItems)))
	case p.Type == "object":
		cleanFields, oddFields := drawFields(t, p.Fields)
		return cleanFields, oneOf(t, oddFields, string(encoded(oddFields)))
	case rapid.Bool().Draw(t, "digits"):
		digits := rapid.StringMatching(`[1-9][0-9]{0,24}`).Draw(t, "digits")
		// As a target a number is a ref, while digits may be a name.
		if slices.ContainsFunc(steps.Fields(), func(f schema.Param) bool { return f.Name == p.Name && f.Type == schema.TextOrNumber }) {
			return digits, digits
		}
		return digits, json.Number(digits)
	}
	text := rapid.String().Draw(t, "text")
	return text, text
}

func TestEveryOddFormEqualsTheCleanOne(t *testing.T) {
	for _, tool := range Set("all") {
		t.Run(tool.Name, rapid.MakeCheck(func(t *rapid.T) {
			want, odd := drawFields(t, tool.Params)
			raw := encoded(oneOf(t, odd, string(encoded(odd))))
			if got, unknown, err := schema.Check(tool.Params, json.RawMessage(raw)); err != nil || unknown != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s gave %#v, %v, %v; want %#v", raw, got, unknown, err, want)
			}
		}))
	}
}

func TestEveryOddStepEqualsTheCleanOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := rapid.SampledFrom(steps.OfAct()).Draw(t, "step")
		clean, odd := drawFields(t, slices.Concat(row.Params, schema.Of[steps.TrustedInput]()))
		want, wantErr := steps.Parse([]schema.Args{clean})
		got, err := steps.ParseJSON(oneOf(t, encoded([]any{string(encoded(odd))}), encoded([]any{odd}), encoded(odd)).([]byte))
		if !reflect.DeepEqual(got, want) || fmt.Sprint(err) != fmt.Sprint(wantErr) || err == nil && got[0].Verb != row.Verb {
			t.Fatalf("%v gave %#v, %v; want %#v, %v", odd, got, err, want, wantErr)
		}
	})
}

var refusals = map[string]string{
	`{`:                                "not JSON",
	`[1]`:                              "must be an object",
	`{"action":"wait"}`:                "tabId is required",
	`{"action":"wait","tabId":1.5}`:    "tabId must be",
	`{"action":"wait","tabId":"NaN"}`:  "tabId must be",
	`{"action":"wait","tabId":1e300}`:  "tabId must be",
	`{"action":"poke","tabId":1}`:      "one of left_click",
	`{"action":"wait","duration":31}`:  "from 0 to 30",
	`{"tab":1,"tabId":2}`:              "given twice",
	`{"coordinate":[1]}`:               "an array of 2 numbers",
	`{"coordinate":[1,null]}`:          "coordinate[1] must be a number",
	`{"save_to_disk":"perhaps"}`:       "true or false",
	`{"text":{"nested":"in a field"}}`: "text must be text",
}

func TestARefusalNamesTheArgument(t *testing.T) {
	for raw, want := range refusals {
		if err := prepare("computer", json.RawMessage(raw)).err; wire.CodeOf(err) != wire.CodeBadRequest || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", raw, err, want)
		}
	}
	got := prepare("computer", json.RawMessage(`{"action":"hover","tab":1,"coordinate":"(3, 4.5)","speed":2}`))
	args, _ := got.args.(computerArgs)
	if !slices.Equal(got.unknown, []string{"speed"}) || !slices.Equal(args.Coordinate, []float64{3, 4.5}) || args.TabID != 1 || args.Ticks != 3 {
		t.Errorf("got %+v", got)
	}
}

func FuzzParse(f *testing.F) {
	for raw := range refusals {
		f.Add([]byte(raw))
	}
	f.Add([]byte(`{"action":"ZOOM","tabId":"1","region":"1,2,3,4","paths":"a","ref":2,"value":[1],"actions":{"name":"x","input":"{}"}}`))
	f.Fuzz(func(t *testing.T, raw []byte) {
		for _, tool := range Set("all") {
			args, _, _ := schema.Check(tool.Params, json.RawMessage(raw))
			next := prepare(tool.Name, json.RawMessage(raw))
			if next.places(); next.err != nil {
				err := next.err
				if wire.CodeOf(err) != wire.CodeBadRequest || len(err.Error()) > 1500 {
					t.Fatalf("%s: %v", tool.Name, err)
				}
			} else if again, _, err := schema.Check(tool.Params, json.RawMessage(encoded(args))); err != nil || !reflect.DeepEqual(again, args) {
				t.Fatalf("%s: the clean form %v became %v, %v", tool.Name, args, again, err)
			}
		}
	})
}
