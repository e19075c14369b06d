// Package configfile changes one value in another program's JSON or TOML file and keeps every other byte.
package configfile

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
)

// Format parses and edits one syntax. A path names a value through nested objects.
type Format interface {
	parse(text string) (map[string]any, error)
	set(text string, path []string, value any, newline string) (string, error)
	remove(text string, path []string) (string, error)
}

const bom = "\ufeff"

// Parse reads a whole file. An empty one is an empty object.
func Parse(format Format, content []byte) (map[string]any, error) {
	if bytes.IndexByte(content, 0) >= 0 {
		return nil, errors.New("it is not UTF-8 text")
	}
	return format.parse(strings.TrimPrefix(string(content), bom))
}

// Get returns the value at path, or nil.
func Get(document map[string]any, path ...string) any {
	var value any = document
	for _, name := range path {
		object, _ := value.(map[string]any)
		value = object[name]
	}
	return value
}

// Set puts value at path.
func Set(format Format, content []byte, path []string, value any) ([]byte, error) {
	newline := "\n"
	if bytes.Contains(content, []byte("\r\n")) {
		newline = "\r\n"
	}
	return edit(format, content, path, value, func(text string) (string, error) { return format.set(text, path, value, newline) })
}

// Remove takes out the value at path.
func Remove(format Format, content []byte, path []string) ([]byte, error) {
	return edit(format, content, path, nil, func(text string) (string, error) { return format.remove(text, path) })
}

// edit reads its own result back, so that a layout that it misjudged is an error and never a damaged file.
func edit(format Format, content []byte, path []string, want any, change func(string) (string, error)) ([]byte, error) {
	before, err := Parse(format, content)
	if err != nil {
		return nil, err
	}
	text, marked := strings.CutPrefix(string(content), bom)
	if text, err = change(text); err != nil {
		return nil, err
	}
	after, err := format.parse(text)
	if err != nil || !reflect.DeepEqual(Get(after, path...), want) || !reflect.DeepEqual(without(before, path), without(after, path)) {
		return nil, errors.New("its " + path[0] + " is laid out in a way that Pillion cannot edit safely")
	}
	if marked {
		text = bom + text
	}
	return []byte(text), nil
}

// without deletes path, and the objects that held nothing else.
func without(document map[string]any, path []string) map[string]any {
	if inner, ok := document[path[0]].(map[string]any); len(path) == 1 || document[path[0]] == nil || ok && len(without(inner, path[1:])) == 0 {
		delete(document, path[0])
	}
	return document
}
