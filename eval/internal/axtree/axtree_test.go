package axtree

import (
	"slices"
	"testing"
)

func TestEachKindOfDifferenceIsFound(t *testing.T) {
	theirs := []Control{
		{Role: "button", Name: "SAVE \uf0c7"},
		{Role: "button"},
		{Role: "checkbox", Name: "Gift", States: map[string]string{"checked": "true"}},
		{Role: "link", Name: "Write"},
		{Role: "link", Name: "1 comment"},
		{Role: "button", Name: "Edit"},
		{Role: "button", Name: "Edit"},
	}
	ours := listed(`button "Save" [ref_1]
 button "plus icon" [ref_2]
checkbox "Gift" [ref_3] checked="false"
clickable "Write" [ref_4]
link "1 1 comment" [ref_5] href="/a"
row "Edit" [ref_6]
button "Edit" [ref_7]`)
	want := []string{
		`checkbox "Gift" has checked=true, listed as false: `,
		`link "Write" is listed as clickable: `,
		`link "1 comment" is named "1 1 comment": `,
		`button "Edit" has no line: `,
	}
	if got := Differences(theirs, ours); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
