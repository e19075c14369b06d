//go:build long

package replay

import "testing"

func TestLongEveryChangeGivesTheRightResultOrAClearStop(t *testing.T) { tryChanges(t, 1) }

func TestLongAReplayActsOnItsRecordOrStops(t *testing.T) { tryRecords(t, 72) }

func TestLongAFileGoesOnWhereItWasCutOff(t *testing.T) { tryKills(t, 50, 2) }
