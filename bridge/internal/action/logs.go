package action

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"unicode/utf8"

	"pillion/bridge/internal/browser"
	"pillion/bridge/wire"
)

// Listen makes sure that the tab's logs are being kept. Attaching brings earlier console messages with it.
func (d *Driver) Listen(ctx context.Context) error {
	if err := d.checkRead(ctx); err != nil {
		return err
	}
	if state := d.Tab.State(); d.unusable(state) != nil {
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
