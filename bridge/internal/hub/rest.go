package hub

import (
	"context"
	"time"
)

// atRest is longer than the gaps between the keys of somebody who is typing.
const atRest = time.Second

// AwaitRest waits until the person's hands have rested, and reports whether they did in time.
// Where the desktop does not tell, they count as resting.
func (h *Hub) AwaitRest(ctx context.Context, limit time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for h.Idle != nil {
		idle, err := h.Idle()
		if err != nil || idle >= atRest {
			break
		}
		select {
		case <-time.After(atRest - idle):
		case <-ctx.Done():
			return false
		}
	}
	return true
}
