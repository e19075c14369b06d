package client

import (
	"slices"
	"testing"
)

func TestOnlyOnesOwnShellIsMadeAParent(t *testing.T) {
	for hasOwnShell, want := range map[bool][]escape{
		true:  {asShellsChild, outOfJob, onlyDetached},
		false: {outOfJob, onlyDetached},
	} {
		if got := escapes(hasOwnShell); !slices.Equal(got, want) {
			t.Errorf("with a shell of its own %v: got %v", hasOwnShell, got)
		}
	}
}
