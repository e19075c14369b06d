package shape

import (
	"slices"
	"time"

	"pillion/eval/internal/crosscheck"
	"pillion/eval/internal/rig"
)

var actions = []string{"act", "computer", "form_input", "navigate", "file_upload", "handle_dialog"}

// pageState is what typing may change: the fields, the words, and what a widget holds.
const pageState = `[[...document.querySelectorAll('input, textarea, select')].map(field => field.value), document.body.innerText.replace(/\s+/g, ' '), window.widgetState?.()]`

// filling is a call that filled fields, and what page and server then held.
type filling struct {
	keys  []rig.Args
	state string
}

// CrossCheck runs a case while it looks for late news. If the case fills text fields, it runs again with real keys and Tab.
func CrossCheck(r *rig.Rig, c Case) Result {
	fillings := map[int]filling{}
	result := run(r, c, false, func(t *trial) {
		t.exchange = func(number int, tool string, args rig.Args) rig.Reply {
			if !slices.Contains(actions, tool) {
				return t.send(tool, args)
			}
			watch := crosscheck.WatchForNews(t.rig, t.tab)
			reply := t.send(tool, args)
			if untold := watch.Untold(reply); untold != nil && c.Unprompted == "" {
				t.Fatalf("late news: the last reply says nothing of %q", untold)
			}
			if keys, replaced := crosscheck.WithKeys(stepsOf(tool, args), reply.Text); replaced && !reply.IsError {
				fillings[number] = filling{keys, t.state()}
			}
			return reply
		}
		t.play()
	})
	if result.Failure != "" || len(fillings) == 0 || c.NotTyped != "" {
		return result
	}
	c.Name += ", typed"
	return run(r, c, false, func(t *trial) {
		t.exchange = func(number int, tool string, args rig.Args) rig.Reply {
			filled, isFill := fillings[number]
			if !isFill {
				return t.send(tool, args)
			}
			reply := t.rig.Expect(t.send("act", rig.Args{"actions": filled.keys}), false)
			if !rig.Poll(2*time.Second, func() bool { return t.state() == filled.state }) {
				t.Fatalf("the fill left\n%s\nbut real keys leave\n%s", rig.Clip(filled.state, 800), rig.Clip(t.state(), 800))
			}
			return reply
		}
		// What the replies should say was said of the fills.
		t.Steps = slices.Clone(t.Steps)
		for number := range fillings {
			t.Steps[number-1].Says, t.Steps[number-1].Never, t.Steps[number-1].MaxChars = nil, nil, 0
		}
		t.play()
	})
}

func stepsOf(tool string, args rig.Args) (steps []rig.Args) {
	if tool == "form_input" {
		return []rig.Args{{"fill": args["ref"], "value": args["value"]}}
	}
	list, _ := args["actions"].([]any)
	for _, step := range list {
		fields, _ := step.(rig.Args)
		steps = append(steps, fields)
	}
	return steps
}

func (t *trial) state() string {
	page, _ := t.rig.Browser.TryPeek(t.tab, pageState) // One that cannot be asked is so both times.
	requests := slices.DeleteFunc(t.app.Requests(""), func(request rig.Request) bool { return len(request.Form) == 0 })
	return string(page) + " " + rig.JSON(requests)
}
