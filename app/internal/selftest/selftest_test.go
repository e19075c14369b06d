package selftest

import (
	"errors"
	"testing"

	"pillion/bridge/wire"
)

func TestEveryCheckHasAFixOnEverySystem(t *testing.T) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, c := range checks {
			if fixFor(c.link, system) == "" {
				t.Errorf("%s has none on %s", c.link, system)
			}
		}
	}
}

func TestOnlyAMoveTowardsTheBrowserIsAFault(t *testing.T) {
	elsewhere, person, pillion := wire.Focus{}, wire.Focus{Browser: true}, wire.Focus{Browser: true, Pillion: true}
	for _, c := range []struct {
		before, after wire.Focus
		want          wire.Verdict
	}{
		{elsewhere, elsewhere, wire.VerdictOK},
		{person, person, wire.VerdictOK},
		{person, elsewhere, wire.VerdictOK},
		{elsewhere, person, wire.VerdictFault},
		{person, pillion, wire.VerdictFault},
		{person, wire.Focus{Browser: true, Taken: true}, wire.VerdictFault},
		{pillion, pillion, wire.VerdictSkipped},
	} {
		got, err := wire.VerdictOK, compareFocus(c.before, c.after, "It")
		if _, isUntried := errors.AsType[untried](err); isUntried {
			got = wire.VerdictSkipped
		} else if err != nil {
			got = wire.VerdictFault
		}
		if got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
