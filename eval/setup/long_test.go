//go:build long

package setup

import (
	"testing"

	"pillion/eval/internal/rig"
)

func TestLongEachBreakageFailsItsOwnCheckAlone(t *testing.T) {
	for _, breakage := range breakages {
		t.Run(breakage.link, func(t *testing.T) {
			r := rig.Start(t)
			r.ServeNotifications()
			r.Browser.InWorker(tampering + breakage.js)
			expectSelftest(r, breakage.link)
		})
	}
}

func TestLongEveryBasicShapeOverTheWebSocketRoute(t *testing.T) { useWebSocketRoute(t, "") }
