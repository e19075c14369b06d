package tab

import (
	"context"

	"pillion/bridge/wire"
)

// Listen makes sure that the tab's logs are being kept. Attaching brings earlier console messages with it.
func (v *View) Listen(ctx context.Context) error {
	if err := v.CheckRead(ctx); err != nil {
		return err
	}
	if state := v.Tab.State(); v.Unusable(state) != nil {
		return nil // What was logged before is still worth reading.
	}
	// Any answer from the worker follows the events that it has batched.
	_, err := CallWorker(ctx, v, AnswerTimeout, wire.AttachTab, wire.TabID{Tab: v.Tab.ID})
	return NeedsDebugger(err, "Reading the logs")
}
