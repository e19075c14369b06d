package tools

import (
	"cmp"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/session/memory"
)

var _ = define(Spec{
	Name: "file_upload", Title: "Upload files", In: standard, Effects: policy.Write,
	Description: "Give local files to a file input, a button that opens a file picker, or a drop zone; 64 MB in all at most. No picker opens.",
}, func(c *call, args fileUploadArgs) error {
	return c.do(action.Upload{Target: action.Ref(args.Ref), Paths: args.Paths}, manner{})
})

type fileUploadArgs struct {
	Paths []string `arg:"paths,required" range:"1,100" help:"Absolute, or relative to the client's working folder."`
	Ref   string   `arg:"ref,required" help:"The input, button or drop zone."`
	namedTab
}

var _ = define(Spec{
	Name: "upload_image", Title: "Upload a screenshot", In: standard, Effects: policy.Write,
	Description: "Give one of this session's latest screenshots to a file input, a picker button or a drop zone.",
}, uploadImage)

type uploadImageArgs struct {
	ImageID string `arg:"imageId,required" help:"A screenshot's ID, such as ss_1a2b3c."`
	namedTab
	Ref        string    `arg:"ref" help:"The input, button or drop zone."`
	Coordinate []float64 `arg:"coordinate" unless:"ref" range:"2,2" help:"[x, y] of it, in place of ref."`
	Filename   string    `arg:"filename" help:"The name that the page sees."`
}

func uploadImage(c *call, args uploadImageArgs) error {
	id := strings.TrimSpace(args.ImageID)
	image := c.memory.Screenshot(id)
	if image == nil {
		return invalid("There is no screenshot %.40q: a session keeps its last %d, or fewer if they are large. Take one, and use its ID.", id, memory.KeptScreenshots)
	}
	name, err := fileName(cmp.Or(args.Filename, "screenshot.jpg"))
	if err != nil {
		return err
	}
	target, err := targetOf(args.Ref, args.Coordinate)
	if target == (action.Target{}) {
		return cmp.Or(err, invalid("upload_image needs a ref or a coordinate."))
	}
	return c.do(action.Upload{Target: target, Files: []action.File{{Name: name, Type: "image/jpeg", Data: image}}}, manner{})
}
