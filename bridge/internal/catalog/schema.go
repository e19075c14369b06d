// Package catalog declares every tool: its schema, its description, and how its arguments are read.
// The stub lists it without the tray; the bridge checks calls against it.
package catalog

//go:generate go run ./reference ../../../docs/tools.md

import (
	"encoding/json"
	"slices"
)

// Tool is one MCP tool.
type Tool struct {
	Name        string
	Description string
	Params      []Param
	ReadOnly    bool
}

// Param is one parameter, or the shape of an array's items.
type Param struct {
	Name        string
	Type        string // A JSON Schema type, or Scalar.
	Description string
	Required    bool
	Enum        []string
	// Min and Max bound a number, or an array's length, when Max is not zero.
	Min, Max float64
	Items    *Param
	Fields   []Param
}

// Scalar is the type of a parameter that takes a string, a number or a boolean.
const Scalar = "scalar"

// Sets are the values of --tools.
var Sets = []string{"standard", "compact", "all"}

// Set returns the tools of one of Sets, or nil.
func Set(name string) []Tool {
	switch name {
	case "standard":
		return append(slices.Clone(standard), standardAct)
	case "compact":
		return compact
	case "all":
		return slices.Concat(standard, compact)
	}
	return nil
}

// Lookup finds a tool in any set.
func Lookup(name string) (Tool, bool) {
	for _, set := range [][]Tool{standard, compact} {
		if at := slices.IndexFunc(set, func(tool Tool) bool { return tool.Name == name }); at >= 0 {
			return set[at], true
		}
	}
	return Tool{}, false
}

// Schema is the tool's input schema.
func (t Tool) Schema() json.RawMessage {
	schema := Param{Type: "object", Fields: t.Params}.schema()
	if schema.Properties == nil {
		schema.Properties = map[string]*jsonSchema{}
	}
	encoded, _ := json.Marshal(schema) // Plain strings, numbers and maps always encode.
	return encoded
}

type jsonSchema struct {
	Type        any                    `json:"type"`
	Description string                 `json:"description,omitempty"`
	Enum        []string               `json:"enum,omitempty"`
	Minimum     *float64               `json:"minimum,omitempty"`
	Maximum     *float64               `json:"maximum,omitempty"`
	MinItems    *float64               `json:"minItems,omitempty"`
	MaxItems    *float64               `json:"maxItems,omitempty"`
	Items       *jsonSchema            `json:"items,omitempty"`
	Properties  map[string]*jsonSchema `json:"properties,omitzero"`
	Required    []string               `json:"required,omitempty"`
}

func (p Param) schema() *jsonSchema {
	s := &jsonSchema{Type: p.Type, Description: p.Description, Enum: p.Enum}
	if p.Type == Scalar {
		s.Type = []string{"string", "boolean", "number"}
	}
	if p.Max != 0 && p.Type == "array" {
		s.MinItems, s.MaxItems = &p.Min, &p.Max
	} else if p.Max != 0 {
		s.Minimum, s.Maximum = &p.Min, &p.Max
	}
	if p.Items != nil {
		s.Items = p.Items.schema()
	}
	for _, field := range p.Fields {
		if s.Properties == nil {
			s.Properties = map[string]*jsonSchema{}
		}
		s.Properties[field.Name] = field.schema()
		if field.Required {
			s.Required = append(s.Required, field.Name)
		}
	}
	return s
}

func text(name, about string) Param    { return Param{Name: name, Type: "string", Description: about} }
func flag(name, about string) Param    { return Param{Name: name, Type: "boolean", Description: about} }
func integer(name, about string) Param { return Param{Name: name, Type: "integer", Description: about} }
func number(name, about string) Param  { return Param{Name: name, Type: "number", Description: about} }

func choice(name, about string, values ...string) Param {
	return Param{Name: name, Type: "string", Description: about, Enum: values}
}

func list(name, about string, item Param) Param {
	return Param{Name: name, Type: "array", Description: about, Items: &item}
}

func object(name, about string, fields ...Param) Param {
	return Param{Name: name, Type: "object", Description: about, Fields: fields}
}

func numbers(name, about string, count float64) Param {
	return list(name, about, number("", "")).within(count, count)
}

func (p Param) required() Param { p.Required = true; return p }

func (p Param) within(low, high float64) Param { p.Min, p.Max = low, high; return p }
