//go:build darwin && !cgo

package tray

import (
	"context"
	"errors"

	"pillion/bridge/wire"
)

func showIcon(context.Context, func(draw func(wire.Status, []entry))) error {
	return errors.New("this program was built without cgo, which the macOS menu bar needs")
}
