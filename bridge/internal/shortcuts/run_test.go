package shortcuts

import (
	"fmt"
	"strings"
	"testing"

	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

func TestATextFitsItsPatternWordForWord(t *testing.T) {
	isValue := func(word string) bool { return word == "grace" || word == "hopper" }
	for pair, want := range map[[2]string]bool{
		{"Order # placed", "Order #1002 placed."}:           true,
		{"Order # placed", "Order 1002 not placed"}:         false,
		{"{{name}} added", "Grace Hopper added"}:            true,
		{"{{name}} added", "Grace Hopper was not added"}:    false,
		{"* saved", "Changes saved"}:                        true,
		{"# item in the cart", "12 items in the cart"}:      true,
		{"Saved at #:# am", "Saved at 2:05 PM"}:             true,
		{"Saved", "Save"}:                                   false,
		{"{{name}}", "Error"}:                               false,
		{"Thank you for your …", "Thank you for your note"}: true,
	} {
		if fits(pair[0], pair[1], isValue) != want {
			t.Errorf("%q and %q should give %v", pair[0], pair[1], want)
		}
	}
}

var form = wire.Shortcut{Command: "join", Recorded: []wire.SavedStep{
	{Verb: "fill", Target: &wire.Locator{Role: "textbox", Name: "Full name"}, Text: "{{full-name}}"},
	{Verb: "fill", Target: &wire.Locator{Role: "textbox", Name: "Fee"}, Text: "{{fee}}"},
	{Verb: "fill", Target: &wire.Locator{Role: "checkbox", Name: "News"}, Text: "{{news}}", Default: new("true")},
}}

func TestFilesAsSpreadsheetsSaveThem(t *testing.T) {
	for name, file := range map[string]string{
		"clean":      "full-name,fee\n\"Doe, Åsa\",\"1,5\"\n",
		"semicolons": "sep=;\r\nFEE;Note;Full Name\r\n;;\r\n1,5;x;Doe, Åsa\r\n;;\r\n",
		"tabs":       "\ufeffMembers, \"new\"\r\rfull_name\tfee\t\rDoe, Åsa \t1,5\t",
		"UTF-16":     "\xff\xfe" + strings.Join(strings.Split("FullName|Fee\nDoe, ?sa|1,5", ""), "\x00") + "\x00",
	} {
		table, err := ReadTable([]byte(strings.ReplaceAll(file, "?", "\xc5")), form, map[string]string{})
		if err != nil || len(table.Rows) != 1 || fmt.Sprint(table.Rows[0].Values) != "map[fee:1,5 full-name:Doe, Åsa]" {
			t.Errorf("%s: %v, %v", name, table, err)
		}
	}
}

func TestADoubtfulFileIsRefusedWithItsCause(t *testing.T) {
	for file, cause := range map[string]string{
		"":                                                     "no column for: full-name, fee",
		"full-name\nAda\n":                                     "no column for: fee.",
		"full-name,fee\n":                                      "no rows",
		"full-name,fee,Fee\nAda,1,2\n":                         "two columns for fee",
		"full-name,fee\nDoe, Ada,1\n":                          "Line 2 of the file has 3 cells",
		"full-name,fee\nAda,1\n\"Bo,2\nCy,3\n":                 "line 3 has a stray or unclosed quote",
		"full-name,fee\nAda,1\n,\nExported,\n":                 "Line 4 of the file stands apart",
		"full-name,fee\nAda,1\nBo,2\nTotal:,4\n":               "Line 4 of the file is unlike",
		"full-name,fee,news\n,1,\nAda,1,no\n":                  "Line 2 of the file is unlike",
		"full-name,fee\n\xc5sa,1\n":                            "UTF-8",
		"full-name,fee\n" + strings.Repeat("a,1\n", maxRows+1): "limit",
	} {
		if _, err := ReadTable([]byte(file), form, map[string]string{}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60q should be refused for %q, not %v", file, cause, err)
		}
	}
}

func TestValuesAreCheckedBeforeAnythingRuns(t *testing.T) {
	if run, err := Bind(form, map[string]string{"Full Name": "{{fee}}", "fee": ""}); err != nil || !strings.Contains(fmt.Sprint(run.Steps), "{{fee}}") || run.Values["news"] != "true" {
		t.Errorf("a value should stay text, and a switch as it was: %+v, %v", run, err)
	}
	for cause, values := range map[string]map[string]string{"needs a value for: fee": {"full-name": "Ada"}, `no parameter "fees"`: {"fees": "1"}} {
		if _, err := Bind(form, values); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v should be refused for %q, not %v", values, cause, err)
		}
	}
}

func TestARangeGetsItsStartAndLeavesOutWhatFailed(t *testing.T) {
	field := func(name string) *wire.SavedStep {
		return &wire.SavedStep{Verb: "fill", Tab: 9, Origin: "https://a.example", Target: &wire.Locator{Role: "textbox", Name: name}, Text: steps.OwnValue}
	}
	all := []wire.HistoryEntry{
		{Step: 1, Page: "a.example/new?", Replay: &wire.SavedStep{Verb: "go", Tab: 9, Text: "https://a.example/new?kind=2"}},
		{Step: 2, Page: "a.example/new?", Replay: field("Find")},
		{Step: 3, Page: "a.example/new?", Replay: field("Full name *")},
		{Step: 4, Text: "Could not click “Send”"},
		{Step: 5, Page: "a.example/new?", Replay: field("Full name *")},
		{Step: 6, Replay: &wire.SavedStep{Verb: "click", Tab: 9, Target: &wire.Locator{Role: "button", Name: "Add", Row: []string{"{{2}}"}}}},
		{Step: 7, Replay: field("Full name *")},
	}
	made, err := Make(all, wire.Recording{From: 3}, noOptions)
	var got []string
	for _, step := range made.Shortcut.Recorded {
		got = append(got, steps.Describe(step).Ordered()+" "+step.Text)
	}
	want := "Open a.example/new https://a.example/new?kind=2|Fill “Full name *” {{full-name}}|Click “Add” beside “{{find}}” |Fill “Full name *” {{full-name-2}}"
	if err != nil || strings.Join(got, "|") != want || fmt.Sprint(made.Notes) != "[Step 4 is left out: Could not click “Send”.]" {
		t.Errorf("it made %q, with the notes %q (%v)", got, made.Notes, err)
	}
	if _, err := Make(all, wire.Recording{From: 2, To: 9}, noOptions); err == nil || !strings.Contains(err.Error(), "steps 1 to 7") {
		t.Errorf("a range past the end should be refused, not %v", err)
	}
}

func noOptions(wire.SavedStep) []string { return nil }
