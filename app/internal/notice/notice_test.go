package notice

import (
	"slices"
	"testing"
)

func TestEachSystemFirstTriesAWayThatAnswersAClick(t *testing.T) {
	for system, want := range map[string][]Route{"linux": {ByDesktop}, "darwin": {ByBrowser, ByDesktop}, "windows": {ByBrowser, ByDesktop}} {
		if got := routes(system); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", system, got)
		}
	}
}
