package host

// inspectParent learns nothing here: the browser starts its host through cmd.exe.
func inspectParent() (executable, dataDir string) { return "", dataDirFlag(nil) }
