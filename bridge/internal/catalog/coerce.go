package catalog

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"pillion/bridge/wire"
)

// Args are a call's arguments, checked and in their clean forms.
type Args map[string]any

// Has says whether an argument was given.
func (a Args) Has(name string) bool { return a[name] != nil }

// Text returns a string argument, or "".
func (a Args) Text(name string) string { value, _ := a[name].(string); return value }

// Flag returns a boolean argument, or false.
func (a Args) Flag(name string) bool { value, _ := a[name].(bool); return value }

// Number returns a numeric argument, or fallback.
func (a Args) Number(name string, fallback float64) float64 {
	if value, ok := a[name].(float64); ok {
		return value
	}
	return fallback
}

// Int returns an integer argument, or fallback.
func (a Args) Int(name string, fallback int) int { return int(a.Number(name, float64(fallback))) }

// List returns an array argument whose items have the type T: string, float64 or Args.
func List[T any](a Args, name string) []T {
	items, _ := a[name].([]any)
	typed := make([]T, len(items))
	for i, item := range items {
		typed[i], _ = item.(T)
	}
	return typed
}

// Parse checks a call's arguments. It also returns the names that the tool does not take.
func (t Tool) Parse(raw json.RawMessage) (Args, []string, error) {
	var given any
	if len(raw) > 0 {
		if err := decode(raw, &given); err != nil {
			return nil, nil, invalid("The arguments of %s are not JSON: %v.", t.Name, err)
		}
	}
	return t.Check(given)
}

// Check is Parse for arguments that are decoded already.
func (t Tool) Check(given any) (Args, []string, error) {
	if given == nil {
		given = Args{}
	}
	fields, ok := asObject(given)
	if !ok {
		return nil, nil, invalid("The arguments of %s must be an object, not %s.", t.Name, describe(given))
	}
	args, unknown, err := coerceFields(t.Params, fields, "")
	if err != nil {
		return nil, nil, invalid("%s: %v.", t.Name, err)
	}
	return args, unknown, nil
}

// decode keeps numbers as they were written, so that a long one can still become text exactly.
func decode(raw []byte, into *any) error {
	if !json.Valid(raw) {
		return json.Unmarshal(raw, into)
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	return decoder.Decode(into)
}

func coerceFields(params []Param, given Args, path string) (Args, []string, error) {
	args, unknown := Args{}, []string(nil)
	for _, name := range slices.Sorted(maps.Keys(given)) {
		at := slices.IndexFunc(params, func(p Param) bool { return canonical(p.Name) == canonical(name) })
		value := given[name]
		if value == nil {
			continue
		} else if at < 0 {
			unknown = append(unknown, name)
			continue
		}
		param := params[at]
		if blank, isText := value.(string); isText && param.takesNoText() && slices.Contains([]string{"", "null"}, strings.TrimSpace(blank)) {
			continue
		}
		clean, err := param.coerce(value, path+param.Name)
		if err != nil {
			return nil, nil, err
		}
		args[param.Name] = clean
	}
	for _, param := range params {
		if param.Required && !args.Has(param.Name) {
			return nil, nil, fmt.Errorf("%s%s is required. Give %s", path, param.Name, param.Expectation())
		}
	}
	return args, unknown, nil
}

func (p Param) takesNoText() bool { return p.Enum != nil || p.Type != "string" && p.Type != Scalar }

// canonical folds the spellings of one name: letter case, separators, and tabId for tab.
func canonical(name string) string {
	name = strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(name))
	if name == "tabid" {
		return "tab"
	}
	return name
}

func (p Param) coerce(value any, path string) (any, error) {
	var clean any
	var ok bool
	switch p.Type {
	case "string":
		clean, ok = p.asChoice(value)
	case "boolean":
		clean, ok = AsBool(value)
	case "number", "integer":
		n, isNumber := asNumber(value)
		clean, ok = n, isNumber && p.allows(n) && (p.Type == "number" || n == math.Trunc(n))
	case Scalar:
		clean, ok = asScalar(value)
	case "array":
		if items := p.asArray(value); items != nil && p.allows(float64(len(items))) {
			return p.coerceItems(items, path)
		}
	case "object":
		fields, isObject := asObject(value)
		if isObject && p.Fields != nil {
			args, _, err := coerceFields(p.Fields, fields, path+".")
			return args, err
		}
		clean, ok = fields, isObject
	}
	if !ok {
		return nil, fmt.Errorf("%s must be %s, not %s", path, p.Expectation(), describe(value))
	}
	return clean, nil
}

func (p Param) coerceItems(items []any, path string) (any, error) {
	clean := make([]any, len(items))
	for i, item := range items {
		var err error
		if clean[i], err = p.Items.coerce(item, fmt.Sprintf("%s[%d]", path, i)); err != nil {
			return nil, err
		}
	}
	return clean, nil
}

func (p Param) allows(n float64) bool { return p.Max == 0 || p.Min <= n && n <= p.Max }

func (p Param) asChoice(value any) (string, bool) {
	given, ok := asText(value)
	if !ok || p.Enum == nil {
		return given, ok
	}
	at := slices.IndexFunc(p.Enum, func(option string) bool { return canonical(option) == canonical(given) })
	if at < 0 {
		return "", false
	}
	return p.Enum[at], true
}

func asText(value any) (string, bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case json.Number, bool:
		return fmt.Sprint(value), true
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64), true
	}
	return "", false
}

// asScalar gives text: the field decides what "true" or "3" means. An array becomes JSON text.
func asScalar(value any) (string, bool) {
	if items, isArray := value.([]any); isArray {
		encoded, err := json.Marshal(items)
		return string(encoded), err == nil
	}
	return asText(value)
}

// AsBool reads a boolean in any of the forms that models send.
func AsBool(value any) (result, ok bool) {
	given, _ := asText(value)
	switch strings.ToLower(strings.TrimSpace(given)) {
	case "true", "1", "yes", "on":
		return true, true
	case "false", "0", "no", "off":
		return false, true
	}
	return false, false
}

func asNumber(value any) (float64, bool) {
	given, _ := asText(value)
	n, err := strconv.ParseFloat(strings.TrimSpace(given), 64)
	return n, err == nil && math.Abs(n) < 1<<53
}

func (p Param) asArray(value any) []any {
	if given, isText := value.(string); isText {
		if p.Items.Type == "number" {
			given = "[" + strings.Trim(given, "[]() ") + "]"
		}
		var parsed any
		if decode([]byte(given), &parsed) == nil {
			value = parsed
		}
		if _, isArray := value.([]any); !isArray && p.Items.Type == "string" {
			return []any{given}
		}
	}
	if fields, isObject := value.(map[string]any); isObject && p.Items.Type == "object" {
		return []any{fields}
	}
	items, _ := value.([]any)
	return items
}

func asObject(value any) (Args, bool) {
	if given, isText := value.(string); isText && decode([]byte(given), &value) != nil {
		return nil, false
	}
	switch value := value.(type) {
	case Args:
		return value, true
	case map[string]any:
		return value, true
	}
	return nil, false
}

// Expectation says in words which values the parameter takes.
func (p Param) Expectation() string {
	kind := map[string]string{
		"string": "text", "boolean": "true or false", "number": "a number", "integer": "a whole number",
		"array": "an array", "object": "an object", Scalar: "text, a number or a boolean",
	}[p.Type]
	switch {
	case p.Enum != nil:
		return "one of " + strings.Join(p.Enum, ", ")
	case p.Name == "tabId":
		return "a tab's number from tabs_context_mcp"
	case p.Max == 0:
		return kind
	case p.Type != "array":
		return fmt.Sprintf("%s from %s to %s", kind, plain(p.Min), plain(p.Max))
	case p.Min == p.Max:
		return fmt.Sprintf("an array of %s %ss", plain(p.Max), p.Items.Type)
	}
	return fmt.Sprintf("an array of %s to %s %ss", plain(p.Min), plain(p.Max), p.Items.Type)
}

func plain(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func describe(value any) string {
	if items, isArray := value.([]any); isArray {
		return fmt.Sprintf("an array of %d", len(items))
	}
	if given, ok := asText(value); ok {
		return fmt.Sprintf("%.60q", given)
	}
	if value == nil {
		return "null"
	}
	return "an object"
}

func invalid(format string, args ...any) error {
	return wire.Errorf(wire.CodeBadRequest, format, args...)
}
