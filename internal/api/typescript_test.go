package api

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"nukerisk/internal/pinned"
)

var update = flag.Bool("update", false, "rewrite the client's wire types")

const generated = "../../web/src/wire.gen.ts"

func TestClientTypesAreCurrent(t *testing.T) {
	want := "// Code generated from internal/wire, internal/atlas and internal/api by `make wire`. DO NOT EDIT.\n" +
		typeScript(t, "../wire") + typeScript(t, "../atlas") + typeScript(t, ".")
	if *update {
		if err := os.WriteFile(generated, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(generated)
	if err != nil || string(got) != want {
		t.Fatalf("%s is stale: run make wire (%v)", generated, err)
	}
}

// A later release may add to a released type, and must keep all that it had.
func TestReleasedTypesAreKept(t *testing.T) {
	types, current := map[string]map[string]bool{}, ""
	for line := range strings.Lines(typeScript(t, "../wire") + typeScript(t, ".")) {
		if strings.HasPrefix(line, "export") {
			current = strings.Fields(line)[2]
			types[current] = map[string]bool{}
		} else if member := strings.Trim(line, " |;}\n"); member != "" && !strings.HasPrefix(member, "/**") {
			types[current][strings.Trim(member, `"`)] = true
		}
	}
	text, _ := json.Marshal(types)
	pinned.Compare(t, "testdata/v1-types.json", append(text, '\n'))
}

// typeScript declares a package's JSON structs as interfaces, and its string
// constants as unions.
func typeScript(t *testing.T, dir string) string {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	var out strings.Builder
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.TYPE && decl.Specs[0].(*ast.TypeSpec).Name.IsExported() {
				out.WriteString(declaration(file, decl))
			}
		}
	}
	return out.String()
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
