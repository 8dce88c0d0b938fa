package check

import (
	"fmt"
	"go/ast"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/troupe2d/troupe/tools/depcheck/internal/rules"
	"github.com/troupe2d/troupe/tools/depcheck/internal/tree"
)

// uses finds banned symbols, called or not.
func (c checker) uses(p *tree.Package) (found []tree.Finding) {
	bans := c.rules.BansOn(p.Dir, rules.Use)
	if len(bans) == 0 {
		return nil
	}
	for _, f := range code(p) {
		c.eachSymbol(f, func(at ast.Node, symbol rules.Symbol) {
			if i := slices.IndexFunc(bans, func(b *rules.Ban) bool { return slices.Contains(b.Symbols, symbol) }); i >= 0 {
				what := fmt.Sprintf("%s may not use %s.%s", tree.Name(p.Place), symbol.Path, symbol.Name)
				found = append(found, c.against(bans[i].Source, f, at, what))
			}
		})
	}
	return found
}

// eachSymbol visits what may be a name from another package. The parser's own
// resolution is enough to rule out locals, because Go lets no package-level
// name in another file shadow an import.
func (c checker) eachSymbol(f *tree.File, visit func(ast.Node, rules.Symbol)) {
	imports := map[string][]string{}
	for _, spec := range f.Syntax.Imports {
		name := c.importName(spec)
		imports[name] = append(imports[name], importPath(spec))
	}
	inspect := func(n ast.Node, stack []ast.Node) bool {
		id, ok := n.(*ast.Ident)
		if !ok || id.Obj != nil {
			return true
		}
		switch parent := stack[len(stack)-1].(type) {
		case *ast.SelectorExpr:
			if parent.Sel == id {
				return true
			}
			for _, from := range imports[id.Name] {
				visit(parent, rules.Symbol{Path: from, Name: parent.Sel.Name})
			}
		case *ast.KeyValueExpr:
			if parent.Key == id { // a field's name
				return true
			}
		case *ast.FuncDecl, *ast.ImportSpec: // a declaration's name
			return true
		}
		for _, from := range imports["."] {
			visit(id, rules.Symbol{Path: from, Name: id.Name})
		}
		return true
	}
	for _, decl := range f.Syntax.Decls {
		ast.PreorderStack(decl, nil, inspect)
	}
}

var majorVersion = regexp.MustCompile(`[/.]v\d+$`)

// importName returns the name that an import binds. For a package outside the
// tree it goes by convention.
func (c checker) importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	imported := importPath(spec)
	if i := slices.IndexFunc(c.tree.Packages, func(p *tree.Package) bool { return p.Path == imported }); i >= 0 {
		for _, f := range code(c.tree.Packages[i]) {
			if name := f.Syntax.Name.Name; name != "main" {
				return name
			}
		}
	}
	name := path.Base(majorVersion.ReplaceAllString(imported, ""))
	return strings.TrimSuffix(strings.TrimPrefix(name, "go-"), "-go")
}

func (c checker) goroutines(p *tree.Package) (found []tree.Finding) {
	bans := c.rules.BansOn(p.Dir, rules.Goroutine)
	if len(bans) == 0 {
		return nil
	}
	for _, f := range code(p) {
		for n := range ast.Preorder(f.Syntax) {
			if _, ok := n.(*ast.GoStmt); ok {
				found = append(found, c.against(bans[0].Source, f, n, tree.Name(p.Place)+" may not start a goroutine"))
			}
		}
	}
	return found
}
