package wire

import (
	"bytes"
	"encoding/binary"
	"errors"
	"flag"
	"io"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

// A fixed seed keeps runs alike; -rapid.seed=0 draws a new one.
func init() { _ = flag.Set("rapid.seed", "1") }

func header(size int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(size)) }

func framed(body string) []byte { return append(header(len(body)), body...) }

func TestFramesSurviveAnySplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		frames := rapid.SliceOf(rapid.SliceOf(rapid.Byte())).Draw(t, "frames")
		var stream bytes.Buffer
		for _, frame := range frames {
			if err := WriteFrame(&stream, frame); err != nil {
				t.Fatal(err)
			}
		}
		reader := iotest.DataErrReader(iotest.OneByteReader(&stream))
		for _, want := range frames {
			if got, err := ReadFrame(reader); err != nil || !bytes.Equal(got, want) {
				t.Fatalf("read %v, %v; want %v", got, err, want)
			}
		}
		if _, err := ReadFrame(reader); !errors.Is(err, io.EOF) {
			t.Fatalf("after the last frame: %v", err)
		}
	})
}

func TestATruncatedFrameIsNeverAnOrderlyEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		whole := framed(rapid.String().Draw(t, "body"))
		cut := rapid.IntRange(1, len(whole)-1).Draw(t, "cut")
		if frame, err := ReadFrame(bytes.NewReader(whole[:cut])); frame != nil || CodeOf(err) != CodeBadFrame {
			t.Fatalf("read %q, %v", frame, err)
		}
	})
}

func TestFrameSizeLimit(t *testing.T) {
	for size, want := range map[int]Code{MaxFrame: CodeBadFrame, MaxFrame + 1: CodeTooLarge, 1<<31 - 1: CodeTooLarge} {
		if _, err := ReadFrame(bytes.NewReader(header(size))); CodeOf(err) != want {
			t.Errorf("a bare header of %d: %v; want %s", size, err, want)
		}
	}
	var stream bytes.Buffer
	if err := WriteFrame(&stream, make([]byte, MaxFrame+1)); CodeOf(err) != CodeTooLarge || stream.Len() > 0 {
		t.Errorf("wrote %d bytes of an oversized frame: %v", stream.Len(), err)
	}
	long := bytes.Repeat([]byte("0123456"), 400_000)
	if got, err := ReadFrame(bytes.NewReader(framed(string(long)))); err != nil || !bytes.Equal(got, long) {
		t.Errorf("a frame that takes several reads came back as %d bytes: %v", len(got), err)
	}
}

func FuzzReadFrame(f *testing.F) {
	for _, seed := range [][]byte{nil, {1}, header(0), header(9), framed("{}"), {255, 255, 255, 255}} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, stream []byte) {
		frame, err := ReadFrame(bytes.NewReader(stream))
		switch {
		case err == nil && !bytes.HasPrefix(stream, framed(string(frame))):
			t.Fatalf("read %q, which was not sent", frame)
		case errors.Is(err, io.EOF) != (len(stream) == 0):
			t.Fatalf("%d bytes gave %v", len(stream), err)
		case len(stream) > 0 && CodeOf(err) == CodeInternal:
			t.Fatalf("the error has no code: %v", err)
		}
	})
}
