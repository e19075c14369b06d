//go:build unix

package socket

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"syscall"

	"pillion/bridge/home"
)

// maxPath is the limit on macOS, the lower of the two.
const maxPath = 103

// Address is the socket's path. It depends on the home alone, because MCP clients strip the environment.
func Address(dir home.Dir) string {
	if path := dir.Path("bridge.sock"); len(path) <= maxPath {
		return path
	}
	digest := sha256.Sum256([]byte(dir))
	return fmt.Sprintf("/tmp/pillion-%x/bridge.sock", digest[:8])
}

type rawListener struct{ *net.UnixListener }

type rawConn struct{ *net.UnixConn }

func listen(dir home.Dir) (*rawListener, error) {
	path := Address(dir)
	if folder := filepath.Dir(path); folder != string(dir) {
		if err := claimFolder(folder); err != nil {
			return nil, err
		}
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: path})
	if err != nil {
		return nil, err
	}
	return &rawListener{listener}, os.Chmod(path, 0o600)
}

// claimFolder makes a private folder in /tmp, where anyone could have made it first.
func claimFolder(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	info, err := os.Lstat(folder)
	if err != nil {
		return err
	}
	if !info.IsDir() || int(info.Sys().(*syscall.Stat_t).Uid) != os.Geteuid() {
		return fmt.Errorf("%s is not your folder; set PILLION_HOME to a shorter path", folder)
	}
	return nil
}

func (l *rawListener) accept() (rawConn, error) {
	conn, err := l.AcceptUnix()
	return rawConn{conn}, err
}

func (l *rawListener) close() error { return l.Close() }

func dial(dir home.Dir) (rawConn, error) {
	conn, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: Address(dir)})
	return rawConn{conn}, err
}

func (c rawConn) checkPeer() error {
	raw, err := c.SyscallConn()
	if err != nil {
		return err
	}
	var uid uint32
	var lookup error
	if err := errors.Join(raw.Control(func(fd uintptr) { uid, lookup = peerUID(int(fd)) }), lookup); err != nil {
		return err
	}
	if int(uid) != os.Geteuid() {
		return fmt.Errorf("user id %d", uid)
	}
	return nil
}
