package action

import (
	"context"
	"slices"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// File is a file to upload.
type File struct {
	Name, Type string
	Data       []byte
}

// pieceSize keeps each message well under every link's limit.
const pieceSize = 512 << 10

// Upload gives files to a file input, a button that opens a picker, or a drop zone.
type Upload struct {
	Target Target
	// Paths are read once the step is allowed. With none, Files are given.
	Paths []string
	Files []File
}

func (u Upload) declare(*Driver) declaration {
	read := func(ctx context.Context, r *run) (err error) {
		if r.files = u.Files; u.Paths != nil {
			r.files, err = r.readFiles(ctx, slices.Clone(u.Paths))
		}
		return err
	}
	return declaration{verb: "upload", writes: true, effect: policy.Write, target: u.Target, action: "upload", prepare: read}
}

func (Upload) take(ctx context.Context, r *run, target spot) error {
	if target.Doc == nil {
		at, err := r.checkActionable(ctx, target, wire.IntentHover)
		if err != nil {
			return err
		}
		r.target, r.out.Target.Point = at.Element, nil
	}
	for _, file := range r.files {
		if err := r.Guard.CheckCarriedFile(ctx, r.AddressesOf(r.target.Doc), file.Name, file.Data); err != nil {
			return err
		}
	}
	if err := r.stage(ctx); err != nil {
		return err
	}
	given, err := r.offerFiles(ctx, false)
	if err != nil || given.Needs == "" {
		return err
	}
	if _, err := r.click(ctx, spot{Element: r.target}, Click{}); err != nil {
		return err
	}
	// The click is what hands the files over, so the page may have gone on with them.
	if _, err = r.offerFiles(ctx, true); wire.CodeOf(err) == wire.CodeStale {
		return nil
	}
	return r.unlessResult(err)
}

func (r *run) offerFiles(ctx context.Context, afterClick bool) (wire.Filled, error) {
	before := r.mark()
	request := wire.UploadRequest{Watch: r.watching(), ID: r.target.ID, AfterClick: afterClick}
	given, err := sendPageInput(ctx, r, r.target.Doc, asInput, wire.PageUpload, request, hasSettled)
	if given.Node.Role != "" {
		r.target.Node = given.Node
	}
	if r.latest != browser.NotSent {
		return given, r.afterFilling(ctx, before, given.Settled, err)
	}
	if given.Obstacle != nil && given.Obstacle.Kind == wire.ObstacleRejected {
		return given, r.verdict(cause.TakesNoFiles(r.Label(r.target)))
	}
	r.out.Verdict = afterClick && given.Obstacle != nil
	return given, r.obstacleError(r.target, r.target.Doc, given.Obstacle, err)
}

// stage copies the files to the page script, where the page cannot see them yet.
func (r *run) stage(ctx context.Context) error {
	for index, file := range r.files {
		r.out.Files = append(r.out.Files, outcome.File{Name: file.Name, Size: len(file.Data)})
		for start := 0; start == 0 || start < len(file.Data); start += pieceSize {
			piece := wire.FilePiece{
				First: index == 0 && start == 0, Index: index, Name: file.Name, Type: file.Type,
				Data: file.Data[start:min(start+pieceSize, len(file.Data))],
			}
			if _, _, err := tab.CallPage(ctx, r.View, r.target.Doc, wire.PageStage, piece); err != nil {
				return r.obstacleError(r.target, r.target.Doc, nil, err)
			}
		}
	}
	return nil
}
