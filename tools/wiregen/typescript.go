package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
)

// typeScript declares a package's JSON structs as interfaces, and its string
// constants as unions.
func typeScript(dir string) (string, error) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	if len(paths) == 0 {
		return "", fmt.Errorf("%s has no Go files: run this from the root of the project", dir)
	}
	var out strings.Builder
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			return "", err
		}
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.TYPE && decl.Specs[0].(*ast.TypeSpec).Name.IsExported() {
				out.WriteString(declaration(file, decl))
			}
		}
	}
	return out.String(), nil
}

func declaration(file *ast.File, decl *ast.GenDecl) string {
	spec := decl.Specs[0].(*ast.TypeSpec)
	head := "\n" + comment("", decl.Doc)
	if fields := fields(spec); fields != "" {
		return fmt.Sprintf("%sexport interface %s {\n%s}\n", head, typeName(spec.Name), fields)
	}
	if members := members(file, spec.Name.Name); members != "" {
		return fmt.Sprintf("%sexport type %s =%s;\n", head, typeName(spec.Name), members)
	}
	return ""
}

func fields(spec *ast.TypeSpec) (out string) {
	body, ok := spec.Type.(*ast.StructType)
	if !ok {
		return ""
	}
	for _, field := range body.Fields.List {
		if field.Tag == nil {
			continue
		}
		name, omitted, _ := strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"), ",")
		if omitted != "" {
			name += "?"
		}
		out += fmt.Sprintf("%s  %s: %s;\n", comment("  ", field.Doc), name, typeName(field.Type))
	}
	return out
}

func members(file *ast.File, name string) (out string) {
	ast.Inspect(file, func(node ast.Node) bool {
		if spec, ok := node.(*ast.ValueSpec); ok && fmt.Sprint(spec.Type) == name {
			out += "\n" + comment("  ", spec.Doc) + "  | " + spec.Values[0].(*ast.BasicLit).Value
		}
		return true
	})
	return out
}

// renamed are the Go names that differ in TypeScript or would hide one of its globals.
var renamed = map[string]string{
	"int": "number", "int64": "number", "float64": "number", "bool": "boolean",
	"Symbol": "CardSymbol", "Error": "ApiError", "Event": "GameEvent", "Request": "SocketRequest", "Option": "RuleOption",
}

func typeName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.StarExpr:
		return typeName(expr.X)
	case *ast.SelectorExpr:
		return typeName(expr.Sel)
	case *ast.ArrayType:
		return typeName(expr.Elt) + "[]"
	case *ast.MapType:
		if key := typeName(expr.Key); key != "string" {
			return fmt.Sprintf("Partial<Record<%s, %s>>", key, typeName(expr.Value))
		}
		return fmt.Sprintf("Record<string, %s>", typeName(expr.Value))
	}
	name := fmt.Sprint(expr)
	if other, ok := renamed[name]; ok {
		return other
	}
	return name
}

func comment(indent string, doc *ast.CommentGroup) string {
	if doc == nil {
		return ""
	}
	return indent + "/** " + strings.Join(strings.Fields(doc.Text()), " ") + " */\n"
}
