package server

import (
	"bytes"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pillion/bridge/wire"
)

// A client keeps its stub running through an upgrade, so the stub's messages only gain fields. The transcript was
// captured between the stub and the bridge of 0.1.0. If this test fails, change the code and not the transcript.
func TestAStubOfTheLastReleaseIsStillServed(t *testing.T) {
	onStage(t, func(s *stage) {
		root := filepath.ToSlash(s.TempDir())
		s.must(os.WriteFile(root+"/notes.txt", []byte("notes"), 0o600))
		s.setSite("bank.example", wire.AccessAsk)
		s.setSite("mail.example", wire.AccessAsk)
		transcript := strings.NewReplacer("$ROOT_URL", "file:///"+strings.TrimPrefix(root, "/"), "$ROOT", root).
			Replace(string(s.read(filepath.Join("testdata", "stub-0.1.0.jsonl"))))

		var link *stubLink
		began := time.Now()
		for text := range strings.Lines(transcript) {
			var line struct {
				MS   int
				Stub json.RawMessage
				Tray args
			}
			s.must(json.Unmarshal([]byte(text), &line))
			time.Sleep(time.Until(began.Add(time.Duration(line.MS) * time.Millisecond)))
			if line.Tray != nil {
				link.want = append(link.want, line.Tray)
				continue
			}
			if s.decodeWhole(line.Stub).Method == "hello" {
				link.close(s)
				link = newStubLink(s.dial())
			}
			s.must(wire.WriteFrame(link, line.Stub))
		}
		time.Sleep(time.Second)
		link.close(s)
	})
}

// decodeWhole fails if a stub's message has a method or a field that the bridge no longer knows, and so would ignore.
func (s *stage) decodeWhole(frame []byte) (message wire.Message) {
	s.must(json.Unmarshal(frame, &message))
	if message.Method != "" {
		decoder := json.NewDecoder(bytes.NewReader(message.Params))
		decoder.DisallowUnknownFields()
		s.must(decoder.Decode(map[string]any{
			string(wire.Greet): new(wire.Hello), string(wire.Introduce): new(wire.SessionHello),
			string(wire.CallTool): new(wire.ToolCall), string(wire.Cancel): new(wire.Cancellation),
		}[message.Method]))
	}
	return message
}

// stubLink is one connection of the transcript, with what the bridge sent then and what it sends now.
type stubLink struct {
	net.Conn
	want []args
	got  chan []args
}

func newStubLink(conn net.Conn) *stubLink {
	link := &stubLink{Conn: conn, got: make(chan []args, 1)}
	go func() {
		var all []args
		for {
			var message args
			if frame, err := wire.ReadFrame(conn); err != nil || json.Unmarshal(frame, &message) != nil {
				link.got <- all
				return
			}
			all = append(all, message)
		}
	}()
	return link
}

func (l *stubLink) close(s *stage) {
	if l == nil {
		return
	}
	s.must(l.Close())
	got := <-l.got
	for _, want := range l.want {
		if !slices.ContainsFunc(got, func(message args) bool { return message["method"] == want["method"] && covers(message, want) }) {
			s.Errorf("the stub needs a message like\n%v\nbut got\n%v", want, got)
		}
	}
}

// covers reports whether got has all that want has, and fails only where that did. Words may differ.
func covers(got, want any) bool {
	switch want := want.(type) {
	case args:
		object, _ := got.(args)
		for key, value := range want {
			if !covers(object[key], value) {
				return false
			}
		}
		return object != nil && object["isError"] == want["isError"]
	case []any:
		list, _ := got.([]any)
		return !slices.ContainsFunc(want, func(wanted any) bool {
			return !slices.ContainsFunc(list, func(item any) bool { return covers(item, wanted) })
		})
	case string:
		_, isString := got.(string)
		return isString
	}
	return got == want
}
