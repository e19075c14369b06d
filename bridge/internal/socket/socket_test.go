package socket

import (
	"io/fs"
	"strings"
	"syscall"
	"testing"
)

func TestASandboxIsNotAnotherUser(t *testing.T) {
	for _, c := range []struct {
		dialling, listing error
		want              string
	}{
		{syscall.EPERM, nil, "sandbox"},
		{syscall.EPERM, fs.ErrPermission, "sandbox"},
		{syscall.EACCES, nil, "sandbox"},
		{syscall.EACCES, fs.ErrPermission, "another user"},
	} {
		if err := denied("home", c.dialling, c.listing); !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
