package config

import (
	"encoding/json"
	"strings"

	"pillion/bridge/activity"
	"pillion/bridge/home"
	"pillion/bridge/wire"
	"pillion/internal/store"
)

// toVersion2 gives confirm its three values. Version 1 stored a default and a choice of "off" alike, for confirm and
// for the categories, so it is the activity log that tells which the person switched off.
func toVersion2(dir home.Dir) store.Migration {
	return func(fields map[string]json.RawMessage) (err error) {
		var controls map[string]any
		if fields["controls"] == nil {
			return nil
		} else if err := json.Unmarshal(fields["controls"], &controls); err != nil || controls == nil {
			return err
		}
		chosen := lastChoices(dir)
		switch was := controls["confirm"]; {
		case was == true:
			controls["confirm"] = wire.ConfirmOn
		case was == false && chosen["Confirming commands in the tray"] == "off":
			controls["confirm"] = wire.ConfirmOff
		case was == false:
			delete(controls, "confirm")
		}
		if categories, ok := controls["categories"].(map[string]any); ok {
			for _, name := range []string{"banking", "payments"} {
				if categories[name] == nil && chosen["The "+name+" category"] == "off" {
					categories[name] = wire.AccessAllow
				}
			}
		}
		fields["controls"], err = json.Marshal(controls)
		return err
	}
}

// lastChoices reads the logged changes to the controls, in the words of version 1.
func lastChoices(dir home.Dir) map[string]string {
	chosen := map[string]string{}
	lines, _ := (&activity.Reader{Dir: dir}).Next(wire.ActivityQuery{Search: "controls"}) // Without a log, the stricter default holds.
	for _, line := range lines {
		if line.Tool == "controls" {
			setting, value, _ := strings.Cut(line.Decision, ": ")
			chosen[setting] = value
		}
	}
	return chosen
}
