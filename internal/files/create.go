package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// CreateNumbered writes a new private file, numbering its name if that is taken, and returns its path.
func CreateNumbered(folder, name string, content []byte) (string, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", fmt.Errorf("Cannot make %s (%w). Check its permissions.", folder, err)
	}
	extension := filepath.Ext(name)
	path := filepath.Join(folder, name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(folder, fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(name, extension), n, extension))
			continue
		}
		if err == nil {
			_, err = file.Write(content)
			if err = errors.Join(err, file.Close()); err != nil {
				_ = os.Remove(path)
			}
		}
		if err != nil {
			return "", fmt.Errorf("Cannot save %s (%w). Check the free disk space.", path, err)
		}
		return path, nil
	}
}
