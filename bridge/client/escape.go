package client

// escape is a way for a new process on Windows to get away from its starter. A detached one still shares the
// starter's job, its process tree and, under a Store app, a registry that no browser reads.
type escape int

const (
	// asShellsChild leaves all three.
	asShellsChild escape = iota
	// outOfJob is refused by a job that does not allow it.
	outOfJob
	onlyDetached
)

// escapes lists the ways to try, best first. A child of the shell runs as the shell's user.
func escapes(hasOwnShell bool) []escape {
	if hasOwnShell {
		return []escape{asShellsChild, outOfJob, onlyDetached}
	}
	return []escape{outOfJob, onlyDetached}
}
