package action

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/wire"
)

const maxUpload = 64 << 20

// readFiles checks every file before it reads any, so that one too large is refused at once.
func (r *run) readFiles(ctx context.Context, paths []string) ([]File, error) {
	var total int64
	for i, path := range paths {
		path, err := r.Guard.Locate(path)
		if err != nil {
			return nil, err
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, unreadable(path, err)
		}
		if !info.Mode().IsRegular() {
			return nil, wire.Errorf(wire.CodeBadRequest, "%q is not a regular file. Give the paths of files, not of folders.", path)
		}
		paths[i], total = path, total+info.Size()
	}
	if total > maxUpload {
		return nil, wire.Errorf(wire.CodeTooLarge, "The files hold %d bytes, over the limit of %d MB. Send fewer or smaller ones.", total, maxUpload>>20)
	}
	resolved, err := r.Guard.CheckUpload(ctx, r.Addresses(ctx), paths)
	if err != nil {
		return nil, err
	}
	read := make([]File, len(paths))
	for i, path := range paths {
		data, err := readAtMost(resolved[i], maxUpload)
		if err != nil {
			return nil, unreadable(path, err)
		}
		kind, _, _ := strings.Cut(cmp.Or(mime.TypeByExtension(filepath.Ext(path)), http.DetectContentType(data)), ";")
		read[i] = File{Name: filepath.Base(path), Type: kind, Data: data}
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
