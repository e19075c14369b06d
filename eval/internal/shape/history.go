package shape

import (
	"regexp"
	"slices"
	"strings"

	"pillion/eval/internal/rig"
)

// inputs pairs how a reply tells of an input that landed with how the history does.
var inputs = [][2]*regexp.Regexp{
	{regexp.MustCompile(`(?m)^(\[\S+\] )?(ok click|(C|Right-c|Double-c|Triple-c)licked) `), regexp.MustCompile(`^(C|Right-c|Double-c|Triple-c)licked `)},
	{regexp.MustCompile(`(?m)^(\[\S+\] )?(ok fill|Set|Chose that|Gave that) `), regexp.MustCompile(`^Filled `)},
	{regexp.MustCompile(`(?m)^(\[\S+\] )?(ok type|Typed) `), regexp.MustCompile(`^Typed `)},
	{regexp.MustCompile(`(?m)^(\[\S+\] )?(ok press|Pressed) `), regexp.MustCompile(`^Pressed `)},
	{regexp.MustCompile(`(?m)^(\[\S+\] )?(ok drag|Dragged) `), regexp.MustCompile(`^Dragged `)},
	{regexp.MustCompile(`(?m)^(\[\S+\] )?(ok upload|Uploaded) `), regexp.MustCompile(`^Uploaded `)},
}

var (
	pageText   = regexp.MustCompile(`(?s)<(\S*untrusted\S*)[^>]*>.*?</`)
	turnedDown = regexp.MustCompile(`, but (the form was not sent|the site's answer was|was stopped at)`)
	doubted    = regexp.MustCompile(`: outcome unknown\. (Read|Do not)`)
)

// checkHistory holds the history to the replies, which the steps' checks have held to the page.
func (t *trial) checkHistory(session string) {
	var said string
	for _, replies := range t.replies {
		for _, reply := range replies {
			said += pageText.ReplaceAllString(reply.Text, "") + "\n"
		}
	}
	entries := t.rig.History(session)
	// An input that landed is not "done" if the page or the site turned it down.
	count := func(result string, sentence *regexp.Regexp) (n int) {
		for _, entry := range entries {
			if turnedDown.MatchString(entry.Text) && entry.Result != "done" {
				entry.Result = "done"
			} else if turnedDown.MatchString(entry.Text) {
				t.Errorf("the history calls this done: %s", entry.Text)
			}
			if entry.Result == result && (sentence == nil || sentence.MatchString(entry.Text)) {
				n++
			}
		}
		return n
	}
	var whole string
	for _, entry := range entries {
		whole += entry.Whole + "\n"
	}
	for _, input := range inputs {
		// A script's reply only counts its steps.
		if claimed := len(input[0].FindAllString(said, -1)); claimed != count("done", input[1]) && !strings.Contains(said, "The script ") {
			t.Errorf("the replies tell %d times of /%s/, but the history has:\n%s", claimed, input[1], whole)
		}
	}
	if len(entries) == 0 || len(doubted.FindAllString(said, -1)) != count("unknown", nil) {
		t.Errorf("the history differs from the replies in what is not known:\n%s", whole)
	}
	for _, value := range slices.Concat(t.Secrets, t.typed) {
		if strings.Contains(whole, strings.Trim(rig.JSON(value), `"`)) {
			t.Errorf("the history holds %q:\n%s", value, whole)
		}
	}
}

// noteTyped keeps the values of a call that are long enough to tell, and are not the page's own words.
func (t *trial) noteTyped(args rig.Args) {
	steps, _ := args["actions"].([]any)
	for _, step := range append([]any{args}, steps...) {
		fields, _ := step.(rig.Args)
		for _, name := range []string{"value", "type", "paste", map[bool]string{true: "text"}[fields["action"] == "type"]} {
			if value, _ := fields[name].(string); len(value) >= 6 && !strings.Contains(strings.ToLower(rig.JSON(t.Files)+t.Page), strings.ToLower(value)) && t.Widget == "" {
				t.typed = append(t.typed, value)
			}
		}
	}
}
