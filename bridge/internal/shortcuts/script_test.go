package shortcuts

import (
	"fmt"
	"strings"
	"testing"

	"pillion/bridge/wire"
)

func TestAScriptsParametersAreTheValuesThatItUses(t *testing.T) {
	for script, want := range map[string]string{
		`tab.fill("Name", values.firstName); return values["due date"]`:  "firstName due date",
		`const {a, b = "x, y", c: other} = values`:                       "a b? c",
		`return (values.n ?? 1) + (values.m || 2) + f(values.k)`:         "n? m? k",
		`if (values.note) tab.type(values.note)`:                         "note?",
		`Object.values(row).join(); form.values.size; old_values.x`:      "",
		`const values2 = []; values.hasOwnProperty("a"); values.größe.x`: "größe",
	} {
		var got []string
		for _, p := range Parameters(wire.Shortcut{Script: script}) {
			got = append(got, p.Name+map[bool]string{true: "?"}[p.Optional])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s takes %q, want %q", script, got, want)
		}
	}
}

func TestTheSitesThatAScriptNames(t *testing.T) {
	script := "tab.go('shop.example/cart'); open(`localhost:3000`); tab.go(`https://Pay.example:8443/${id}`); files.read('notes.txt'); tab.click('Open'); `https://${host}`"
	if got := fmt.Sprint(SitesIn(script)); got != "[localhost:3000 pay.example:8443 shop.example]" {
		t.Errorf("got %s", got)
	}
}

func TestALoginStandsOnlyForTheStepsOfASignIn(t *testing.T) {
	step := func(verb string, part wire.SignInPart) wire.SavedStep {
		return wire.SavedStep{Verb: verb, SignIn: part}
	}
	for _, c := range []struct {
		count int
		saved []wire.SavedStep
	}{
		{7, []wire.SavedStep{step("click", "opener"), step("fill", "user"), step("hand_over", "form"), step("click", "form"), step("wait", ""), step("hand_over", "code"), step("click", "code"), step("click", "")}},
		{1, []wire.SavedStep{step("hand_over", "form"), step("wait", ""), step("fill", "")}},
		{0, []wire.SavedStep{step("fill", "code"), step("click", "code")}},
		{0, []wire.SavedStep{step("click", "opener"), step("click", "")}},
	} {
		if got := signInLength(c.saved); got != c.count {
			t.Errorf("%d of %v are a sign-in, want %d", got, c.saved, c.count)
		}
	}
}
