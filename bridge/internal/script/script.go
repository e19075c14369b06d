// Package script runs a model's JavaScript in a sandbox. That has no powers of its own: it can only send requests to its Host.
package script

//go:generate go run ./generate

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"modernc.org/quickjs"

	"pillion/bridge/wire"
)

// The limits of one script.
const (
	MaxSource   = 200_000
	MaxRequests = 100_000
	MaxMemory   = 512 << 20
	// MaxComputing is how long it may run without waiting for anything.
	MaxComputing = 10 * time.Second
	// keptLog is how many bytes of the log's start are kept, and of its end.
	keptLog     = 100_000
	keptMissing = 5
)

var (
	//go:embed dist/main.js
	runtimeSource string
	//go:embed dist/url.js
	urlSource string
)

// Program is the body of an async function, with what it is given.
type Program struct {
	Source string         `json:"-"`
	Values map[string]any `json:"values"`
	// Verbs are the steps, each of which becomes a method of a tab.
	Verbs []string `json:"verbs"`
	// Strict has it throw where it reads a column that its rows lack, and gives no fallback.
	Strict bool `json:"strict"`
}

// Request is one call of a function that returns a promise.
type Request struct {
	ID int
	// Tab is the script's own number for a tab. The first has 0, and NoTab is for files.
	Tab    int
	Method string
	Args   json.RawMessage
	Line   int
}

// NoTab is the Tab of a request that concerns none.
const NoTab = -1

// Host answers requests. Those of one Tab come in order, and those of different ones at once.
type Host func(ctx context.Context, request Request) (any, *Failure)

// Failure is why a request or a script failed. A script sees the fields that have names in JSON.
type Failure struct {
	Message  string    `json:"message"`
	Code     wire.Code `json:"code"`
	Delivery string    `json:"delivery"`
	// Fatal ends the script, whatever it would catch.
	Fatal bool `json:"-"`
	// Request is the one that failed, if any. If there is none and Thrown is set, the Message is the script's own.
	Request *Request `json:"-"`
	Thrown  bool     `json:"-"`
	Line    int      `json:"-"`
}

// Result is how a script ended.
type Result struct {
	// Value is what it returned, as text, if it returned anything.
	Value   *string
	Log     Log
	Failure *Failure
	// Caught are the failures of requests that it went on from.
	Caught []*Failure
	// Missing has each name once.
	Missing []MissingColumn
}

// MissingColumn is a name that a script read in rows that have only these Columns.
type MissingColumn struct {
	Line    int
	Name    string
	Columns []string
}

// Run returns once the script has ended and no request is under way.
func Run(ctx context.Context, program Program, host Host) (result Result) {
	if len(program.Source) > MaxSource {
		return Result{Failure: failure(wire.CodeTooLarge, "The script has %d bytes, over the limit of %d. Put its data in a file, or in values.", len(program.Source), MaxSource)}
	}
	vm, err := quickjs.NewVM()
	if err != nil {
		return Result{Failure: failure(wire.CodeInternal, "The script's engine did not start: %v.", err)}
	}
	defer vm.Close() //nolint:errcheck // It only frees memory.
	defer context.AfterFunc(ctx, vm.Interrupt)()
	s := &sandbox{vm: vm, queues: newQueues(ctx, host), failed: map[int]*Failure{}}
	s.enter(ctx, func() error { return s.start(program) })
	for s.Failure == nil && s.queues.mayAnswer(s.hasReturned) {
		if answer, ok := s.queues.next(); ok {
			s.deliver(ctx, answer)
		} else {
			s.Failure = stopped(ctx, s.queues.oldestLine())
		}
	}
	// A request that was stopped midway knows best what became of it.
	for _, answer := range s.queues.stop() {
		if s.note(answer); s.Failure != nil && s.Failure.Fatal && s.Failure.Request == nil && answer.failure != nil {
			s.Failure = answer.failure
		}
	}
	if s.Failure == nil && !s.hasReturned {
		s.Failure = failure(wire.CodeBadRequest, "The script waits for a promise that nothing will settle.")
	}
	if s.Failure != nil {
		// What is left open is found only past the last line.
		s.Failure.Line = min(s.Failure.Line, strings.Count(program.Source, "\n")+1)
	}
	for _, failed := range s.inOrder {
		if failed != s.Failure {
			s.Caught = append(s.Caught, failed)
		}
	}
	return s.Result
}

// Check compiles a script, and runs none of it.
func Check(source string) error {
	vm, err := quickjs.NewVM()
	if err != nil {
		return wire.Errorf(wire.CodeInternal, "The script's engine did not start: %v.", err)
	}
	defer vm.Close() //nolint:errcheck // It only frees memory.
	vm.SetMemoryLimit(MaxMemory)
	if strings.TrimSpace(source) == "" {
		return wire.Errorf(wire.CodeBadRequest, "The script is empty.")
	}
	_, err = vm.Compile(fmt.Sprintf("(async function script() {%s\n})", source), quickjs.EvalGlobal)
	if thrown, isThrown := errors.AsType[*quickjs.Error](err); isThrown {
		line := min(max(lineOf(thrown.Stack), 1), strings.Count(source, "\n")+1)
		return wire.Errorf(wire.CodeBadRequest, "The script is not JavaScript: %.200s, at line %d.", thrown.Message, line)
	} else if err != nil {
		return wire.Errorf(wire.CodeBadRequest, "The script is not JavaScript: %.200v.", err)
	}
	return nil
}

func failure(code wire.Code, format string, args ...any) *Failure {
	return &Failure{Code: code, Message: fmt.Sprintf(format, args...)}
}

func stopped(ctx context.Context, line int) *Failure {
	why := context.Cause(ctx)
	if errors.Is(why, context.Canceled) {
		why = wire.Errorf(wire.CodeCancelled, "The call was cancelled.")
	}
	return &Failure{Code: wire.CodeOf(why), Message: why.Error(), Fatal: true, Line: line}
}

type sandbox struct {
	Result
	vm          *quickjs.VM
	queues      *queues
	hasReturned bool
	requests    int
	// failed are the requests that have, by their ids; inOrder lists them.
	failed  map[int]*Failure
	inOrder []*Failure
}

func (s *sandbox) start(program Program) error {
	s.vm.SetMemoryLimit(MaxMemory)
	if err := errors.Join(s.vm.SetEvalTimeout(MaxComputing), s.vm.RegisterHostFunc("pillionHost", s.hear)); err != nil {
		return err
	}
	sources := []string{runtimeSource}
	if strings.Contains(program.Source, "URL") {
		sources = append(sources, urlSource)
	}
	for _, source := range sources {
		if err := s.load(source); err != nil {
			return err
		}
	}
	setup, _ := json.Marshal(program) // Its values came from JSON.
	literal, _ := json.Marshal(string(setup))
	// The script begins on the first line, so that its own numbers hold.
	_, err := s.vm.Eval(fmt.Sprintf("pillionStart(%s, async function script() {%s\n})", literal, program.Source), quickjs.EvalGlobal)
	return err
}

// load runs a library by way of eval, whose frames a stack tells from the script's.
func (s *sandbox) load(source string) error {
	_, err := s.vm.Call("(source => { (0, eval)(source) })", source)
	return err
}

// enter runs JavaScript until it has nothing left to do.
func (s *sandbox) enter(ctx context.Context, work func() error) {
	began, err := time.Now(), work()
	for jobs := 1; err == nil && jobs > 0 && s.Failure == nil && ctx.Err() == nil && time.Since(began) < MaxComputing; {
		jobs, err = s.vm.ExecutePendingJobs()
	}
	thrown, _ := errors.AsType[*quickjs.Error](err)
	if thrown == nil {
		thrown = &quickjs.Error{Message: fmt.Sprint(err)}
	}
	switch {
	case s.Failure != nil && !s.Failure.Thrown:
	case ctx.Err() != nil && (err != nil || !s.hasReturned):
		s.Failure = stopped(ctx, max(lineOf(thrown.Stack), s.queues.oldestLine()))
	case time.Since(began) >= MaxComputing:
		s.Failure = failure(wire.CodeTimeout, "The script computed for %v without waiting for anything, which is the limit. Look for a loop that never ends.", MaxComputing)
		s.Failure.Line = lineOf(thrown.Stack)
	case err != nil && s.Failure == nil:
		s.Failure = threw(thrown.Name, thrown.Message, thrown.Stack)
	}
}

func (s *sandbox) note(answer answer) {
	if answer.failure != nil {
		s.failed[answer.id], s.inOrder = answer.failure, append(s.inOrder, answer.failure)
	}
}

func (s *sandbox) deliver(ctx context.Context, answer answer) {
	if s.note(answer); answer.failure != nil && answer.failure.Fatal {
		s.Failure = answer.failure
		return
	}
	answers := []map[string]any{{"id": answer.id, "value": answer.value, "error": answer.failure}}
	// No step runs after one that failed, unless the script has seen that failure.
	for _, unsent := range answer.dropped {
		answers = append(answers, map[string]any{"id": unsent.ID, "error": Failure{
			Code: answer.failure.Code, Delivery: "not_sent", Message: "This was not sent, since an earlier request in its tab failed: " + answer.failure.Message,
		}})
	}
	s.enter(ctx, func() error {
		for _, one := range answers {
			encoded, err := json.Marshal(one)
			if err == nil {
				_, err = s.vm.Call("pillionAnswer", string(encoded))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// hear takes the runtime's messages. A script can send them too, and gains nothing by that.
func (s *sandbox) hear(args []any) (any, error) {
	if len(args) != 2 || s.Failure != nil {
		return nil, nil
	}
	text, _ := args[1].(string)
	var message struct {
		Request
		Name, Message, Stack string
		Columns              []string
		Failed               int `json:"request"`
	}
	switch args[0] {
	case "log":
		var line string
		err := json.Unmarshal([]byte(text), &line)
		s.Log.add(line)
		return nil, err
	case "returned":
		s.hasReturned = true
		return nil, json.Unmarshal([]byte(text), &s.Value)
	}
	if err := json.Unmarshal([]byte(text), &message); err != nil {
		return nil, err
	}
	message.Line = lineOf(message.Stack)
	if args[0] == "missing" {
		if len(s.Missing) < keptMissing && !slices.ContainsFunc(s.Missing, func(old MissingColumn) bool { return old.Name == message.Name }) {
			s.Missing = append(s.Missing, MissingColumn{message.Line, message.Name, message.Columns})
		}
		return nil, nil
	}
	switch s.requests++; {
	case args[0] == "failed" && s.failed[message.Failed] != nil:
		s.Failure = s.failed[message.Failed]
	case args[0] == "failed":
		s.Failure = threw(message.Name, message.Message, message.Stack)
	case s.requests > MaxRequests:
		s.Failure = failure(wire.CodeTooLarge, "The script has made %d calls, which is the limit. Go on in another.", MaxRequests)
		s.Failure.Line = message.Line
		s.vm.Interrupt()
	default:
		s.queues.add(message.Request)
	}
	return nil, nil
}

var (
	scriptFrame = regexp.MustCompile(`<eval>:(\d+)`)
	inThePage   = regexp.MustCompile(`^'?(document|window|location|fetch|localStorage|DOMParser|navigator|Intl)'? is not defined`)
	inNode      = regexp.MustCompile(`^'?(require|process|fs|Buffer)'? is not defined|could not load module`)
)

func lineOf(stack string) (line int) {
	if frame := scriptFrame.FindStringSubmatch(stack); frame != nil {
		line, _ = strconv.Atoi(frame[1])
	}
	return line
}

func threw(name, message, stack string) *Failure {
	f := &Failure{Code: wire.CodeValue, Thrown: true, Line: lineOf(stack), Message: strings.TrimPrefix(name+": "+message, ": ")}
	switch {
	case name == "InternalError" && message == "out of memory", name == "" && message == "null":
		f.Code, f.Thrown, f.Message = wire.CodeTooLarge, false, fmt.Sprintf("The script ran out of its %d MB of memory. Keep less at a time.", MaxMemory>>20)
	case inThePage.MatchString(message):
		f.Message += ". The script runs outside the page; use it inside tab.eval(() => …)."
	case inNode.MatchString(message):
		f.Message += ". This is not Node; use files.read, files.rows and files.write."
	}
	return f
}
