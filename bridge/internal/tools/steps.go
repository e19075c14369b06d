package tools

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

// StepForm is one kind of step of act.
type StepForm struct {
	// Usage is how the description of act shows it. Params begin with the verb's own.
	Usage  string
	Params []schema.Param
	build  func(*call, schema.Args) (action.Step, error)
}

// form makes a StepForm. The first field of A is named after the verb.
func form[A any](usage string, build func(*call, A) (action.Step, error)) StepForm {
	params := schema.Of[A]()
	return StepForm{usage, params, func(c *call, clean schema.Args) (action.Step, error) { return build(c, schema.Bind[A](params, clean)) }}
}

// Verb is the step's name.
func (f StepForm) Verb() string { return f.Params[0].Name }

type forcible struct {
	Force bool `arg:"force"`
}

type scoped struct {
	In string `arg:"in"`
}

func (s scoped) target(name string) action.Target { return action.Named(name).In(s.In) }

// targetArgs are the arguments in which a JSON number is a ref.
var targetArgs = []string{"click", "fill", "hover", "drag", "to", "upload", "in"}

// StepForms is the table of steps.
var StepForms = []StepForm{
	form("{click:T,button,count,modifiers}", func(_ *call, a struct {
		Target    string        `arg:"click,required" help:"The target to click."`
		Button    string        `arg:"button" enum:"left,right"`
		Count     int           `arg:"count" range:"1,3"`
		Modifiers schema.Scalar `arg:"modifiers"`
		scoped
	}) (action.Step, error) {
		// Modifiers come as "ctrl+shift", or as a list.
		held, err := keys.ParseModifiers(strings.NewReplacer("[", "", "]", "", `"`, "").Replace(string(a.Modifiers)))
		return action.Click{Target: a.target(a.Target), Right: a.Button == "right", Count: a.Count, Modifiers: held}, err
	}),
	form("{fill:T,value}", func(_ *call, a struct {
		Target string        `arg:"fill,required" help:"The field to set: text, an editor, a select, a dropdown, a checkbox or a radio group."`
		Value  schema.Scalar `arg:"value,required"`
		scoped
	}) (action.Step, error) {
		return action.Fill{Target: a.target(a.Target), Value: string(a.Value)}, nil
	}),
	form("{type:text}", func(_ *call, a struct {
		Text string `arg:"type,required" help:"Text to type at the focus."`
	}) (action.Step, error) {
		return action.Type{Text: a.Text}, nil
	}),
	form("{paste:text}", func(_ *call, a struct {
		Text string `arg:"paste,required" help:"Exact text to put at the focus, with no keys."`
	}) (action.Step, error) {
		return action.Paste{Text: a.Text}, nil
	}),
	form("{select:words}", func(_ *call, a struct {
		Words string `arg:"select,required" help:"The words to select."`
		scoped
	}) (action.Step, error) {
		if strings.TrimSpace(a.In) == "" {
			return action.Select{Words: a.Words}, nil
		}
		return action.Select{Words: a.Words, In: action.Named(a.In)}, nil
	}),
	form(`{press:"ctrl+a Enter"}`, func(_ *call, a struct {
		Keys string `arg:"press,required" help:"Keys, such as ctrl+a Enter."`
	}) (action.Step, error) {
		return pressStep(action.Target{}, a.Keys, 1)
	}),
	form("{hover:T}", func(_ *call, a struct {
		Target string `arg:"hover,required" help:"The target to point at."`
		scoped
	}) (action.Step, error) {
		return action.Hover{Target: a.target(a.Target)}, nil
	}),
	form("{scroll:pixels or T}", func(_ *call, a struct {
		To string `arg:"scroll,required" help:"Pixels, or a target to bring into view."`
		scoped
	}) (action.Step, error) {
		if pixels, err := strconv.Atoi(strings.TrimSpace(a.To)); err == nil {
			return action.Scroll{By: wire.Point{Y: float64(pixels)}}, nil
		}
		return action.ScrollTo{Target: a.target(a.To)}, nil
	}),
	form("{drag:T,to:T,offset:[x,y]}", func(_ *call, a struct {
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
	form("{upload:T,files:[path]}", func(c *call, a struct {
		Target string   `arg:"upload,required" help:"A file input, a picker button or a drop zone."`
		Files  []string `arg:"files,required" range:"1,100"`
		scoped
	}) (action.Step, error) {
		return c.uploadStep(a.target(a.Target), a.Files)
	}),
	form(`{dialog:"accept" or "dismiss",text}`, func(_ *call, a struct {
		Answer string  `arg:"dialog,required" enum:"accept,dismiss" help:"accept or dismiss"`
		Text   *string `arg:"text"`
	}) (action.Step, error) {
		return action.Answer{Accept: a.Answer == "accept", Text: a.Text}, nil
	}),
	form("{go:url,force}", func(_ *call, a struct {
		URL string `arg:"go,required" help:"The URL to load."`
		forcible
	}) (action.Step, error) {
		return navigationStep(a.URL, a.Force)
	}),
	form("{back:true}", func(_ *call, a struct {
		Back bool `arg:"back,required" help:"true"`
		forcible
	}) (action.Step, error) {
		return action.History{Force: a.Force}, nil
	}),
	form("{forward:true}", func(_ *call, a struct {
		Forward bool `arg:"forward,required" help:"true"`
		forcible
	}) (action.Step, error) {
		return action.History{Forward: true, Force: a.Force}, nil
	}),
	form("{reload:true,hard}", func(_ *call, a struct {
		Reload bool `arg:"reload,required" help:"true"`
		Hard   bool `arg:"hard"`
		forcible
	}) (action.Step, error) {
		return action.Reload{Force: a.Force, Hard: a.Hard}, nil
	}),
	form(`{wait:ms or "text" or "url:PART",gone,timeout:ms}`, func(_ *call, a struct {
		For     string   `arg:"wait,required" help:"Milliseconds; or a text, a css: target or url:PART to wait for."`
		Gone    bool     `arg:"gone"`
		Timeout *float64 `arg:"timeout" range:"0,30000"`
	}) (action.Step, error) {
		return waitStep(a.For, a.Gone, a.Timeout)
	}),
	form("{hand_over:reason}", func(_ *call, a struct {
		Reason string `arg:"hand_over,required" help:"What the person should do."`
	}) (action.Step, error) {
		return action.HandOver{Reason: a.Reason}, nil
	}),
}

const (
	maxWaitMs        = 30_000
	defaultWaitForMs = 10_000
	maxPresses       = 1000
)

func waitStep(text string, gone bool, timeout *float64) (action.Step, error) {
	duration := func(ms float64) time.Duration { return time.Duration(ms * float64(time.Millisecond)) }
	switch ms, err := strconv.ParseFloat(strings.TrimSpace(text), 64); {
	case slices.Contains([]string{"", "url:", "text:"}, strings.TrimSpace(text)):
		return nil, invalid("wait takes milliseconds, or a text to wait for.")
	case timeout != nil: // Then digits are a text to wait for, such as an order number.
		return action.WaitFor{Text: text, Gone: gone, Timeout: duration(*timeout)}, nil
	case err != nil || gone:
		return action.WaitFor{Text: text, Gone: gone, Timeout: duration(defaultWaitForMs)}, nil
	case ms >= 0 && ms <= maxWaitMs:
		return action.Wait{Duration: duration(ms)}, nil
	}
	return nil, invalid("wait takes from 0 to %d ms. To wait for those digits as text, add a timeout.", maxWaitMs)
}

func pressStep(target action.Target, text string, repeat int) (action.Step, error) {
	presses, err := keys.Parse(text)
	if len(presses)*repeat > maxPresses {
		err = invalid("That is %d presses, and the limit is %d. Press fewer at a time.", len(presses)*repeat, maxPresses)
	}
	return action.Press{Target: target, Keys: presses, Repeat: repeat}, err
}
