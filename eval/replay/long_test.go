//go:build long

package replay

import "testing"

func TestLongEveryChangeGivesTheRightResultOrAClearStop(t *testing.T) { tryChanges(t, 1) }
