package configfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// JSON allows comments and trailing commas.
var JSON Format = jsonFormat{}

type jsonFormat struct{}

const space = " \t\r\n"

// completed gives an object to a file that is empty or holds only comments.
func completed(text, newline string) string {
	whole := text
	if whole != "" && !strings.HasSuffix(whole, "\n") {
		whole += newline
	}
	whole += "{}" + newline
	if _, err := hujson.Parse([]byte(whole)); err == nil {
		return whole
	}
	return text
}

func parseTree(text string) (hujson.Value, error) {
	// The parser wants a line comment to end with a newline, even at the end of the file.
	tree, err := hujson.Parse([]byte(text + "\n"))
	if err != nil {
		return tree, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	if tree.Value.Kind() != '{' {
		return tree, errors.New("it does not hold a JSON object")
	}
	return tree, nil
}

func (jsonFormat) parse(text string) (document map[string]any, err error) {
	tree, err := parseTree(completed(text, "\n"))
	if err != nil {
		return nil, err
	}
	tree.Standardize()
	decoder := json.NewDecoder(bytes.NewReader(tree.Pack()))
	decoder.UseNumber()
	return document, decoder.Decode(&document)
}

// memberIndex finds the last member of a name, which is the one that clients use.
func memberIndex(object *hujson.Object, name string) int {
	for i, member := range slices.Backward(object.Members) {
		if member.Name.Value.(hujson.Literal).String() == name {
			return i
		}
	}
	return -1
}

func (jsonFormat) set(text string, path []string, value any, newline string) (string, error) {
	text = completed(text, newline)
	node, err := parseTree(text)
	if err != nil {
		return "", err
	}
	unit := indentUnit(node)
	for depth := 0; ; depth++ {
		indent := strings.Repeat(unit, depth)
		if depth == len(path) || node.Value.Kind() == 'n' {
			return text[:node.StartOffset] + render(path[depth:], value, indent, unit, newline) + text[node.EndOffset:], nil
		}
		object, ok := node.Value.(*hujson.Object)
		if !ok {
			return "", fmt.Errorf("its %q is not an object", path[depth-1])
		}
		i := memberIndex(object, path[depth])
		if i < 0 {
			member := fmt.Sprintf("%s%q: %s", newline+indent+unit, path[depth], render(path[depth+1:], value, indent+unit, unit, newline))
			return appendMember(text, node, member, newline+indent), nil
		}
		node = object.Members[i].Value
	}
}

func indentUnit(root hujson.Value) string {
	if members := root.Value.(*hujson.Object).Members; len(members) > 0 {
		before := string(members[0].Name.BeforeExtra)
		if i := strings.LastIndex(before, "\n"); i >= 0 && i+1 < len(before) && strings.Trim(before[i:], space) == "" {
			return before[i+1:]
		}
	}
	return "  "
}

func render(path []string, value any, indent, unit, newline string) string {
	for _, name := range slices.Backward(path) {
		value = map[string]any{name: value}
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(indent, unit)
	_ = encoder.Encode(value) // A value that does not encode fails the check in edit.
	return strings.ReplaceAll(strings.TrimSpace(out.String()), "\n", newline)
}

// appendMember adds a member after any closing comments, and follows the object's use of a trailing comma.
func appendMember(text string, node hujson.Value, member, closingLine string) string {
	members := node.Value.(*hujson.Object).Members
	at := len(strings.TrimRight(text[:node.EndOffset-1], space))
	if len(members) == 0 {
		if !strings.Contains(text[at:node.EndOffset], "\n") {
			member += closingLine
		}
		return text[:at] + member + text[at:]
	}
	last := members[len(members)-1].Value
	if last.AfterExtra != nil {
		return text[:at] + member + "," + text[at:]
	}
	return text[:last.EndOffset] + "," + text[last.EndOffset:at] + member + text[at:]
}

func (jsonFormat) remove(text string, path []string) (string, error) {
	node, err := parseTree(completed(text, "\n"))
	if err != nil {
		return "", err
	}
	for depth := 0; ; depth++ {
		object, ok := node.Value.(*hujson.Object)
		if !ok {
			return text, nil
		}
		i := memberIndex(object, path[depth])
		if i < 0 {
			return text, nil
		}
		if depth == len(path)-1 {
			return cutMember(text, node, i), nil
		}
		node = object.Members[i].Value
	}
}

func cutMember(text string, node hujson.Value, i int) string {
	members := node.Value.(*hujson.Object).Members
	member := members[i]
	head, tail := text[:member.Name.StartOffset], text[member.Value.EndOffset:]
	if i < len(members)-1 || member.Value.AfterExtra != nil {
		comma := len(member.Value.AfterExtra)
		tail = tail[:comma] + tail[comma+1:]
	} else if i > 0 {
		comma := members[i-1].Value.EndOffset + len(members[i-1].Value.AfterExtra)
		head = head[:comma] + head[comma+1:]
	}
	// The line break before the member must stay unless one follows: it may end a comment.
	trimmed := strings.TrimRight(head, space)
	if strings.HasPrefix(strings.TrimLeft(tail, " \t\r"), "\n") || !strings.Contains(trimmed[strings.LastIndex(trimmed, "\n")+1:], "//") {
		head = trimmed
	}
	if rest := strings.TrimLeft(tail, space); strings.TrimRight(head, space) == text[:node.StartOffset+1] && strings.HasPrefix(rest, "}") {
		return text[:node.StartOffset+1] + rest
	}
	return head + tail
}
