package doctor

import "testing"

func TestAReportKeepsOnlyPillionsOwnWordsOfTheLogs(t *testing.T) {
	for line, want := range map[string]string{
		`time=1 level=INFO msg=call id=5 session=my-bank tool=act result=ok stages="queue:0.0ms(x2) route:1ms"`: `time=1 level=INFO msg=call id=5 tool=act result=ok stages="queue:0.0ms(x2) route:1ms"`,
		`msg="cannot save" error="open /home/zoe/a: \"x\" code=1234"`:                                           `msg="cannot save"`,
	} {
		if got := safeLogLine(line); got != want {
			t.Errorf("got %s", got)
		}
	}
	for line, want := range map[string]string{
		"panic: runtime error: index out of range [4111] with length 2": "panic: runtime error: index out of range ",
		"panic: cannot read https://bank.test/a?token=1":                "",
		"Dear Zoë, your code is 1234":                                   "",
		"goroutine 7 [running]:":                                        "goroutine 7 [running]:",
		"pillion/bridge/internal/hub.(*Hub).Ask(0xc0001, {0x12, 0x3?})": "pillion/bridge/internal/hub.(*Hub).Ask",
		"/home/zoe/pillion/bridge/internal/hub/requests.go:31 +0x1d":    "requests.go:31",
	} {
		if got := safeCrashLine(line); got != want {
			t.Errorf("%s: got %q", line, got)
		}
	}
}
