//go:build long

package replay

import "testing"

func TestLongEveryChangeGivesTheRightResultOrAClearStop(t *testing.T) { tryChanges(t, 1) }

func TestLongAReplayActsOnItsRecordOrStops(t *testing.T) { tryRecords(t, 72) }

func TestLongAFileGoesOnWhereItWasCutOff(t *testing.T) { tryKills(t, 50, 2) }

// It runs alone, since the page holds up any other in its process.
func TestLongAPageThatIsTooBusyToAnswerIsWaitedFor(t *testing.T) {
	busy := change{script: `save = () => send("save", { name: editing, ...Object.fromEntries(new FormData(form)) }).then(() =>
		setTimeout(() => { for (const end = Date.now() + 8000; Date.now() < end; ); saved() }, 4000))`}
	if fault := tryChange(shared(t), "busy", "cards", busy); fault != "" {
		t.Error(fault)
	}
}
