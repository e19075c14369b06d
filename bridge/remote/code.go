// Package remote is the WebSocket route: a way in, over loopback, for a browser or a stub that cannot reach the socket.
package remote

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Code is what the person carries from the tray to the other end.
type Code struct {
	port   int
	id     string
	secret []byte
}

var errNotACode = errors.New("that is not a whole pairing code. Make one with pillion pair stub, on the machine that runs the tray")

// ParseCode ignores the white space and quotes that copying adds. Its error never repeats the text.
func ParseCode(text string) (Code, error) {
	text = strings.Trim(strings.Join(strings.Fields(strings.ToLower(text)), ""), "\ufeff\"'")
	parts := regexp.MustCompile(`^pillion1-(\d{1,5})-([0-9a-f]{8})-([0-9a-f]{64})$`).FindStringSubmatch(text)
	if parts == nil {
		return Code{}, errNotACode
	}
	port, badPort := strconv.Atoi(parts[1])
	secret, badSecret := hex.DecodeString(parts[3])
	return Code{port, parts[2], secret}, errors.Join(badPort, badSecret)
}

func (c Code) text() string { return fmt.Sprintf("pillion1-%d-%s-%x", c.port, c.id, c.secret) }

func randomHex(size int) string {
	bytes := make([]byte, size)
	rand.Read(bytes)
	return hex.EncodeToString(bytes)
}
