// Package cause lists why a step can stop. Each cause is worded once for the model, and once for the person.
package cause

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"pillion/bridge/wire"
)

// kind is the wording of one cause. With no code or no reason, it takes that of the error among its arguments.
type kind struct {
	code wire.Code
	// reason is a clause for the person. It has no arguments, so it never holds a value and is safe for the history.
	reason string
	// detail is a format that tells the person more, or is empty.
	detail string
	// model states the fact and then the next step. It is a format for the cause's arguments.
	model string
}

// Error is a cause with its arguments.
type Error struct {
	kind
	args []any
}

func (e *Error) Error() string { return fill(e.model, e.args) }

// Unwrap gives the code, and then the error that this one explains, if any.
func (e *Error) Unwrap() (all []error) {
	if e.code != "" {
		all = append(all, &wire.Error{Code: e.code, Message: e.Error()})
	}
	if inner := e.inner(); inner != nil {
		all = append(all, inner)
	}
	return all
}

func (e *Error) inner() error {
	for _, arg := range e.args {
		if err, isError := arg.(error); isError {
			return err
		}
	}
	return nil
}

// fill lets a format leave arguments unused.
func fill(format string, args []any) string {
	if len(args) == 0 {
		return format
	}
	return fmt.Sprintf(format+"%.0[1]T", args...)
}

// samples has each cause with placeholder arguments, for the test of their wording.
var samples []*Error

func define(k kind, zero ...any) {
	samples = append(samples, &Error{k, zero})
}

func plain(k kind) error {
	define(k)
	return &Error{kind: k}
}

func with1[A any](k kind) func(A) error {
	define(k, new(A))
	return func(a A) error { return &Error{k, []any{a}} }
}

func with2[A, B any](k kind) func(A, B) error {
	define(k, new(A), new(B))
	return func(a A, b B) error { return &Error{k, []any{a, b}} }
}

func with3[A, B, C any](k kind) func(A, B, C) error {
	define(k, new(A), new(B), new(C))
	return func(a A, b B, c C) error { return &Error{k, []any{a, b, c}} }
}

// byCode has the reasons for errors that come from elsewhere, such as the browser.
var byCode = map[wire.Code]string{
	wire.CodeRefused: "you or your rules did not allow it", wire.CodePaused: "you had paused it", wire.CodeStandby: "you had handed the lock over",
	wire.CodeCancelled: "the call was cancelled", wire.CodeTimeout: "the time ran out", wire.CodeNoTab: "the tab had gone",
	wire.CodeLinkLost: "the link to the browser broke", wire.CodeNotSent: "the link to the browser was down", wire.CodeNoBrowser: "no browser was connected",
	wire.CodeStale: "the page had changed", wire.CodeNavigated: "the page went away", wire.CodeCrashed: "the tab had crashed",
	wire.CodeNoAccess: "the page could not be used", wire.CodeBadRequest: "what it was given could not be used", wire.CodeTooLarge: "it was over a limit",
}

func forPerson(err error) (reason, detail string) {
	known, isKnown := errors.AsType[*Error](err)
	switch code := wire.CodeOf(err); {
	case isKnown && known.reason == "":
		return forPerson(known.inner())
	case isKnown && known.detail != "":
		return known.reason, fill(known.detail, known.args)
	case isKnown:
		return known.reason, ""
	case code == wire.CodeBadRequest || code == wire.CodeTooLarge:
		return byCode[code], strings.TrimSuffix(err.Error(), ".") // These are worded for whoever gave the input.
	default:
		return cmp.Or(byCode[code], "something went wrong"), ""
	}
}

// Reason is a clause for the person, such as "it is disabled". It holds nothing of a page, or of what was typed.
func Reason(err error) string {
	reason, _ := forPerson(err)
	return reason
}

// ForPerson is Reason with the details, which may hold both.
func ForPerson(err error) string {
	reason, detail := forPerson(err)
	if detail == "" {
		return reason
	}
	return reason + " (" + detail + ")"
}
