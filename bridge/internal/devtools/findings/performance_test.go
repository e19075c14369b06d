package findings

import (
	"strings"
	"testing"

	"pillion/bridge/wire"
)

func TestTheCauseIsThatOfTheWorseVital(t *testing.T) {
	for paint, want := range map[float64]string{1200: "a script held the page for 736 ms", 9000: "slow.png took 460 ms"} {
		var p Performance
		p.LCP, p.INP = &wire.Moment{Start: paint}, &wire.Moment{Start: 9990, Took: 760}
		p.Resources = []wire.Moment{{Start: 50, Took: 460, URL: "http://shop.test/slow.png"}}
		p.Tasks = []wire.Moment{{Start: 10000, Took: 736}}
		if got := p.cause(); !strings.Contains(got, want) {
			t.Errorf("with a paint at %v ms: %s", paint, got)
		}
	}
}
