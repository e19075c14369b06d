package axtree

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"pillion/eval/internal/rig"
)

// Audit gathers the comparisons of a run.
type Audit struct {
	known           []known
	pages, controls int
	// unexplained maps each difference that has no reason to the first place where it was met.
	unexplained map[string]string
}

// known is an entry of eval/differences.yaml.
type known struct {
	Difference *regexp.Regexp
	Reason     string
	met        int
}

// NewAudit loads the differences that have a reason.
func NewAudit(t rig.TB) *Audit {
	audit := &Audit{unexplained: map[string]string{}}
	content, err := os.ReadFile(rig.Source("eval", "differences.yaml"))
	if err = cmp.Or(err, yaml.Unmarshal(content, &audit.known)); err != nil {
		t.Fatalf("eval/differences.yaml: %v", err)
	}
	return audit
}

// Check compares a tab as it stands.
func (a *Audit) Check(r *rig.Rig, session *rig.Session, tab int, place string) {
	controls, differences := Compare(r, session, tab)
	a.pages, a.controls = a.pages+1, a.controls+controls
	for _, difference := range differences {
		if at := slices.IndexFunc(a.known, func(k known) bool { return k.Difference.MatchString(place + ": " + difference) }); at >= 0 {
			a.known[at].met++
		} else if a.unexplained[difference] == "" {
			a.unexplained[difference] = place
		}
	}
}

// Report prints the totals, and fails t for each difference that has no reason.
func (a *Audit) Report(t rig.TB) {
	fmt.Printf("Compared %d controls in %d readings with the accessibility tree.\n", a.controls, a.pages)
	for _, k := range a.known {
		if k.met > 0 {
			fmt.Printf("%6d differ: %s\n", k.met, strings.TrimSpace(k.Reason))
		}
	}
	for _, difference := range slices.Sorted(maps.Keys(a.unexplained)) {
		t.Errorf("%s: %s", a.unexplained[difference], difference)
	}
	if a.controls == 0 {
		t.Errorf("The browser exposed no control, so nothing was compared.")
	}
}
