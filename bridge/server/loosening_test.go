package server

import (
	"context"
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"pillion/bridge/wire"
)

func TestEveryControlRouteSaysWhetherItLoosensControl(t *testing.T) {
	onStage(t, func(s *stage) {
		s.addBrowser("Brave")
		s.setSite("shop.example", wire.AccessBlock)
		do(s, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessBlock, Confirm: wire.ConfirmOn})
		do(s, wire.Pause, wire.PauseRequest{})
		command := s.greet(wire.Hello{Role: wire.RoleControl, Command: true})
		// Each route takes what it knows of these, and any of them would loosen something.
		params := args{
			"browser": "Brave", "enabled": true, "minutes": 1, "site": "shop.example", "access": "allow", "actions": "allow", "confirm": "off",
			"command": "order", "prompt": "Order more", "name": "laptop", "role": "control", "request": "1", "choice": "always",
		}
		controls := func() []any {
			return []any{*s.bridge.hub.Settings.Get(), do(s, wire.ListShortcuts, wire.None{}), do(s, wire.GetRemote, wire.None{})}
		}
		for method := range s.bridge.commandRoutes(command) {
			if loosenings[method] == nil {
				t.Errorf("%s is not in loosenings", method)
			}
			if method == string(wire.Quit) {
				continue
			}
			before := controls()
			ctx, giveUp := context.WithTimeout(s.Context(), 10*time.Second)
			_, _ = wire.Method[args, json.RawMessage](method).Call(ctx, command, params)
			giveUp()
			if after := controls(); !reflect.DeepEqual(before, after) {
				t.Errorf("%s needed no confirmation to change\n%+v\nto\n%+v", method, before, after)
			}
		}
	})
}
