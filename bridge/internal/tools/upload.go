package tools

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/wire"
	"pillion/internal/files"
)

const maxUpload = 64 << 20

var _ = define(Spec{
	Name: "file_upload", Title: "Upload files", In: standard, Effects: policy.Write,
	Description: "Give local files to a file input, a button that opens a file picker, or a drop zone; 64 MB in all at most. No picker opens.",
}, func(c *call, args fileUploadArgs) error {
	step, err := c.uploadStep(action.Ref(args.Ref), args.Paths)
	if err != nil {
		return err
	}
	return c.do(step, manner{})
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
	Coordinate []float64 `arg:"coordinate" range:"2,2" help:"[x, y] of it, in place of ref."`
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
	picture := []action.File{{Name: name, Type: "image/jpeg", Data: image}}
	return c.do(action.Upload{Target: target, Files: func([]string) ([]action.File, error) { return picture, nil }}, manner{})
}

func (c *call) uploadStep(target action.Target, paths []string) (action.Step, error) {
	read := func(page []string) ([]action.File, error) { return c.readFiles(page, paths) }
	return action.Upload{Target: target, Files: read, Paths: slices.Clone(paths)}, c.session.CheckFileAccess()
}

// readFiles checks every file before it reads any, so that one too large is refused at once.
func (c *call) readFiles(page, paths []string) ([]action.File, error) {
	var total int64
	resolved := make([]string, len(paths))
	for i, path := range paths {
		path = c.fromFolder(path)
		info, err := os.Stat(path)
		if err == nil {
			resolved[i], err = files.Resolve(path)
		}
		if err != nil {
			return nil, unreadable(path, err)
		}
		if !info.Mode().IsRegular() {
			return nil, invalid("%q is not a regular file. Give the paths of files, not of folders.", path)
		}
		paths[i], total = path, total+info.Size()
	}
	if total > maxUpload {
		return nil, wire.Errorf(wire.CodeTooLarge, "The files hold %d bytes, over the limit of %d MB. Send fewer or smaller ones.", total, maxUpload>>20)
	}
	if err := c.guard.CheckUpload(c.ctx, page, resolved); err != nil {
		return nil, err
	}
	read := make([]action.File, len(paths))
	for i, path := range paths {
		data, err := readAtMost(resolved[i], maxUpload)
		if err != nil {
			return nil, unreadable(path, err)
		}
		kind, _, _ := strings.Cut(cmp.Or(mime.TypeByExtension(filepath.Ext(path)), http.DetectContentType(data)), ";")
		read[i] = action.File{Name: filepath.Base(path), Type: kind, Data: data}
	}
	return read, nil
}

func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

func unreadable(path string, err error) error {
	if problem, ok := errors.AsType[*fs.PathError](err); ok {
		err = problem.Err
	}
	return cause.UnreadableFile(path, err)
}
