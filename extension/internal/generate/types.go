package main

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
)

// typeScript renders a Go package's JSON structs, typed constants and Method variables.
func typeScript(dir string) ([]byte, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return nil, err
	}
	out := rendering{members: map[string][]string{}}
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return nil, err
		}
		for _, decl := range file.Decls {
			if group, ok := decl.(*ast.GenDecl); ok {
				for _, spec := range group.Specs {
					out.add(spec)
				}
			}
		}
	}
	for _, name := range out.enums {
		fmt.Fprintf(&out.types, "export type %s = %s;\n", name, strings.Join(out.members[name], " | "))
	}
	return fmt.Appendf(nil, "// Code generated from bridge/wire by go generate. DO NOT EDIT.\n%sexport interface Methods {\n%s}\n",
		&out.types, &out.methods), nil
}

type rendering struct {
	types, methods bytes.Buffer
	enums          []string
	members        map[string][]string
}

func (r *rendering) add(spec ast.Spec) {
	switch spec := spec.(type) {
	case *ast.TypeSpec:
		if spec.Name.IsExported() && spec.TypeParams == nil && !spec.Assign.IsValid() {
			r.addType(spec)
		}
	case *ast.ValueSpec:
		if spec.Names[0].IsExported() && len(spec.Values) == 1 {
			r.addValue(spec)
		}
	}
}

func (r *rendering) addType(spec *ast.TypeSpec) {
	switch kind := spec.Type.(type) {
	case *ast.Ident:
		r.enums = append(r.enums, spec.Name.Name)
	case *ast.StructType:
		var fields, extends string
		for _, field := range kind.Fields.List {
			if field.Tag == nil {
				if len(field.Names) == 0 {
					extends = cmp.Or(extends, " extends") + " " + typeName(field.Type) + ","
				}
				continue
			}
			name, options, _ := strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"), ",")
			if name == "-" {
				continue
			} else if options != "" {
				name += "?"
			}
			fields += fmt.Sprintf("  %s: %s;\n", name, typeName(field.Type))
		}
		if fields != "" {
			fmt.Fprintf(&r.types, "export interface %s%s {\n%s}\n", spec.Name, strings.TrimSuffix(extends, ","), fields)
		}
	}
}

func (r *rendering) addValue(spec *ast.ValueSpec) {
	switch value := spec.Values[0].(type) {
	case *ast.BasicLit:
		if kind, ok := spec.Type.(*ast.Ident); ok {
			r.members[kind.Name] = append(r.members[kind.Name], value.Value)
		} else {
			fmt.Fprintf(&r.types, "export const %s = %s;\n", spec.Names[0], value.Value)
		}
	case *ast.CallExpr:
		if method, ok := value.Fun.(*ast.IndexListExpr); ok {
			fmt.Fprintf(&r.methods, "  %s: { params: %s; result: %s };\n",
				value.Args[0].(*ast.BasicLit).Value, typeName(method.Indices[0]), typeName(method.Indices[1]))
		}
	}
}

var builtins = map[string]string{
	"bool": "boolean", "int": "number", "int64": "number", "uint64": "number", "float64": "number",
	"any": "unknown", "RawMessage": "unknown", "Time": "string", "None": "undefined",
}

func typeName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		if name, ok := builtins[expr.Name]; ok {
			return name
		}
		return expr.Name
	case *ast.SelectorExpr:
		return typeName(expr.Sel)
	case *ast.StarExpr:
		return typeName(expr.X)
	case *ast.ArrayType:
		if element := typeName(expr.Elt); element != "byte" {
			return element + "[]"
		}
		return "string"
	case *ast.MapType:
		return fmt.Sprintf("Record<string, %s>", typeName(expr.Value))
	}
	panic(fmt.Sprintf("bridge/wire uses a %T, which has no TypeScript form", expr))
}
