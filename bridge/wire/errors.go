package wire

import (
	"errors"
	"fmt"
)

// Code says what kind of failure an Error is. Codes are only ever added.
type Code string

const (
	CodeInternal      Code = "internal"
	CodeBadFrame      Code = "bad_frame"
	CodeTooLarge      Code = "too_large"
	CodeBadRequest    Code = "bad_request"
	CodeUnknownMethod Code = "unknown_method"
	CodeRefused       Code = "refused"
	CodeVersion       Code = "version"
	CodeNoTray        Code = "no_tray"
	CodeNoBrowser     Code = "no_browser"
	CodeStandby       Code = "standby"
	CodePaused        Code = "paused"
	CodeCancelled     Code = "cancelled"
	CodeTimeout       Code = "timeout"
	// CodeLinkLost means that a request may have been carried out, but its answer never came.
	CodeLinkLost Code = "link_lost"
	// CodeNotSent means that the link was already down, so the request is safe to send again.
	CodeNotSent Code = "not_sent"

	CodeNoTab    Code = "no_tab"
	CodeStale    Code = "stale"
	CodeCrashed  Code = "crashed"
	CodeDebugger Code = "debugger"
	CodeDialog   Code = "dialog"
	// CodeNoAccess means that the browser lets no script into this document.
	CodeNoAccess Code = "no_access"
	// CodeNavigated means that the document went away during the request.
	CodeNavigated Code = "navigated"
	// CodeTarget means that an element cannot be acted on, and CodeValue that it did not take a value.
	CodeTarget Code = "target"
	CodeValue  Code = "value"
	// The activity log has these for input that arrived, but that the page or the site turned down.
	CodeInvalidForm Code = "invalid_form"
	CodeSiteError   Code = "site_error"
)

// Error crosses every link. Its message states the fact, then the next step.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// Errorf makes an Error.
func Errorf(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// CodeOf returns the code of err: empty for nil, CodeInternal for an error that has none.
func CodeOf(err error) Code {
	if err == nil {
		return ""
	}
	if coded, ok := errors.AsType[*Error](err); ok {
		return coded.Code
	}
	return CodeInternal
}
