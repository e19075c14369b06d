package action

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"time"
	"unicode/utf8"

	"pillion/bridge/internal/browser"
	"pillion/bridge/wire"
)

const scriptLimit = 30 * time.Second

// Evaluate runs JavaScript in the page's own world.
func (d *Driver) Evaluate(ctx context.Context, code string) (wire.ScriptOutcome, error) {
	if err := d.permit(ctx, "run JavaScript", Target{}, code); err != nil {
		return wire.ScriptOutcome{}, err
	}
	if err := d.obstruction(d.Tab.State()); err != nil {
		return wire.ScriptOutcome{}, err
	}
	d.keep()
	outcome, err := request(ctx, d, scriptLimit, wire.RunScript, wire.Script{Tab: d.Tab.ID, Code: code, Quiet: d.quiet || d.start.Shared})
	switch wire.CodeOf(err) {
	case wire.CodeNavigated:
		err = wire.Errorf(wire.CodeNavigated, "The page navigated while the script ran, so its result is lost and its outcome unknown. Read the page before you run it again.")
	case wire.CodeDialog:
		err = wire.Errorf(wire.CodeDialog, "The script is paused, and its result will be lost. %v", err)
	case wire.CodeTimeout:
		err = wire.Errorf(wire.CodeTimeout, "The script gave no result within %.0f s: it awaits something that has not come, or the page does not respond. It may still be running.", scriptLimit.Seconds())
	}
	return outcome, needsDebugger(err, "Running JavaScript here")
}

// Listen makes sure that the tab's logs are being kept. Attaching brings earlier console messages with it.
func (d *Driver) Listen(ctx context.Context) error {
	if err := d.Admit(ctx); err != nil {
		return err
	}
	if state := d.Tab.State(); d.obstruction(state) != nil {
		return nil // What was logged before is still worth reading.
	}
	// Any answer from the worker follows the events that it has batched.
	_, err := request(ctx, d, answerLimit, wire.ArmTab, wire.TabID{Tab: d.Tab.ID})
	return needsDebugger(err, "Reading the logs")
}

// ResponseBody returns a request's response as text, or a note on why it cannot.
func (d *Driver) ResponseBody(ctx context.Context, request browser.Request) (body string, isText bool, err error) {
	get := command("Network.getResponseBody", fields{"requestId": request.ID})
	get.Target = request.Target
	results, err := d.send(ctx, get)
	if isFatal(ctx, err) {
		return "", false, err
	}
	var response struct {
		Body          string
		Base64Encoded bool
	}
	if err != nil || json.Unmarshal(results[0], &response) != nil {
		return "not available: it is unfinished, over 4 MB, or the browser no longer holds it", false, nil
	}
	if !response.Base64Encoded {
		return response.Body, true, nil
	}
	raw, err := base64.StdEncoding.DecodeString(response.Body)
	if err != nil || !utf8.Valid(raw) {
		return fmt.Sprintf("%d bytes that are not text", len(raw)), false, nil
	}
	return string(raw), true, nil
}
