package tools

import (
	"crypto/rand"
	"fmt"
	"path/filepath"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/capture"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
)

const tookPicture = "Took a picture of"

var _ = define(Spec{
	Name: "screenshot", Title: "Take a screenshot", In: compact, Effects: policy.Read, Looks: tookPicture,
	Description: "Take a picture of the tab, or save a .png, .jpg or .pdf.",
}, func(c *call, args screenshotArgs) error {
	return c.picture(picture{scale: 1, ref: args.Ref, pictureArgs: args.pictureArgs})
})

type screenshotArgs struct {
	anyTab
	Ref string `arg:"ref"`
	pictureArgs
}

type pictureArgs struct {
	FullPage bool `arg:"full_page"`
	toFile
}

// picture says which screenshot is wanted, and whether it is to be saved in Pillion's folder too.
type picture struct {
	scale  float64
	region []float64
	save   bool
	ref    string
	pictureArgs
}

var pictureFormats = map[string]string{".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".pdf": "pdf"}

// picture takes any kind of screenshot.
func (c *call) picture(wanted picture) error {
	hasRef, path := strings.TrimSpace(wanted.ref) != "", strings.TrimSpace(wanted.Path)
	format := pictureFormats[strings.ToLower(filepath.Ext(path))]
	switch isPart := hasRef || wanted.region != nil; {
	case !hasRef && !wanted.FullPage && path == "":
		return c.drive(func(d *action.Driver) error { return c.screenshot(d, wanted) })
	case path != "" && format == "":
		return invalid("A picture's path ends in .png, .jpg or .pdf, and %.100q does not.", path)
	case isPart && format == "pdf":
		return invalid("A PDF is of the whole page. Leave out ref and region, or save a .png.")
	case isPart && wanted.FullPage:
		return invalid("full_page cannot go with ref or region. Give one of them.")
	}
	return c.drive(func(d *action.Driver) error {
		element, err := c.optionalRef(d, wanted.ref)
		if err != nil {
			return err
		}
		taken, err := capture.Take(c.ctx, d.View, capture.Picture{Element: element, Whole: wanted.FullPage, Region: wanted.region, Scale: wanted.scale, Format: format})
		switch {
		case err != nil:
		case taken.IsDocument:
			err = c.save(taken.File, "the PDF itself")
		case format == "pdf":
			err = c.save(taken.File, "a PDF of "+reply.Count(taken.Pages, "page"))
		case c.file != nil:
			err = c.save(taken.File, fmt.Sprintf("a picture of %dx%d", taken.FileSize.Width, taken.FileSize.Height))
		}
		if err != nil {
			return err
		}
		if format == "pdf" {
			if wanted.save || wanted.scale != 1 {
				c.ignore("scale and save_to_disk, since a PDF gives no image")
			}
			c.out.List(pictureNotes(taken))
			return nil
		}
		area := fmt.Sprintf("It shows %dx%d CSS pixels of the page. To click by coordinate, take a plain screenshot.", taken.Area.Width, taken.Area.Height)
		return c.show(taken.Shot, wanted.save, append(pictureNotes(taken), area))
	})
}

func pictureNotes(taken capture.Taken) (notes []string) {
	add := func(applies bool, format string, args ...any) {
		if applies {
			notes = append(notes, fmt.Sprintf(format, args...))
		}
	}
	add(taken.Area != taken.Wanted, "It was cut: all of it is %dx%d, and a picture has at most %d pixels each way. Picture one element by its ref for the rest.",
		taken.Wanted.Width, taken.Wanted.Height, capture.MaxPictureSide)
	add(taken.Pages == capture.MaxPages, "That is the limit for a PDF, so any later pages were left out.")
	add(taken.Clipped, "A part that scrolls by itself hides some of it. Scroll that part, or make the viewport taller, for the rest.")
	add(taken.Undrawn, "The browser draws another site's frame only in view, so one here is blank. Picture it by its ref.")
	add(taken.Unrevealed, "Parts that show only while they are scrolled to may be blank. Picture one by its ref.")
	add(taken.Secrets, "Grey boxes mask secret fields.")
	add(taken.BlockedFrames, "Frames that are blocked were left blank.")
	return notes
}

// screenshot pictures the viewport, or a region of it.
func (c *call) screenshot(d *action.Driver, wanted picture) error {
	shot, err := capture.Screenshot(c.ctx, d.View, wanted.scale, wanted.region)
	if err != nil {
		return err
	}
	notes := []string{fmt.Sprintf("Coordinates are pixels of the %dx%d frame.", shot.Frame.Width, shot.Frame.Height)}
	if shot.Covered {
		notes = append(notes, "Grey boxes mask secret fields, or frames that are blocked.")
	}
	return c.show(shot, wanted.save, notes)
}

func (c *call) show(shot capture.Shot, save bool, notes []string) error {
	id := "ss_" + strings.ToLower(rand.Text()[:8])
	image, err := shot.JPEG()
	if err != nil {
		return err
	}
	c.memory.KeepScreenshot(id, image)
	c.guard.NoteFile(c.used.State().Addresses(), image)
	c.out.Say("Successfully captured screenshot (%dx%d, jpeg) - ID: %s", shot.Size.Width, shot.Size.Height, id)
	for _, note := range notes {
		c.out.Line(note)
	}
	if save {
		path, err := c.saveFile(c.hub.Dir.Path("captures"), id+".jpg", image)
		if err != nil {
			return err
		}
		c.out.Say("Saved to %s", path)
	}
	c.out.Image(shot.Data, "image/jpeg")
	return nil
}
