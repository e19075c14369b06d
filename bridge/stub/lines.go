package stub

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sync"
)

// maxLine bounds one MCP message. mcp-go would buffer a line of any length.
const maxLine = 16 << 20

type lineLimiter struct {
	in      *bufio.Reader
	out     io.Writer
	pending []byte
}

// limitLines passes whole lines on, and itself answers one that is too long.
func limitLines(in io.Reader, out io.Writer) io.Reader {
	return &lineLimiter{in: bufio.NewReader(in), out: out}
}

func (l *lineLimiter) Read(into []byte) (int, error) {
	for len(l.pending) == 0 {
		if err := l.nextLine(); err != nil && len(l.pending) == 0 {
			return 0, err
		}
	}
	n := copy(into, l.pending)
	l.pending = l.pending[n:]
	return n, nil
}

// The id is taken from either end of the message, where it cannot be part of the arguments.
const idValue = `"id"\s*:\s*(-?\d+|"[^"\\]*")`

func (l *lineLimiter) nextLine() error {
	var line, head []byte
	for {
		piece, err := l.in.ReadSlice('\n')
		if line = append(line, piece...); head == nil && len(line) > maxLine {
			head = append(head, line[:256]...)
		}
		if head != nil {
			line = append([]byte(nil), line[max(0, len(line)-256):]...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if head == nil {
			l.pending = line
			return err
		}
		return cmp.Or(l.refuse(head, line), err)
	}
}

func (l *lineLimiter) refuse(head, tail []byte) error {
	id := []byte("null")
	if match := regexp.MustCompile(`^\s*\{[^{]*?` + idValue).FindSubmatch(head); match != nil {
		id = match[1]
	} else if match := regexp.MustCompile(idValue + `[^{}]*\}\s*$`).FindSubmatch(tail); match != nil {
		id = match[1]
	}
	_, err := fmt.Fprintf(l.out, `{"jsonrpc":"2.0","id":%s,"error":{"code":-32600,"message":"The message is over the limit of %d MiB, and was not run. Send less at a time; file_upload takes files by path."}}`+"\n", id, maxLine>>20)
	return err
}

// syncWriter keeps the limiter's answers from interleaving with the server's.
type syncWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (s *syncWriter) Write(line []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.w.Write(line)
}
