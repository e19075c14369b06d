package client

import (
	"pillion/bridge/home"
	"pillion/bridge/internal/socket"
)

// Running reports whether a tray accepts connections. It does not wait for an answer.
func Running(dir home.Dir) bool {
	conn, err := socket.Dial(dir)
	if err == nil {
		_ = conn.Close()
	}
	return err == nil
}
