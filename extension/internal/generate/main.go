// Command generate writes extension/wire.ts from bridge/wire and builds extension/dist.
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/evanw/esbuild/pkg/api"

	"pillion/bridge/wire"
)

// buildMark stands for the digest in the sources, which cannot contain their own hash.
const buildMark = "PILLION_BUILD_DIGEST"

// versionMark stands for wire.Version in the manifest.
const versionMark = "PILLION_VERSION"

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	types, err := typeScript("../bridge/wire")
	if err != nil {
		return err
	}
	if err := os.WriteFile("wire.ts", types, 0o644); err != nil {
		return err
	}
	files, err := bundle()
	if err != nil {
		return err
	}
	if err := addStatic(files); err != nil {
		return err
	}
	files["manifest.json"] = bytes.ReplaceAll(files["manifest.json"], []byte(versionMark), []byte(wire.Version))
	if err := addLibraries(files); err != nil {
		return err
	}
	return writeDist(files)
}

// addLibraries adds axe-core, which is loaded only when it is asked for, and the licences of all bundled code.
func addLibraries(files map[string][]byte) (err error) {
	modules := os.DirFS("../node_modules")
	if files["axe.js"], err = fs.ReadFile(modules, "axe-core/axe.min.js"); err != nil {
		return fmt.Errorf("%w; run npm ci first", err)
	}
	for _, name := range []string{
		"acorn/LICENSE", "preact/LICENSE", "axe-core/LICENSE", "axe-core/LICENSE-3RD-PARTY.txt",
		"@jridgewell/trace-mapping/LICENSE", "@jridgewell/sourcemap-codec/LICENSE", "@jridgewell/resolve-uri/LICENSE",
	} {
		text, err := fs.ReadFile(modules, name)
		if err != nil {
			return err
		}
		files["licences.txt"] = fmt.Appendf(files["licences.txt"], "==== %s\n\n%s\n", name, text)
	}
	return nil
}

// bundle turns each NAME/main.ts or main.tsx into NAME.js.
func bundle() (map[string][]byte, error) {
	entries, err := filepath.Glob("*/main.ts*")
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		result := api.Build(api.BuildOptions{
			EntryPoints: []string{entry},
			Bundle:      true,
			Format:      api.FormatIIFE,
			Engines:     []api.Engine{{Name: api.EngineChrome, Version: "142"}},
			LogLevel:    api.LogLevelWarning,
		})
		if len(result.Errors) > 0 {
			return nil, errors.New("cannot bundle " + entry)
		}
		files[filepath.Dir(entry)+".js"] = result.OutputFiles[0].Contents
	}
	return files, nil
}

func addStatic(files map[string][]byte) error {
	static := os.DirFS("static")
	return fs.WalkDir(static, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		files[name], err = fs.ReadFile(static, name)
		return err
	})
}

func writeDist(files map[string][]byte) error {
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		_, _ = fmt.Fprintf(digest, "%s\x00%s\x00", name, files[name])
	}
	build := []byte(hex.EncodeToString(digest.Sum(nil))[:16])
	files["build.txt"] = []byte(buildMark + "\n")
	if err := os.RemoveAll("dist"); err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join("dist", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, bytes.ReplaceAll(content, []byte(buildMark), build), 0o644); err != nil {
			return err
		}
	}
	return nil
}
