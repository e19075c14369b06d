package remote

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"sync"

	"github.com/coder/websocket"

	"pillion/bridge/wire"
)

const (
	nonceSize = 32
	// handshakeLimit bounds a message from an end that has proved nothing yet.
	handshakeLimit = 1 << 10
	sealedLimit    = wire.MaxFrame + 64
)

// transcript is what both ends know after the nonces have crossed. extension/worker/bridge/encryption.ts mirrors it.
type transcript struct {
	secret                       []byte
	id, clientNonce, serverNonce string
}

func (t transcript) derive(label string) []byte {
	mac := hmac.New(sha256.New, t.secret)
	fmt.Fprintf(mac, "pillion1|%s|%s|%s|%s", label, t.id, t.clientNonce, t.serverNonce)
	return mac.Sum(nil)
}

func (t transcript) proof(end string) string { return hex.EncodeToString(t.derive(end + " proof")) }

func (t transcript) provedBy(end, proof string) bool {
	return hmac.Equal([]byte(proof), []byte(t.proof(end)))
}

func validNonce(nonce string) bool {
	bytes, err := hex.DecodeString(nonce)
	return err == nil && len(bytes) == nonceSize
}

// direction numbers its messages, so that none can be dropped, repeated or reordered.
type direction struct {
	cipher.AEAD
	count uint64
}

func newDirection(key []byte) direction {
	block, err := aes.NewCipher(key)
	if err != nil {
		panic(err) // The key is always a SHA-256 sum.
	}
	aead, err := cipher.NewGCM(block)
	if err != nil {
		panic(err)
	}
	return direction{AEAD: aead}
}

func (d *direction) nextNonce() []byte {
	d.count++
	return binary.BigEndian.AppendUint64(make([]byte, 4, 12), d.count)
}

// channel seals each write as one message. A program that only relayed the handshake learns and changes nothing.
type channel struct {
	socket  *websocket.Conn
	in      direction
	unread  []byte
	writing sync.Mutex
	out     direction
}

func newChannel(socket *websocket.Conn, t transcript, self, other string) *channel {
	socket.SetReadLimit(sealedLimit)
	return &channel{socket: socket, in: newDirection(t.derive(other + " key")), out: newDirection(t.derive(self + " key"))}
}

func (c *channel) Read(buffer []byte) (int, error) {
	for len(c.unread) == 0 {
		_, sealed, err := c.socket.Read(context.Background())
		if err != nil {
			return 0, err
		}
		if c.unread, err = c.in.Open(sealed[:0], c.in.nextNonce(), sealed, nil); err != nil {
			return 0, wire.Errorf(wire.CodeBadFrame, "A message was changed on its way.")
		}
	}
	n := copy(buffer, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

func (c *channel) Write(plain []byte) (int, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if err := c.socket.Write(context.Background(), websocket.MessageBinary, c.out.Seal(nil, c.out.nextNonce(), plain, nil)); err != nil {
		return 0, err
	}
	return len(plain), nil
}

func (c *channel) Close() error { return c.socket.CloseNow() }
