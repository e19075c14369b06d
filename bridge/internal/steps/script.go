package steps

import (
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

// ParseInScript is Parse for the arguments of a script's request, whose errors name no list.
func ParseInScript(given schema.Args) ([]Parsed, error) {
	clean, _, err := schema.Check(listParams, given)
	if err != nil {
		return nil, invalid("%v.", err)
	}
	actions := schema.Bind[List](listParams, clean).Actions
	if len(actions) > 1 {
		return Parse(actions)
	}
	row, args, err := readStep(actions[0])
	if err != nil {
		return nil, invalid("%v.", err)
	}
	step, err := row.build(args)
	if err != nil {
		return nil, wire.Errorf(wire.CodeOf(err), "%v", err)
	}
	return []Parsed{{step, row.Verb, args["trusted"] == true}}, nil
}

// InScript words the failure of one request. What the script as a whole has sent is said apart.
func (f Failure) InScript() string {
	if f.Acts = false; f.Count == 1 {
		f.Count = 0
	}
	text := f.String()
	if f.Step != nil && len(f.Earlier) == 0 && f.Delivery() == browser.NotSent && !Of(f.Step.Verb).Passive {
		return join(text, "This "+f.Step.Verb+" was not sent.")
	}
	return text
}

// Sent names a step that gave input, and says how much of it is known to have arrived.
func Sent(o outcome.Outcome) string {
	if Of(o.Verb).Navigates() && o.Err == nil {
		return o.Verb + " " + reply.Cut(reply.URL(o.Arrival.URL), 150)
	}
	o.Target.Attrs, o.Target.Element.Name = nil, reply.Cut(o.Target.Element.Name, 50)
	return reply.Cut(sentPart(o), 200)
}

// Notes are the caveats of a step that was done, the use of a login, and an arrival that went wrong.
func Notes(o outcome.Outcome) (notes []outcome.Note) {
	for line := range strings.Lines(strings.TrimSpace(caveats(o))) {
		notes = append(notes, outcome.Note{Text: strings.TrimSpace(line)})
	}
	if o.SignIn.User != "" {
		notes = append(notes, outcome.Note{Text: signedInAs(o)})
	}
	if Of(o.Verb).Navigates() && o.Arrival.IsFault() {
		notes = append(notes, outcome.Note{Text: o.Arrival.Sentence()})
	}
	return notes
}
