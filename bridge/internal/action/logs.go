package action

import (
	"context"
	"encoding/base64"
	"encoding/json"

	"pillion/bridge/internal/tab/browser"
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
	_, err := request(ctx, d, answerLimit, wire.AttachTab, wire.TabID{Tab: d.Tab.ID})
	return needsDebugger(err, "Reading the logs")
}

// ResponseBody returns a request's response, or a note on why it cannot.
func (d *Driver) ResponseBody(ctx context.Context, request browser.Request) (body []byte, whyNot string, _ error) {
	switch {
	case request.Redirected:
		return nil, "none, since this is a redirect", nil
	case request.Type == "WebSocket" || request.Type == "EventSource":
		return nil, "none, since this is a stream of messages", nil
	}
	get := command("Network.getResponseBody", fields{"requestId": request.ID})
	get.Target = request.Target
	results, err := d.send(ctx, get)
	if isFatal(ctx, err) {
		return nil, "", err
	}
	var response struct {
		Body          string
		Base64Encoded bool
	}
	if err != nil || json.Unmarshal(results[0], &response) != nil {
		return nil, "not available: it is unfinished, over 4 MB, or the browser no longer holds it", nil
	}
	if !response.Base64Encoded {
		return []byte(response.Body), "", nil
	}
	body, err = base64.StdEncoding.DecodeString(response.Body)
	return body, "", err
}
