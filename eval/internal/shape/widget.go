package shape

import (
	"fmt"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"

	"pillion/eval/internal/rig"
)

// bundle adds widget.js and widget.css to files.
func bundle(source string, files map[string]string) error {
	if _, err := rig.NodeModules("eval/widgets"); err != nil {
		return err
	}
	result := api.Build(api.BuildOptions{
		EntryPoints:      []string{rig.Source("eval", "widgets", source)},
		Outfile:          "widget.js",
		Bundle:           true,
		Format:           api.FormatESModule,
		JSX:              api.JSXAutomatic,
		MinifyWhitespace: true,
		Define:           map[string]string{"process.env.NODE_ENV": `"production"`},
	})
	if len(result.Errors) > 0 {
		return fmt.Errorf("bundle %s: %s", source, result.Errors[0].Text)
	}
	files["widget.css"] = ""
	for _, file := range result.OutputFiles {
		files[filepath.Base(file.Path)] = string(file.Contents)
	}
	return nil
}
