package cause

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"gotest.tools/v3/golden"

	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/wire"
)

// withPlaceholders fills in a sample's arguments by their types.
func withPlaceholders(sample *Error) *Error {
	filled := &Error{kind: sample.kind}
	for i, arg := range sample.args {
		switch arg.(type) {
		case *string:
			arg = fmt.Sprintf("<text %d>", i+1)
		case *int:
			arg = 7
		case *float64:
			arg = 30.0
		case *error:
			arg = wire.Errorf(wire.CodeLinkLost, "<error>")
		}
		filled.args = append(filled.args, arg)
	}
	return filled
}

// After a change of wording, run this test with -update, and read the difference in testdata.
func TestTheWordingOfEveryCause(t *testing.T) {
	var all []error
	for _, sample := range samples {
		all = append(all, withPlaceholders(sample))
	}
	target := outcome.Element{Node: wire.Node{Role: "combobox", Name: "Size"}, Ref: 3}
	cover := outcome.Element{Node: wire.Node{Role: "dialog", Name: "Cookies"}, Ref: 9}
	for _, kind := range slices.Sorted(maps.Keys(obstacles)) {
		all = append(all, Obstacle(target, wire.Obstacle{Kind: kind, Details: []string{"12"}}, cover))
	}
	var text strings.Builder
	for _, err := range all {
		words := fmt.Sprintf("[%s] %v\n  person: %s\n", wire.CodeOf(err), err, ForPerson(err))
		if strings.Contains(words, "%!") || strings.ContainsAny(Reason(err), "<0123456789") {
			t.Errorf("a format does not fit its arguments, or the reason holds one:\n%s", words)
		}
		text.WriteString(words)
	}
	golden.Assert(t, text.String(), "causes.golden")
}

func TestAWrappedCauseKeepsItsReason(t *testing.T) {
	err := errors.Join(HandOverCut(Crashed(7), 7))
	if wire.CodeOf(err) != wire.CodeCrashed || Reason(err) != Reason(Crashed(7)) {
		t.Errorf("it gives %s and %q", wire.CodeOf(err), Reason(err))
	}
}
