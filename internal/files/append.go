package files

import (
	"errors"
	"os"
)

// AppendLine adds a line to a private file, and returns the file's size. A write that fails leaves the file as it was.
// The file is opened each time, so the person can delete it whenever they like.
func AppendLine(path string, line []byte) (size int64, err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}
	size = info.Size()
	var last [1]byte
	if _, err := file.ReadAt(last[:], size-1); err == nil && last[0] != '\n' {
		line = append([]byte{'\n'}, line...) // A crash cut the last line short.
	}
	if _, err := file.WriteAt(line, size); err != nil {
		return size, errors.Join(err, file.Truncate(size))
	}
	return size + int64(len(line)), nil
}
