package socket

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"pillion/bridge/home"
)

// Address is the pipe's name. It depends on the home alone, because MCP clients strip the environment.
func Address(dir home.Dir) string {
	digest := sha256.Sum256([]byte(strings.ToLower(string(dir))))
	return fmt.Sprintf(`\\.\pipe\pillion-%x`, digest[:8])
}

// go-winio would do this too, but under Wine 8 its listener never accepts the first client, so it could not be tested.
type rawListener struct {
	name     *uint16
	security *windows.SecurityAttributes
	next     windows.Handle // An instance always exists, so that no other user can take the name.
	closed   windows.Handle
}

type rawConn struct {
	*os.File
	handle windows.Handle
	peerID func(windows.Handle, *uint32) error
}

func listen(dir home.Dir) (*rawListener, error) {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return nil, err
	}
	ownerOnly, err := windows.SecurityDescriptorFromString(fmt.Sprintf("D:P(A;;GA;;;%s)", user.User.Sid))
	if err != nil {
		return nil, err
	}
	l := &rawListener{
		name:     windows.StringToUTF16Ptr(Address(dir)),
		security: &windows.SecurityAttributes{SecurityDescriptor: ownerOnly},
	}
	l.security.Length = uint32(unsafe.Sizeof(*l.security))
	if l.closed, err = windows.CreateEvent(nil, 1, 0, nil); err != nil {
		return nil, err
	}
	l.next, err = l.instance(windows.FILE_FLAG_FIRST_PIPE_INSTANCE)
	return l, err
}

func (l *rawListener) instance(flags uint32) (windows.Handle, error) {
	return windows.CreateNamedPipe(l.name, flags|windows.PIPE_ACCESS_DUPLEX|windows.FILE_FLAG_OVERLAPPED,
		windows.PIPE_TYPE_BYTE|windows.PIPE_REJECT_REMOTE_CLIENTS, windows.PIPE_UNLIMITED_INSTANCES, 64<<10, 64<<10, 0, l.security)
}

func (l *rawListener) accept() (rawConn, error) {
	pipe := l.next
	err := l.awaitClient(pipe)
	if err == nil {
		l.next, err = l.instance(0)
	}
	if err != nil {
		_ = windows.CloseHandle(pipe)
		return rawConn{}, err
	}
	return rawConn{os.NewFile(uintptr(pipe), "pipe"), pipe, windows.GetNamedPipeClientProcessId}, nil
}

func (l *rawListener) awaitClient(pipe windows.Handle) error {
	connected, err := windows.CreateEvent(nil, 1, 0, nil)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(connected) }()
	pending := &windows.Overlapped{HEvent: connected}
	switch err := windows.ConnectNamedPipe(pipe, pending); {
	case err == nil, errors.Is(err, windows.ERROR_PIPE_CONNECTED), errors.Is(err, windows.ERROR_NO_DATA):
		return nil
	case !errors.Is(err, windows.ERROR_IO_PENDING):
		return err
	}
	which, err := windows.WaitForMultipleObjects([]windows.Handle{connected, l.closed}, false, windows.INFINITE)
	if err == nil && which == windows.WAIT_OBJECT_0 {
		return nil
	}
	_ = windows.CancelIoEx(pipe, pending)
	_ = windows.GetOverlappedResult(pipe, pending, new(uint32), true)
	return net.ErrClosed
}

func (l *rawListener) close() error { return windows.SetEvent(l.closed) }

func dial(dir home.Dir) (rawConn, error) {
	// Identification only: whoever holds the pipe cannot act as this user.
	const flags = windows.FILE_FLAG_OVERLAPPED | windows.SECURITY_SQOS_PRESENT | windows.SECURITY_IDENTIFICATION
	name := windows.StringToUTF16Ptr(Address(dir))
	for deadline := time.Now().Add(2 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		pipe, err := windows.CreateFile(name, windows.GENERIC_READ|windows.GENERIC_WRITE, 0, nil, windows.OPEN_EXISTING, flags, 0)
		if err == nil {
			return rawConn{os.NewFile(uintptr(pipe), "pipe"), pipe, windows.GetNamedPipeServerProcessId}, nil
		}
		if !errors.Is(err, windows.ERROR_PIPE_BUSY) || time.Now().After(deadline) {
			return rawConn{}, err
		}
	}
}

func (c rawConn) checkPeer() error {
	var pid uint32
	if err := c.peerID(c.handle, &pid); err != nil {
		return err
	}
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, pid)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	var token windows.Token
	if err := windows.OpenProcessToken(process, windows.TOKEN_QUERY, &token); err != nil {
		return err
	}
	defer token.Close()
	peer, err := token.GetTokenUser()
	if err != nil {
		return err
	}
	self, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return err
	}
	if !peer.User.Sid.Equals(self.User.Sid) {
		return fmt.Errorf("user %s", peer.User.Sid)
	}
	return nil
}
