package configfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// TOML edits whole tables.
var TOML Format = tomlFormat{}

type tomlFormat struct{}

func (tomlFormat) parse(text string) (map[string]any, error) {
	document := map[string]any{}
	err := toml.Unmarshal([]byte(text), &document)
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := fault.Position()
		return nil, fmt.Errorf("line %d, column %d: %s", line, column, strings.TrimPrefix(err.Error(), "toml: "))
	}
	return document, err
}

func (f tomlFormat) set(text string, path []string, value any, newline string) (string, error) {
	text, err := f.remove(text, path)
	if err != nil {
		return "", err
	}
	var table strings.Builder
	if err := toml.NewEncoder(&table).SetTablesInline(true).Encode(value); err != nil {
		return "", err
	}
	if text != "" {
		if !strings.HasSuffix(text, "\n") {
			text += newline
		}
		text += newline
	}
	return text + strings.ReplaceAll("["+strings.Join(path, ".")+"]\n"+table.String(), "\n", newline), nil
}

// statement is a header, a key with its value, or a comment on a line of its own.
type statement struct {
	start  int
	key    []string
	header bool
}

func statements(text string) ([]statement, error) {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(text))
	var all []statement
	var table []string
	for parser.NextExpression() {
		node := parser.Expression()
		next, offset := statement{header: node.Kind == unstable.Table || node.Kind == unstable.ArrayTable}, node.Raw.Offset
		if node.Kind != unstable.Comment {
			for parts := node.Key(); parts.Next(); {
				next.key, offset = append(next.key, string(parts.Node().Data)), parts.Node().Raw.Offset
			}
			if next.header {
				table = next.key
			} else {
				next.key = slices.Concat(table, next.key)
			}
		}
		next.start = strings.LastIndex(text[:offset], "\n") + 1
		all = append(all, next)
	}
	return all, parser.Error()
}

func (tomlFormat) remove(text string, path []string) (string, error) {
	all, err := statements(text)
	if err != nil {
		return "", err
	}
	end := len(text)
	for _, s := range slices.Backward(all) {
		if len(s.key) >= len(path) && slices.Equal(s.key[:len(path)], path) {
			last := s.start + len(strings.TrimRight(text[s.start:end], space))
			_, rest, _ := strings.Cut(text[last:], "\n")
			// A header takes the blank line above it along.
			for _, blank := range []string{"\n", "\r\n"} {
				if s.header && strings.HasSuffix(text[:s.start], "\n"+blank) {
					s.start -= len(blank)
					break
				}
			}
			text = text[:s.start] + rest
		}
		end = s.start
	}
	return text, nil
}
