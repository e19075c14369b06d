package wire

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// MaxFrame bounds one message on every link. It is the browser's own limit for an extension's messages.
const MaxFrame = 64 << 20

// ReadFrame reads a little-endian length and that many bytes, as native messaging does.
// It returns io.EOF only between frames.
func ReadFrame(r io.Reader) ([]byte, error) {
	var header [4]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		if errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, Errorf(CodeBadFrame, "A message was cut off inside its length.")
		}
		return nil, err
	}
	size := int64(binary.LittleEndian.Uint32(header[:]))
	if size > MaxFrame {
		return nil, tooLarge(size)
	}
	// Memory follows the bytes that arrive, not the length that the sender claims.
	frame := make([]byte, 0, min(size, 1<<20))
	for int64(len(frame)) < size {
		start := len(frame)
		frame = append(frame, make([]byte, min(size-int64(start), 1<<20))...)
		if n, err := io.ReadFull(r, frame[start:]); err != nil {
			return nil, Errorf(CodeBadFrame, "A message was cut off after %d of %d bytes.", start+n, size)
		}
	}
	return frame, nil
}

// WriteFrame writes one frame with a single Write.
func WriteFrame(w io.Writer, frame []byte) error {
	if len(frame) > MaxFrame {
		return tooLarge(int64(len(frame)))
	}
	whole := binary.LittleEndian.AppendUint32(make([]byte, 0, 4+len(frame)), uint32(len(frame)))
	if _, err := w.Write(append(whole, frame...)); err != nil {
		return fmt.Errorf("write message: %w", err)
	}
	return nil
}

func tooLarge(size int64) error {
	return Errorf(CodeTooLarge, "A message of %d bytes is over the limit of %d MiB. Send less at a time.", size, MaxFrame>>20)
}
