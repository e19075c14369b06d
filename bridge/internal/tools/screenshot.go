package tools

import (
	"cmp"
	"crypto/rand"
	"encoding/base64"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/catalog"
)

// A session can still upload its last keptShots screenshots, as far as they fit in keptBytes of base64.
const (
	keptShots = 20
	keptBytes = 4_000_000
)

type screenshot struct{ id, data string }

// keepShot adds a screenshot, and forgets the oldest that no longer fit.
func keepShot(shots []screenshot, shot screenshot) []screenshot {
	shots = append(shots, shot)
	first, size := len(shots)-1, len(shot.data)
	for first > 0 && len(shots)-first < keptShots && size+len(shots[first-1].data) <= keptBytes {
		first--
		size += len(shots[first].data)
	}
	return slices.Delete(shots, 0, first)
}

func init() {
	handlers["screenshot"] = func(c *call) error {
		return c.drive(func(d *action.Driver) error { return c.screenshot(d, false) })
	}
	handlers["upload_image"] = uploadImage
}

func (c *call) screenshot(d *action.Driver, zoom bool) error {
	var region []float64
	if zoom {
		if region = catalog.List[float64](c.args, "region"); len(region) == 0 {
			return invalid("zoom needs region: [x0, y0, x1, y1].")
		}
	}
	shot, err := d.Screenshot(c.ctx, c.args.Number("scale", 1), region)
	if err != nil {
		return err
	}
	id := "ss_" + strings.ToLower(rand.Text()[:8])
	m := c.memory()
	m.Lock()
	m.shots = keepShot(m.shots, screenshot{id, shot.Data})
	m.Unlock()
	c.out.Say("Successfully captured screenshot (%dx%d, jpeg) - ID: %s", shot.Size.Width, shot.Size.Height, id)
	c.out.Say("Coordinates are pixels of the %dx%d frame.", shot.Frame.Width, shot.Frame.Height)
	if shot.Covered {
		c.out.Say("Grey boxes mask secret fields, or frames that are closed to Pillion.")
	}
	if c.args.Flag("save_to_disk") {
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

func uploadImage(c *call) error {
	id := strings.TrimSpace(c.args.Text("imageId"))
	var data string
	m := c.memory()
	m.Lock()
	if at := slices.IndexFunc(m.shots, func(shot screenshot) bool { return shot.id == id }); at >= 0 {
		data = m.shots[at].data
	}
	m.Unlock()
	image, err := base64.StdEncoding.DecodeString(data)
	if err != nil || data == "" {
		return invalid("There is no screenshot %.40q: a session keeps its last %d, or fewer if they are large. Take one, and use its ID.", id, keptShots)
	}
	name, err := fileName(cmp.Or(c.args.Text("filename"), "screenshot.jpg"))
	if err != nil {
		return err
	}
	return c.upload(func(*action.Driver) ([]action.File, error) {
		return []action.File{{Name: name, Type: "image/jpeg", Data: image}}, nil
	})
}
