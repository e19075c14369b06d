package files

import (
	"io/fs"

	"golang.org/x/sys/windows"
)

// Resolve returns where an existing path really leads. It asks the system, since filepath.EvalSymlinks stops at a junction.
func Resolve(path string) (string, error) {
	final, err := finalPath(path)
	if err != nil {
		return "", &fs.PathError{Op: "resolve", Path: path, Err: err}
	}
	return usualForm(final), nil
}

func finalPath(path string) (string, error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return "", err
	}
	// With no access asked for, this opens what another program has locked. The last flag lets it open a folder.
	const shareAll = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	handle, err := windows.CreateFile(name, 0, shareAll, nil, windows.OPEN_EXISTING, windows.FILE_FLAG_BACKUP_SEMANTICS, 0)
	if err != nil {
		return "", err
	}
	defer windows.CloseHandle(handle) //nolint:errcheck // Nothing was written.
	final := make([]uint16, windows.MAX_LONG_PATH)
	_, err = windows.GetFinalPathNameByHandle(handle, &final[0], windows.MAX_LONG_PATH, 0)
	return windows.UTF16ToString(final), err
}
