package shape

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"pillion/eval/internal/rig"
)

// bundle adds widget.js and widget.css to files. It runs npm's esbuild, since the Go one is slow to compile with -race.
func bundle(r *rig.Rig, source string, files map[string]string) error {
	modules, err := rig.NodeModules("eval/widgets")
	if err != nil {
		return err
	}
	folder := r.Path("widgets", source)
	output, err := exec.Command(filepath.Join(modules, ".bin", "esbuild"), rig.Source("eval", "widgets", source),
		"--bundle", "--format=esm", "--jsx=automatic", "--minify", "--outfile="+filepath.Join(folder, "widget.js")).CombinedOutput()
	if err != nil {
		return fmt.Errorf("bundle %s: %w\n%s", source, err, output)
	}
	for _, name := range []string{"widget.js", "widget.css"} {
		content, _ := os.ReadFile(filepath.Join(folder, name)) // Not every widget has styles.
		files[name] = string(content)
	}
	return nil
}
