package tools

import (
	"math"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

var _ = define(Spec{
	Name: "emulate", Title: "Emulate a device", In: standard, Effects: policy.View,
	Description: "Make one tab act as another device, place or network. Settings add up until reset.",
}, emulate)

type emulateArgs struct {
	namedTab
	Device        *string   `arg:"device" enum:"phone,tablet,desktop"`
	ColorScheme   *string   `arg:"colorScheme" enum:"dark,light"`
	Media         *string   `arg:"media" enum:"print,screen"`
	ReducedMotion *bool     `arg:"reducedMotion" also:"reduce,no-preference"`
	Locale        *string   `arg:"locale" help:"Such as de-DE."`
	Timezone      *string   `arg:"timezone" help:"Such as Asia/Tokyo."`
	Geolocation   []float64 `arg:"geolocation" range:"2,2" help:"[latitude, longitude]"`
	Network       *string   `arg:"network" enum:"offline,slow,fast,online"`
	CPU           *float64  `arg:"cpu" range:"1,20" help:"Slow-down factor."`
	Reset         bool      `arg:"reset" help:"Also undoes resize_window."`
}

func emulate(c *call, args emulateArgs) error {
	if at := args.Geolocation; at != nil && (math.Abs(at[0]) > 90 || math.Abs(at[1]) > 180) {
		return invalid("geolocation is [latitude, longitude]: the first from -90 to 90, and the second from -180 to 180.")
	}
	return c.do(action.Emulate{Change: args.apply, Reset: args.Reset, NewDevice: args.Device != nil}, manner{})
}

func (a emulateArgs) apply(e *wire.Emulation) {
	set := func(setting, given *string, off string) {
		if given == nil {
			return
		}
		if *setting = reply.Cut(strings.TrimSpace(*given), 100); *setting == off {
			*setting = ""
		}
	}
	set(&e.Device, a.Device, "desktop")
	set(&e.ColorScheme, a.ColorScheme, "")
	set(&e.Media, a.Media, "screen")
	set(&e.Locale, a.Locale, "")
	set(&e.Timezone, a.Timezone, "")
	set(&e.Network, a.Network, "online")
	if a.ReducedMotion != nil {
		e.ReducedMotion = *a.ReducedMotion
	}
	if at := a.Geolocation; at != nil {
		e.Location = &wire.LatLng{Latitude: at[0], Longitude: at[1]}
	}
	if a.CPU != nil {
		if e.CPU = *a.CPU; e.CPU == 1 {
			e.CPU = 0
		}
	}
}
