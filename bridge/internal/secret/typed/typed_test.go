package typed

import "testing"

func values() *Values {
	vs := &Values{}
	for i, text := range []string{"Ada Lovelace", "admin", "7", "Please send the parcel to my sister in Leeds", "ref AB12345", "山田太郎"} {
		vs.Add(Value{Text: text, Step: i + 1})
	}
	vs.Add(Value{Text: "Draft", Step: 7, Chosen: true})
	return vs
}

func TestWhatWasTypedIsHidden(t *testing.T) {
	for text, want := range map[string]string{
		"Remove ADA LOVELACE":          "Remove {{1}}",
		"ada-lovelace.png":             "….png",
		"Howdy, admin":                 "Howdy, {{2}}",
		"Administration":               "Administration",
		"Page 7":                       "Page 7",
		"Re: send the parcel to you":   "Re: … you",
		"Please send th…":              "……",
		"Send":                         "Send",
		"Order AB12345":                "Order …",
		"山田太郎様":                        "{{6}}様",
		"Save Draft":                   "Save Draft",
		"Draft":                        "{{7}}",
		"A page's own {{1}} and after": "A page's own …",
	} {
		if got, _ := values().Hide(text); got != want {
			t.Errorf("%q became %q, not %q", text, got, want)
		}
	}
}

func TestAnAddressStaysUsableWhereItCan(t *testing.T) {
	for rest, want := range map[string]string{
		"/wp-admin/edit.php?q=Ada+Lovelace": "/wp-admin/edit.php?q={{1}}",
		"/admin/Ada%20Lovelace":             "/{{2}}/{{1}}",
		"/people/ada-lovelace":              "/people/…",
	} {
		if got, exact := values().HideInAddress(rest); got != want || exact != (want != "/people/…") {
			t.Errorf("%q became %q (exact: %v), not %q", rest, got, exact, want)
		}
	}
}

func TestAPatternHasNoTypedWordOrNumber(t *testing.T) {
	if got := values().Pattern("Thanks, Ada! Parcel 1001 for Ada Lovelace is a draft"); got != "Thanks, *! * # for {{1}} is a *" {
		t.Errorf("it is %q", got)
	}
}

func TestNumbersOfAClearedHistoryAreForgotten(t *testing.T) {
	vs := values()
	vs.Renumber(1)
	if got, exact := vs.Hide("Ada Lovelace"); got != "{{0}}" || exact {
		t.Errorf("it is %q, exact: %v", got, exact)
	}
}
