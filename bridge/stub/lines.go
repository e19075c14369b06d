package stub

import (
	"bufio"
	"errors"
	"fmt"
	"regexp"
)

// maxLine bounds one MCP message.
const maxLine = 16 << 20

// edge is how much is kept of each end of a line that is too long.
const edge = 256

// readLine returns the next line. For one that is too long, it returns the answer that refuses it instead.
func readLine(in *bufio.Reader) (line, refusal []byte, err error) {
	var head []byte
	for {
		piece, err := in.ReadSlice('\n')
		if line = append(line, piece...); head == nil && len(line) > maxLine {
			head = append(head, line[:edge]...)
		}
		if head != nil {
			line = append([]byte(nil), line[max(0, len(line)-edge):]...)
		}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
		case head == nil:
			return line, nil, err
		default:
			return nil, refuseLong(head, line), err
		}
	}
}

// The id is taken from either end of the message, where it cannot be part of the arguments.
const idValue = `"id"\s*:\s*(-?\d+|"[^"\\]*")`

func refuseLong(head, tail []byte) []byte {
	id := ""
	if match := regexp.MustCompile(`^\s*\{[^{]*?` + idValue).FindSubmatch(head); match != nil {
		id = `"id":` + string(match[1]) + ","
	} else if match := regexp.MustCompile(idValue + `[^{}]*\}\s*$`).FindSubmatch(tail); match != nil {
		id = `"id":` + string(match[1]) + ","
	}
	return fmt.Appendf(nil, `{"jsonrpc":"2.0",%s"error":{"code":-32600,"message":"The message is over the limit of %d MiB, and was not run. Send less at a time; file_upload takes files by path."}}`, id, maxLine>>20)
}
