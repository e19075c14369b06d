package tools

import (
	"crypto/rand"
	"encoding/base64"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
)

var _ = define(Spec{
	Name: "screenshot", Title: "Take a screenshot", In: compact, Effects: policy.Read,
	Description: "Take a picture of the tab.",
}, func(c *call, _ anyTab) error {
	return c.drive(func(d *action.Driver) error { return c.screenshot(d, picture{scale: 1}) })
})

// picture says which screenshot is wanted, and whether it is to be saved too.
type picture struct {
	scale  float64
	region []float64
	save   bool
}

func (c *call) screenshot(d *action.Driver, wanted picture) error {
	shot, err := d.Screenshot(c.ctx, wanted.scale, wanted.region)
	if err != nil {
		return err
	}
	id := "ss_" + strings.ToLower(rand.Text()[:8])
	c.memory.KeepScreenshot(id, shot.Data)
	c.out.Say("Successfully captured screenshot (%dx%d, jpeg) - ID: %s", shot.Size.Width, shot.Size.Height, id)
	c.out.Say("Coordinates are pixels of the %dx%d frame.", shot.Frame.Width, shot.Frame.Height)
	if shot.Covered {
		c.out.Say("Grey boxes mask secret fields, or frames that are closed to Pillion.")
	}
	if wanted.save {
		image, err := base64.StdEncoding.DecodeString(shot.Data)
		if err != nil {
			return err
		}
		path, err := c.saveFile(c.hub.Dir.Path("captures"), id+".jpg", image)
		if err != nil {
			return err
		}
		c.out.Say("Saved to %s", path)
	}
	c.out.Image(shot.Data, "image/jpeg")
	return nil
}
