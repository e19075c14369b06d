package apps

import (
	"os"
	"path/filepath"
)

// startJupyter answers the name of a file in its folder with the file's text.
func startJupyter(s *server) func(string) string {
	s.write("config/jupyter_server_config.json", s.seed("jupyter.json"))
	s.write("config/lab/user-settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings", `{"fetchNews": "false", "checkForUpdates": false}`)
	for _, name := range []string{"sums.ipynb", "report.ipynb"} {
		s.write("work/"+name, s.seed("notebook.json"))
	}
	s.write("work/stock.py", "def count(items):\n    return len(items)\n")
	s.write("work/draft.txt", "To be renamed.\n")
	cmd := s.Command(condaProgram("jupyter-lab"), "--port="+s.port)
	cmd.Env = append(cmd.Env, "PATH="+filepath.Dir(cmd.Path)+":/usr/bin:/bin", "JUPYTER_CONFIG_DIR="+s.path("config"), "JUPYTER_DATA_DIR="+s.path("data"))
	s.serve(cmd, "/api")
	return func(name string) string {
		content, _ := os.ReadFile(s.path("work/" + name)) // A task may be about to make it.
		return string(content)
	}
}
