package wire

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"sync"
	"testing"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	goleak.VerifyTestMain(m)
}

var (
	double = Method[int, int]("double")
	linger = Method[None, None]("linger")
)

func doubling() Routes {
	routes := Routes{}
	double.Handle(routes, func(_ context.Context, n int) (int, error) {
		switch n {
		case -1:
			return 0, Errorf(CodePaused, "Paused.")
		case -2:
			panic("a bug")
		}
		return 2 * n, nil
	})
	return routes
}

func linked(t *testing.T, routes Routes) (caller, server *Peer) {
	near, far := net.Pipe()
	caller, server = NewPeer(near, nil), NewPeer(far, routes)
	for _, peer := range []*Peer{caller, server} {
		go func() { _ = peer.Serve() }()
		t.Cleanup(func() { _ = peer.Close() })
	}
	return caller, server
}

func TestConcurrentCallsGetTheirOwnAnswers(t *testing.T) {
	caller, _ := linked(t, doubling())
	var calls sync.WaitGroup
	for n := range 200 {
		calls.Go(func() {
			if got, err := double.Call(t.Context(), caller, n); got != 2*n || err != nil {
				t.Errorf("double(%d) = %d, %v", n, got, err)
			}
		})
	}
	calls.Wait()
}

func TestAFailedCallLeavesTheLinkUp(t *testing.T) {
	caller, _ := linked(t, doubling())
	for _, c := range []struct {
		method string
		params any
		want   Code
	}{
		{"triple", 1, CodeUnknownMethod},
		{"double", "one", CodeBadRequest},
		{"double", -1, CodePaused},
		{"double", -2, CodeInternal},
		{"double", 1, CodeBadFrame}, // The answer is not the string that this caller expects.
	} {
		method := Method[any, string](c.method)
		if _, err := method.Call(t.Context(), caller, c.params); CodeOf(err) != c.want {
			t.Errorf("%s(%v): %v; want %s", c.method, c.params, err, c.want)
		}
		if err := method.Notify(caller, c.params); err != nil {
			t.Error(err)
		}
		if got, err := double.Call(t.Context(), caller, 4); got != 8 {
			t.Fatalf("after %s(%v): %d, %v", c.method, c.params, got, err)
		}
	}
}

func TestAnInterruptedCallEndsOnBothSides(t *testing.T) {
	for _, want := range []Code{CodeCancelled, CodeLinkLost} {
		t.Run(string(want), func(t *testing.T) {
			started, ended, routes := make(chan None), make(chan error, 1), Routes{}
			linger.Handle(routes, func(ctx context.Context, _ None) (None, error) {
				close(started)
				<-ctx.Done()
				ended <- context.Cause(ctx)
				return None{}, nil
			})
			caller, server := linked(t, routes)
			ctx, cancel := context.WithCancelCause(t.Context())
			defer cancel(nil)
			go func() {
				if <-started; want == CodeCancelled {
					cancel(Errorf(CodeCancelled, "Cancelled."))
				} else {
					_ = server.Close()
				}
			}()
			if _, err := linger.Call(ctx, caller, None{}); CodeOf(err) != want {
				t.Errorf("the caller got %v", err)
			}
			if err := <-ended; CodeOf(err) != want {
				t.Errorf("the handler got %v", err)
			}
		})
	}
}

func TestACallOnAClosedLinkIsKnownNotToBeSent(t *testing.T) {
	caller, server := linked(t, doubling())
	_ = server.Close()
	<-caller.Done()
	if _, err := double.Call(t.Context(), caller, 1); CodeOf(err) != CodeNotSent {
		t.Error(err)
	}
}

func TestAPeerThatStopsReadingIsDropped(t *testing.T) {
	near, far := net.Pipe()
	defer far.Close()
	peer := NewPeer(near, nil)
	var err error
	for sent := 0; err == nil && sent < outboxSize+2; sent++ {
		err = double.Notify(peer, sent)
	}
	if CodeOf(err) != CodeNotSent {
		t.Fatalf("with the outbox full: %v", err)
	}
	<-peer.Done()
}

// playback is a link that plays a recorded stream.
type playback struct {
	io.Reader
	io.Writer
}

func (playback) Close() error { return nil }

func TestAMalformedMessageIsRefusedWithItsReason(t *testing.T) {
	for stream, want := range map[string]Code{
		string(framed("")):           CodeBadFrame,
		string(framed("{")):          CodeBadFrame,
		string(framed("[]")):         CodeBadFrame,
		string(framed("{}")):         CodeBadFrame,
		string(framed(`{"id":-1}`)):  CodeBadFrame,
		string(header(5)) + "{":      CodeBadFrame,
		string(header(MaxFrame + 1)): CodeTooLarge,
	} {
		var sent bytes.Buffer
		err := NewPeer(playback{bytes.NewBufferString(stream), &sent}, nil).Serve()
		frame, _ := ReadFrame(&sent)
		var last Message
		if CodeOf(err) != want || json.Unmarshal(frame, &last) != nil || last.Error == nil || last.Error.Code != want {
			t.Errorf("%q: ended with %v, and sent %q; want %s", stream, err, frame, want)
		}
	}
}

func FuzzServe(f *testing.F) {
	for _, seed := range []string{
		`{"id":1,"method":"double","params":2}`, `{"id":7,"result":1}`, `{"method":"cancel","params":[]}`,
		`{"error":{"code":"refused"}}`, `{"method":"double","params":-2}`, `null`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, message string) {
		peer := NewPeer(playback{bytes.NewReader(bytes.Repeat(framed(message), 2)), io.Discard}, doubling())
		if err := peer.Serve(); !json.Valid([]byte(message)) && CodeOf(err) != CodeBadFrame {
			t.Fatalf("text that is not JSON ended the link with %v", err)
		}
		<-peer.Done()
	})
}
