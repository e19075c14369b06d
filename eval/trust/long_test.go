//go:build long

package trust

import (
	"testing"
	"time"
)

func TestLongSilenceIsARefusal(t *testing.T) {
	r := shared(t)
	rule(r, "ask", "a.test")
	reply := r.Session().Fails("navigate", args{"url": r.Site.Page(formPage).On("a.test")}, "no answer came within 60 s")
	if reply.Took < time.Minute {
		t.Errorf("the person had only %v", reply.Took)
	}
}
