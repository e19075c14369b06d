package steps

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

type forcible struct {
	Force bool `arg:"force"`
}

type withKeys struct {
	Modifiers schema.Scalar `arg:"modifiers"`
}

// held reads "ctrl+shift", or a list.
func (w withKeys) held() (int, error) {
	return keys.ParseModifiers(strings.NewReplacer("[", "", "]", "", `"`, "").Replace(string(w.Modifiers)))
}

type scoped struct {
	In string `arg:"in"`
}

func (s scoped) target(name string) action.Target { return action.Named(name).In(s.In) }

// scope is the element that in names, or with none, the focus.
func (s scoped) scope() action.Target {
	if strings.TrimSpace(s.In) == "" {
		return action.Target{}
	}
	return action.Named(s.In)
}

// Table has every kind of step, those of act first.
var Table = []Row{
	{
		Verb: "click", Commits: true, Reacts: true,
		Form: form("{click:T,button,count,modifiers,duration:ms}", func(a struct {
			Target   string `arg:"click,required" help:"The target to click."`
			Button   string `arg:"button" enum:"left,right"`
			Count    int    `arg:"count" range:"1,3"`
			Duration int    `arg:"duration" range:"0,6000"`
			withKeys
			scoped
		}) (action.Step, error) {
			held, err := a.held()
			return action.Click{Target: a.target(a.Target), Right: a.Button == "right", Count: a.Count, Modifiers: held, Hold: time.Duration(a.Duration) * time.Millisecond}, err
		}),
		sentence: func(o outcome.Outcome) string { return clickWords(o.Right, o.Clicks).Past + " " + o.Target.Where() },
		words:    func(s wire.SavedStep) Words { return clickWords(s.Option == "right", s.Count).on(s.Target) },
		save: saving(func(click action.Click, s *Saver) {
			s.target()
			s.Count, s.Modifiers, s.Option = click.Count, click.Modifiers, when(click.Right, "right")
			s.Filter.Inexact = s.Filter.Inexact || click.Hold != 0
		}),
		load: func(l *Loader) action.Step {
			return action.Click{Target: l.target(), Right: l.Option == "right", Count: l.count(3), Modifiers: l.Modifiers}
		},
	},
	{
		Verb: "fill",
		Form: form("{fill:T,value}", func(a struct {
			Target string        `arg:"fill,required" help:"The field to set: text, an editor, a select, a dropdown, a checkbox or a radio group."`
			Value  schema.Scalar `arg:"value,required"`
			scoped
		}) (action.Step, error) {
			return action.Fill{Target: a.target(a.Target), Value: string(a.Value)}, nil
		}),
		sentence: filled, line: filledLine, words: onTarget("Fill", "Filled"),
		values: giving(func(fill action.Fill) []string { return []string{fill.Value} }),
		save: saving(func(fill action.Fill, s *Saver) {
			if s.target(); s.Trace.Target != nil && s.Trace.Target.Toggle && isState(fill.Value) || fill.Value == "" {
				s.Text, s.Default = OwnValue, &fill.Value
			}
		}),
		load: func(l *Loader) action.Step { return action.Fill{Target: l.target(), Value: l.text()} },
	},
	{
		Verb: "type", Noun: "typing", Commits: true,
		Form: form("{type:text}", func(a struct {
			Text string `arg:"type,required" help:"Text to type at the focus."`
		}) (action.Step, error) {
			return action.Type{Text: a.Text}, nil
		}),
		object: charactersInto, sentence: did("Typed", charactersInto), words: onTarget("Type into", "Typed into"),
		values: giving(func(typing action.Type) []string { return []string{typing.Text} }),
		save:   saveTarget,
		load:   func(l *Loader) action.Step { return l.unlessEmpty(action.Type{Target: l.target(), Text: l.text()}) },
	},
	{
		Verb: "paste",
		Form: form("{paste:text}", func(a struct {
			Text string `arg:"paste,required" help:"Exact text to put at the focus, with no keys."`
		}) (action.Step, error) {
			return action.Paste{Text: a.Text}, nil
		}),
		object: charactersInto, sentence: did("Pasted", charactersInto), words: onTarget("Paste into", "Pasted into"),
		values: giving(func(paste action.Paste) []string { return []string{paste.Text} }),
		save:   saveTarget,
		load:   func(l *Loader) action.Step { return l.unlessEmpty(action.Paste{Target: l.target(), Text: l.text()}) },
	},
	{
		Verb: "select", Passive: true, Parameter: "selection",
		Form: form("{select:words}", func(a struct {
			Words string `arg:"select,required" help:"The words to select."`
			scoped
		}) (action.Step, error) {
			return action.Select{Words: a.Words, In: a.scope()}, nil
		}),
		sentence: did("Selected", selection), line: did("select", selection), words: always("Select some words", "Selected some words"),
		save: saving(func(selecting action.Select, s *Saver) {
			if s.Text = s.Filter.Text(selecting.Words); s.Filter.Typed.Shares(selecting.Words) {
				s.Text, s.Filter.Inexact = OwnValue, false
			}
			if !s.Trace.AtFocus {
				s.target()
			}
		}),
		load: func(l *Loader) action.Step { return action.Select{In: l.optionalTarget(), Words: l.text()} },
	},
	{
		Verb: "press", Noun: "key press", Commits: true, Reacts: true, Parameter: "keys",
		Form: form(`{press:"ctrl+a Enter"}`, func(a struct {
			Keys string `arg:"press,required" help:"Keys, such as ctrl+a Enter."`
		}) (action.Step, error) {
			return Press(action.Target{}, a.Keys, 1)
		}),
		object: pressedKeys, sentence: did("Pressed", pressedKeys), words: pressWords, values: giving(writtenBy), save: saving(savePress),
		load: func(l *Loader) action.Step {
			presses, err := keys.Parse(l.text())
			l.fail(err)
			return action.Press{Target: l.optionalTarget(), Keys: presses, Repeat: l.count(100)}
		},
	},
	{
		Verb: "hover", Passive: true,
		Form: form("{hover:T}", func(a struct {
			Target string `arg:"hover,required" help:"The target to point at."`
			scoped
		}) (action.Step, error) {
			return action.Hover{Target: a.target(a.Target)}, nil
		}),
		sentence: func(o outcome.Outcome) string { return "Hovered " + o.Target.Where() },
		words:    onTarget("Point at", "Pointed at"), save: saveTarget,
		load: func(l *Loader) action.Step { return action.Hover{Target: l.target()} },
	},
	{
		Verb: "scroll", Passive: true,
		Form: form("{scroll:pixels or T,modifiers}", func(a struct {
			To string `arg:"scroll,required" help:"Pixels, or a target to bring into view."`
			withKeys
			scoped
		}) (action.Step, error) {
			held, err := a.held()
			if pixels, notNumber := strconv.Atoi(strings.TrimSpace(a.To)); notNumber == nil {
				return action.Scroll{Target: a.scope(), By: wire.Point{Y: float64(pixels)}, Modifiers: held}, err
			} else if held != 0 {
				err = wire.Errorf(wire.CodeBadRequest, "modifiers go with a number of pixels, not with a target. Name the target with in.")
			}
			return action.ScrollTo{Target: a.target(a.To)}, err
		}),
		sentence: scrolled, words: scrollWords, save: saveScroll,
		load: func(l *Loader) action.Step {
			if l.Target != nil && l.Count == 0 {
				return action.ScrollTo{Target: l.target()}
			}
			return action.Scroll{Target: l.optionalTarget(), By: wire.Point{Y: float64(l.Count)}, Modifiers: l.Modifiers}
		},
	},
	{
		Verb: "drag", Commits: true, Reacts: true,
		Form: form("{drag:T,to:T,offset:[x,y]}", func(a struct {
			From   string    `arg:"drag,required" help:"The target to drag."`
			To     string    `arg:"to,required"`
			Offset []float64 `arg:"offset" range:"2,2"`
			scoped
		}) (action.Step, error) {
			drag := action.Drag{From: a.target(a.From), To: action.Named(a.To)}
			if a.Offset != nil {
				drag.Offset = &wire.Point{X: a.Offset[0], Y: a.Offset[1]}
			}
			return drag, nil
		}),
		object: dragEnds, sentence: did("Dragged from", dragEnds),
		words: func(s wire.SavedStep) Words {
			return Words{"Drag", "Dragged", TargetWords(s.Target) + " to " + TargetWords(s.To)}
		},
		save: saving(func(drag action.Drag, s *Saver) {
			s.target()
			s.To = s.Filter.Locator(s.Trace.End)
			s.Filter.Inexact = s.Filter.Inexact || drag.Offset != nil || s.outcome.End.Point != nil
		}),
		load: func(l *Loader) action.Step { return action.Drag{From: l.target(), To: l.locate(l.To)} },
	},
	{
		Verb: "upload", Commits: true,
		Form: form("{upload:T,files:[path]}", func(a struct {
			Target string   `arg:"upload,required" help:"A file input, a picker button or a drop zone."`
			Files  []string `arg:"files,required" range:"1,100"`
			scoped
		}) (action.Step, error) {
			return action.Upload{Target: a.target(a.Target), Paths: a.Files}, nil
		}),
		sentence: func(o outcome.Outcome) string { return "Uploaded " + fileList(o) + " to " + o.Target.Label() },
		line:     func(o outcome.Outcome) string { return "upload " + o.Target.Name() + ": " + fileList(o) },
		words:    onTarget("Upload to", "Uploaded to"), values: giving(fileNames),
		save: saving(func(upload action.Upload, s *Saver) {
			s.target()
			s.Filter.Inexact = s.Filter.Inexact || upload.Paths == nil
		}),
		load: func(l *Loader) action.Step {
			paths := strings.Split(strings.TrimSpace(strings.ReplaceAll(l.text(), "\r", "")), "\n")
			return l.unlessEmpty(action.Upload{Target: l.target(), Paths: paths})
		},
	},
	{
		Verb: "dialog", Noun: "answer to the dialog", Commits: true, Parameter: "answer",
		Form: form(`{dialog:"accept" or "dismiss",text}`, func(a struct {
			Answer string  `arg:"dialog,required" enum:"accept,dismiss" help:"accept or dismiss"`
			Text   *string `arg:"text"`
		}) (action.Step, error) {
			return action.Answer{Accept: a.Answer == "accept", Text: a.Text}, nil
		}),
		sentence: func(o outcome.Outcome) string {
			return answerWords(o.Answer.Accepted).Past + " the " + o.Answer.Type + " dialog"
		},
		words:  func(s wire.SavedStep) Words { return answerWords(s.Option == "accept") },
		values: giving(func(answer action.Answer) []string { return []string{*cmp.Or(answer.Text, new(string))} }),
		save:   saving(func(answer action.Answer, s *Saver) { s.Option = when(answer.Accept, "accept") }),
		load: func(l *Loader) action.Step {
			answer := action.Answer{Accept: l.Option == "accept"}
			if l.Text != "" {
				answer.Text = new(l.text())
			}
			return answer
		},
	},
	{
		Verb: "go", Noun: navigation,
		Form: form("{go:url,force}", func(a struct {
			URL string `arg:"go,required" help:"The URL to load."`
			forcible
		}) (action.Step, error) {
			return Navigation(a.URL, a.Force)
		}),
		sentence: arrived, words: goWords,
		save: saving(func(load action.Go, s *Saver) { s.Text, s.Origin = s.Filter.Opened(load.Address), "" }),
		load: func(l *Loader) action.Step { return action.Go{Address: l.address()} },
	},
	{
		Verb: "back", Noun: navigation,
		Form: form("{back:true}", func(a struct {
			Back bool `arg:"back,required" help:"true"`
			forcible
		}) (action.Step, error) {
			return action.History{Force: a.Force}, nil
		}),
		sentence: arrived, words: always("Go back", "Went back"),
		load: func(*Loader) action.Step { return action.History{} },
	},
	{
		Verb: "forward", Noun: navigation,
		Form: form("{forward:true}", func(a struct {
			Forward bool `arg:"forward,required" help:"true"`
			forcible
		}) (action.Step, error) {
			return action.History{Forward: true, Force: a.Force}, nil
		}),
		sentence: arrived, words: always("Go forward", "Went forward"),
		load: func(*Loader) action.Step { return action.History{Forward: true} },
	},
	{
		Verb: "reload", Noun: navigation,
		Form: form("{reload:true,hard}", func(a struct {
			Reload bool `arg:"reload,required" help:"true"`
			Hard   bool `arg:"hard"`
			forcible
		}) (action.Step, error) {
			return action.Reload{Force: a.Force, Hard: a.Hard}, nil
		}),
		sentence: arrived, words: always("Reload the page", "Reloaded the page"),
		save: saving(func(reload action.Reload, s *Saver) { s.Option = when(reload.Hard, "hard") }),
		load: func(l *Loader) action.Step { return action.Reload{Hard: l.Option == "hard"} },
	},
	{
		Verb: "wait", Passive: true,
		Form: form(`{wait:ms or "text" or "url:PART",gone,timeout:ms}`, func(a struct {
			For     string   `arg:"wait,required" help:"Milliseconds; or a text, a css: target or url:PART to wait for."`
			Gone    bool     `arg:"gone"`
			Timeout *float64 `arg:"timeout" range:"0,30000"`
		}) (action.Step, error) {
			return waitStep(a.For, a.Gone, a.Timeout)
		}),
		sentence: waited, line: waitedLine, words: waitWords, save: saveWait,
		load: func(l *Loader) action.Step {
			duration := time.Duration(l.count(maxWaitMs)) * time.Millisecond
			if l.Text == "" {
				return action.Wait{Duration: duration}
			}
			return action.WaitFor{Text: l.text(), Gone: l.Option == "gone", Timeout: duration}
		},
	},
	{
		Verb: "read", Passive: true,
		Form: form("{read:true or T}", func(a struct {
			Target schema.Scalar `arg:"read,required" help:"true for the page's text, or a target for its own."`
			scoped
		}) (action.Step, error) {
			if a.Target == "true" {
				return action.Read{Target: a.scope()}, nil
			}
			return action.Read{Target: a.target(string(a.Target))}, nil
		}),
		line: func(o outcome.Outcome) string { return strings.TrimSpace("read " + o.Target.Name()) }, words: always("Read the page", "Read the page"),
	},
	{
		Verb: "hand_over", Noun: "hand-over", Passive: true, Commits: true,
		Form: form("{hand_over:reason}", func(a struct {
			Reason string `arg:"hand_over,required" help:"What the person should do."`
		}) (action.Step, error) {
			return action.HandOver{Reason: a.Reason}, nil
		}),
		sentence: outcome.Outcome.HandedBack,
		words: func(s wire.SavedStep) Words {
			return Words{"Hand the tab to you:", "Handed the tab to you:", "“" + s.Text + "”"}
		},
		save: saving(func(handOver action.HandOver, s *Saver) {
			s.Text, s.Origin, s.Filter.Inexact = typed.Plain(s.Filter.Text(handOver.Reason)), "", false
		}),
		load: func(l *Loader) action.Step { return action.HandOver{Reason: l.text()} },
	},
	{
		Verb: "sign_in", Noun: "sign-in", Passive: true, Parameter: "user",
		Form: form("{sign_in:true or user}", func(a struct {
			User schema.Scalar `arg:"sign_in,required" help:"true, or the user of one of the site's saved logins."`
		}) (action.Step, error) {
			if a.User == "false" {
				return nil, invalid("sign_in takes true, or a user's name.")
			}
			return action.SignIn{User: when(a.User != "true", string(a.User))}, nil
		}),
		sentence: signedIn, words: always("Sign in", "Signed in with a saved login"),
		values: giving(func(signIn action.SignIn) []string { return []string{signIn.User} }),
		save:   func(_ action.Step, s *Saver) { s.Origin, s.Option = "", when(s.outcome.SignIn.HandedOver, Instead) },
		load:   func(l *Loader) action.Step { return action.SignIn{User: l.text(), OrHandOver: l.Option == Instead} },
	},
	{Verb: "script", words: always("Run JavaScript", "Ran JavaScript")},
	{Verb: "resize", Noun: "request to resize the tab", Passive: true, sentence: resized, words: always("Resize the tab", "Resized the tab")},
	{Verb: "emulate", Noun: "change of emulation", Passive: true, sentence: outcome.Outcome.Emulated, words: always("Change what the tab emulates", "Changed what the tab emulates")},
	{Verb: "mock", Noun: "change of mocks", Passive: true, sentence: outcome.Outcome.Mocked, words: always("Change the tab's mocked requests", "Changed the tab's mocked requests")},
	{Verb: "close", Noun: "request to close the tab", Passive: true, sentence: closed, words: always("Close the tab", "Closed the tab")},
	{Verb: "show", Noun: "request to show the tab", Passive: true, words: always("Show you the tab", "Showed you the tab")},
}
