package shapes

import (
	"strings"
	"testing"

	"pillion/eval/internal/rig"
	"pillion/eval/internal/shape"
)

func TestMain(m *testing.M) { rig.Main(m) }

func TestShapes(t *testing.T) { runAll(t, "*", false) }

func TestBasicShapesInQuietMode(t *testing.T) { runAll(t, "basic", true) }

func runAll(t *testing.T, groups string, quiet bool) {
	cases, err := shape.Load(groups)
	if err != nil {
		t.Fatal(err)
	}
	var results []shape.Result
	for _, c := range cases {
		t.Run(c.ID(), func(t *testing.T) {
			result := shape.Run(rig.Shared(t), c, quiet)
			results = append(results, result)
			if result.Failure != "" {
				t.Errorf("%s\n%s", result.Transcript, result.Failure)
			}
		})
	}
	var report strings.Builder
	if err := shape.Report(&report, results); err != nil {
		t.Fatal(err)
	}
	t.Log("\n" + report.String())
}

// The count of false successes means something only if it can rise.
func TestAFalseSuccessIsCounted(t *testing.T) {
	const page = `<button onclick="this.textContent = 'Saved'">Save</button><script>var saves = 0</script>`
	for name, step := range map[string]shape.Step{
		"the page disagrees": {Click: `button "Save"`, Check: "saves == 1"},
		"an error was due":   {Click: `button "Save"`, Fails: true},
	} {
		result := shape.Run(rig.Shared(t), shape.Case{Name: name, Page: page, Steps: []shape.Step{step}}, false)
		if !result.FalseSuccess || result.Failure == "" {
			t.Errorf("%s: not counted: %+v", name, result)
		}
	}
}

func TestAnAllowedErrorExcusesNothingElse(t *testing.T) {
	const page = `<script>var saved = false</script>`
	for name, steps := range map[string][]shape.Step{
		"it happened":        {{Eval: "saved = true; throw Error('boom')", MayFail: "boom", Check: "saved"}},
		"a later step fails": {{Eval: "throw Error('boom')", MayFail: "boom"}, {Eval: "1", Says: []string{"never said"}}},
	} {
		if result := shape.Run(rig.Shared(t), shape.Case{Name: name, Page: page, Steps: steps}, false); result.Failure == "" {
			t.Errorf("%s: the trial passed:\n%s", name, result.Transcript)
		}
	}
}

func TestTheCrossChecksCanFail(t *testing.T) {
	for failure, c := range map[string]shape.Case{
		"late news": {
			Page:  `<button onclick="window.due = true">Save</button><script>setInterval(() => window.due && ++due == 8 && out.append('Lost'), 100)</script><p role="alert" id="out">`,
			Steps: []shape.Step{{Click: `button "Save"`}},
		},
		"real keys leave": {
			Page:  `<input aria-label="Name" onkeydown="if (event.isTrusted) out.textContent = 'Real'"><p id="out">`,
			Steps: []shape.Step{{Fill: `textbox "Name"`, Value: "Kim"}},
		},
	} {
		if result := shape.CrossCheck(rig.Shared(t), c); !strings.Contains(result.Failure, failure) {
			t.Errorf("%q was not found: %s\n%s", failure, result.Failure, result.Transcript)
		}
	}
}
