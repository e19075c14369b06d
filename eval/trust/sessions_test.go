package trust

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestAnAdoptedTabKeepsItsSecretsMasked(t *testing.T) {
	r := shared(t)
	first, app := r.Session(), r.Site.App(map[string]string{
		"index.html": `<form method="post" action="welcome"><input type="password" name="a" aria-label="First"><button>Send</button></form>`,
	})
	tab := first.Open(app.URL)
	first.OK("act", act(tab, args{"fill": "First", "value": "Tr0ub4dor"}, args{"click": "Send"}), "Received")
	first.Close()

	second := r.Session()
	r.Until("the tab is left", func() bool { return !second.Call("tabs_context_mcp", args{"adopt": tab}).IsError })
	id := second.OK("read_network_requests", args{"tabId": tab, "urlPattern": "welcome"}).Number(`requestId (\d+)`)
	lacks(r, second.OK("read_network_requests", args{"tabId": tab, "requestId": strconv.Itoa(id)}, `masked`).Text, "Tr0ub4dor")
}

func TestTheCallCommandKeepsWhatItsSessionKnows(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<input type="file" aria-label="Picture">`)
	rule(r, "ask", "a.test")
	call := func(tool string, arguments args) string {
		return r.MustCLI("call", "--session", "keeps", tool, rig.JSON(arguments))
	}
	opened := make(chan rig.Output, 1)
	go func() { opened <- r.CLI("call", "--session", "keeps", "open", rig.JSON(args{"url": app.On("a.test")})) }()
	answerInPopup(r, "Allow for this session")
	ref, tab := rig.Reply{Text: (<-opened).Stdout}.Ref("Picture"), r.Browser.TabAt(app.On("a.test"))

	call("gif_creator", args{"tabId": tab, "action": "start_recording"})
	image := regexp.MustCompile(`ID: (\w+)`).FindStringSubmatch(call("computer", args{"tabId": tab, "action": "screenshot"}))[1]
	said := call("upload_image", args{"tabId": tab, "imageId": image, "ref": ref})
	said += call("gif_creator", args{"tabId": tab, "action": "export", "download": true})
	if !strings.Contains(said, "Uploaded") || !strings.Contains(said, ".gif") {
		t.Errorf("the screenshot and the recording should have been kept:\n%s", said)
	}
}
