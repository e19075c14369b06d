package schema

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
)

// Scalar is a string, a number or a boolean, as text. Whatever it is given to decides what "true" or "3" means.
type Scalar string

// Document is text that may also be given as the JSON value that it spells.
type Document string

// Named is an object that may also be given as a list: of names, or of objects with a name and a default.
type Named map[string]any

// Of describes the fields of a struct, and of those that it embeds, from their tags:
//
//	arg:"name" or arg:"name,required"
//	help:"What a model is told."
//	enum:"a,b"       the values that it takes
//	range:"1,100"    the bounds of a number, or of a list's length
//	default:"15"     its value when it is absent
//	also:"yes,no"    two more words for true and false
//	only:"compact"   the one tool set that lists it
//	for:"type,key"   the variants of the tool that use it; on an embedded struct, all of its fields
//	needs:"path"     another argument, without which it has no use
//	unless:"a,b"     other arguments, with which it has no use
//
// A pointer is nil when its argument is absent. Of panics on a mistake, since that is in the program.
func Of[T any]() []Param { return fieldsOf(reflect.TypeFor[T]()) }

func fieldsOf(object reflect.Type) (params []Param) {
	for _, field := range reflect.VisibleFields(object) {
		if field.Anonymous {
			continue
		}
		p := shapeOf(field.Type)
		p.Name, p.Required = strings.CutSuffix(field.Tag.Get("arg"), ",required")
		p.Description, p.Only, p.field = field.Tag.Get("help"), field.Tag.Get("only"), field.Index
		p.Enum, p.unless, p.needs = list(field.Tag.Get("enum")), list(field.Tag.Get("unless")), field.Tag.Get("needs")
		p.variants = list(cmp.Or(field.Tag.Get("for"), object.Field(field.Index[0]).Tag.Get("for")))
		p.onWord, p.offWord, _ = strings.Cut(field.Tag.Get("also"), ",")
		_, err := fmt.Sscanf(cmp.Or(field.Tag.Get("range"), "0,0"), "%g,%g", &p.Min, &p.Max)
		if fallback := field.Tag.Get("default"); fallback != "" && err == nil {
			p.fallback, err = p.coerce(fallback, p.Name, nil)
		}
		if err != nil || p.Name == "" {
			panic(fmt.Sprintf("the tags of %v.%s are wrong: %v", object, field.Name, err))
		}
		params = append(params, p)
	}
	return params
}

func list(tag string) []string {
	if tag == "" {
		return nil
	}
	return strings.Split(tag, ",")
}

func shapeOf(t reflect.Type) Param {
	if t == reflect.TypeFor[Scalar]() {
		return Param{Type: scalar}
	}
	if t == reflect.TypeFor[Document]() {
		return Param{Type: "string", takesJSON: true}
	}
	if t == reflect.TypeFor[Named]() {
		return Param{Type: "object", takesList: true}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return shapeOf(t.Elem())
	case reflect.String:
		return Param{Type: "string"}
	case reflect.Bool:
		return Param{Type: "boolean"}
	case reflect.Int:
		return Param{Type: "integer"}
	case reflect.Float64:
		return Param{Type: "number"}
	case reflect.Slice:
		return Param{Type: "array", Items: new(shapeOf(t.Elem()))}
	case reflect.Struct:
		return Param{Type: "object", Fields: fieldsOf(t)}
	case reflect.Map:
		return Param{Type: "object"}
	}
	panic(fmt.Sprintf("an argument cannot be a %v", t))
}

// Bind fills a T with arguments that Check has passed. Params are those of T.
func Bind[T any](params []Param, clean Args) (bound T) {
	Param{Type: "object", Fields: params}.set(reflect.ValueOf(&bound).Elem(), clean)
	return bound
}

func (p Param) set(into reflect.Value, value any) {
	if value == nil {
		value = p.fallback
	}
	switch {
	case into.Kind() == reflect.Struct:
		fields, _ := value.(Args) // An absent object still gets its defaults.
		for _, field := range p.Fields {
			field.set(into.FieldByIndex(field.field), fields[field.Name])
		}
	case value == nil:
	case into.Kind() == reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		p.set(into.Elem(), value)
	case into.Kind() == reflect.Slice:
		items := value.([]any)
		into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
		for i, item := range items {
			p.Items.set(into.Index(i), item)
		}
	default:
		into.Set(reflect.ValueOf(value).Convert(into.Type()))
	}
}
