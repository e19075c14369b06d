//go:build !windows

package files

import "path/filepath"

// Resolve returns where an existing path really leads.
func Resolve(path string) (string, error) { return filepath.EvalSymlinks(path) }
