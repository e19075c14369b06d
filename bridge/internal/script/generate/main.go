// Command generate bundles the sandbox's runtime into dist.
package main

import (
	"log"
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

func main() {
	licence, err := os.ReadFile("../../../node_modules/core-js-pure/LICENSE")
	if err != nil {
		log.Fatalf("%v; run npm ci first", err)
	}
	bundle(api.BuildOptions{EntryPoints: []string{"runtime/main.ts"}})
	bundle(api.BuildOptions{
		EntryPoints: []string{"runtime/url.js"}, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, LineLimit: 500,
		Banner: map[string]string{"js": "/* core-js\n\n" + string(licence) + "*/"},
	})
}

func bundle(options api.BuildOptions) {
	options.Bundle, options.Write, options.Outdir, options.Format = true, true, "dist", api.FormatIIFE
	options.Target, options.LogLevel = api.ES2022, api.LogLevelWarning
	if len(api.Build(options).Errors) > 0 {
		log.Fatal("cannot bundle ", options.EntryPoints)
	}
}
