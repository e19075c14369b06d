package apps

import (
	"os/exec"

	"pillion/eval/internal/rig"
)

// startNodeRED answers paths of its API.
func startNodeRED(s *server) func(string) string {
	s.write("settings.json", s.seed("node-red.json"))
	s.write("flows.json", s.seed("flows.json"))
	node, err := exec.LookPath("node")
	s.Must(err)
	program := rig.Source("eval", "apps", "node_modules", "node-red", "red.js")
	s.serve(s.Command(node, program, "--port", s.port, "--userDir", s.dir, "--settings", s.path("settings.json")), "/flows")
	return s.get
}
