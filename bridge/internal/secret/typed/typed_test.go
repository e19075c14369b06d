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

func TestAValueIsHiddenInThePagesOwnSpelling(t *testing.T) {
	for _, c := range [][3]string{
		{"José González", "Open GONZALEZ, Jose now", "Open … now"},
		{"José González", "Hello, José!", "Hello, …!"},
		{"maria lopez", "Edit M. Lopez", "Edit …"},
		{"1990-04-23", "Born 23 April 1990.", "Born …."},
		{"1990-04-23", "Born April 23rd, 1990", "Born …"},
		{"04231990", "Born 23.4.90", "Born …"},
		{"4155550132", "Call (415) 555-0132", "Call (…"},
		{"030 1234567", "Call +49 30 123 45 67", "Call +49 …"},
		{"GB29NWBK60161331926819", "Pay GB29 NWBK 6016 1331 9268 19 now", "Pay … now"},
		{"GB29NWBK60161331926819", "Account ending 6819", "Account ending …"},
		{"1990-04-23", "Page 4 of 120", "Page 4 of 120"},
		{"wireless mouse", "Mouse pads", "Mouse pads"},
	} {
		var values Values
		values.Add(Value{Text: c[0], Step: 1, Personal: IsPersonal(c[0], "")})
		if got, _ := values.Hide(c[1]); got != c[2] {
			t.Errorf("with %q typed, %q becomes %q", c[0], c[1], got)
		}
	}
}

func TestThePagesEarlierWordsAreNoEcho(t *testing.T) {
	var values Values
	values.See([]string{"Test notes", "Refund 1001"}, []string{"Pages", "New page"})
	for i, text := range []string{"Test", "1001", "Harbour Page"} {
		values.Add(Value{Text: text, Step: i + 1, Personal: IsPersonal(text, "")})
	}
	values.See([]string{"Delete Test"}, nil)
	for text, want := range map[string]string{"Test notes": "Test notes", "Edit page": "Edit page", "Delete Test": "Delete {{1}}", "Refund 1001": "Refund {{2}}"} {
		if got, _ := values.Hide(text); got != want {
			t.Errorf("%q becomes %q", text, got)
		}
	}
}

func TestTheValuesOfAQueryCountAsTyped(t *testing.T) {
	var values Values
	got := values.HideQuery("https://a.example/find?q=chest+pain&id=7&id=8&tab=open&e=&p={{2?q}}&bare#/list?dob=1990", 3)
	want := "https://a.example/find?q={{3?q}}&id={{3?id}}&id={{3?id-2}}&tab=open&e=&p={{2?q}}&{{3?query}}#/list?dob={{3?dob}}"
	if echo, _ := values.Hide("Results for chest pain"); got != want || Plain(echo) != "Results for [typed text]" {
		t.Errorf("got %s and %q", got, echo)
	}
}
