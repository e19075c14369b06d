package host

import (
	"bytes"
	"encoding/json"
	"testing"

	"pillion/bridge/wire"
)

func TestNoMessageToTheBrowserIsOverItsLimit(t *testing.T) {
	const limit = 1_048_576
	for _, size := range []int{limit, limit + 1, 2 * chunkSize, 2*chunkSize + 1} {
		sent := bytes.Repeat([]byte("é<\x00\xff😀z"), size/9+1)[:size]
		var stream bytes.Buffer
		(&relay{browser: &stream}).toBrowser(sent)
		var received []byte
		for stream.Len() > 0 {
			frame, err := wire.ReadFrame(&stream)
			if err != nil || len(frame) > limit {
				t.Fatalf("%d bytes gave a frame of %d: %v", size, len(frame), err)
			}
			if size <= limit {
				received = append(received, frame...)
				continue
			}
			var message struct {
				Method string
				Params wire.Chunk
			}
			if err := json.Unmarshal(frame, &message); err != nil || message.Method != string(wire.LinkChunk) {
				t.Fatalf("%d bytes gave %.60q: %v", size, frame, err)
			}
			if message.Params.Last != (stream.Len() == 0) {
				t.Errorf("%d bytes: last is %v with %d bytes to come", size, message.Params.Last, stream.Len())
			}
			received = append(received, message.Params.Data...)
		}
		if !bytes.Equal(received, sent) {
			t.Errorf("%d bytes arrived as %d others", size, len(received))
		}
	}
}
