package server

import (
	"bytes"
	"log/slog"
	"regexp"
	"testing"
	"time"

	"pillion/bridge/wire"
)

func TestTheLogExplainsACallInPillionsWordsOnly(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open("https://private.example/")
		agent.start("private", args{"private": 1}).fails()
		agent.start("computer", args{"tabId": tab, "action": "private"}).fails()
		agent.start("eval", args{"js": "private()"}).ok()
		slow(s, "page.settle", 2*time.Second)
		call := agent.act(tab, args{"fill": "private name", "value": "private value"}, args{"type": "private text"})
		time.Sleep(time.Second)
		do(s, wire.Pause, wire.PauseRequest{})
		call.fails()
	})
	line := regexp.MustCompile(`id=\d+ session=a tool=act result=paused took=1000.0ms steps="fill:sent type:sent" stages=".*page.settle:1000.0ms"`)
	if !line.Match(log.Bytes()) || regexp.MustCompile(`private|Words`).Match(log.Bytes()) {
		t.Errorf("the log should have the call's stages, and nothing of the page:\n%s", &log)
	}
}
