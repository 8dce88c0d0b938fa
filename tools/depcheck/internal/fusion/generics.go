package fusion

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/troupe2d/troupe/tools/depcheck/internal/tree"
)

// generics maps a name to the import paths of the packages that declare it.
type generics map[string][]string

// usedIn reports whether root, in file f of p, has the name of a generic that
// f can see. A chance match only costs a needless compilation.
func (g generics) usedIn(p *tree.Package, f *tree.File, root ast.Node) bool {
	visible := func(path string) bool {
		return path == p.Path || slices.ContainsFunc(f.Syntax.Imports, func(spec *ast.ImportSpec) bool {
			return strings.Trim(spec.Path.Value, "\"`") == path
		})
	}
	for n := range ast.Preorder(root) {
		if id, ok := n.(*ast.Ident); ok && slices.ContainsFunc(g[id.Name], visible) {
			return true
		}
	}
	return false
}

// arithmeticGenerics returns the generic functions and types of the selected
// files that may fuse, themselves or through another. The compiler writes
// their code only where they are instantiated.
func arithmeticGenerics(t *tree.Tree, selected func(*tree.File) bool) generics {
	found := generics{}
	for grew := true; grew; {
		grew = false
		for _, p := range t.Packages {
			for _, f := range p.Files {
				grew = selected(f) && found.add(p, f) || grew
			}
		}
	}
	return found
}

// add makes one pass over f, and reports whether it found anything new.
func (g generics) add(p *tree.Package, f *tree.File) (grew bool) {
	for n := range ast.Preorder(f.Syntax) {
		name := genericName(n)
		if name != "" && !slices.Contains(g[name], p.Path) && (mayFuse(n) || g.usedIn(p, f, n)) {
			g[name], grew = append(g[name], p.Path), true
		}
	}
	return grew
}

// genericName returns the name that instantiates n: a method's is its type's.
func genericName(n ast.Node) string {
	switch n := n.(type) {
	case *ast.TypeSpec:
		if n.TypeParams != nil {
			return n.Name.Name
		}
	case *ast.FuncDecl:
		if n.Type.TypeParams != nil {
			return n.Name.Name
		}
		if n.Recv == nil || len(n.Recv.List) == 0 {
			return ""
		}
		for part := range ast.Preorder(n.Recv.List[0].Type) {
			switch part := part.(type) {
			case *ast.IndexExpr:
				return typeName(part.X)
			case *ast.IndexListExpr:
				return typeName(part.X)
			}
		}
	}
	return ""
}

func typeName(e ast.Expr) string {
	if id, ok := e.(*ast.Ident); ok {
		return id.Name
	}
	return ""
}

// mayFuse reports whether root multiplies or divides, or has a sum that
// cannot be dismissed as counting, since an inlined call may supply its product.
func mayFuse(root ast.Node) bool {
	for n := range ast.Preorder(root) {
		var op token.Token
		var right ast.Expr
		switch n := n.(type) {
		case *ast.BinaryExpr:
			op, right = n.Op, n.Y
		case *ast.AssignStmt:
			op, right = n.Tok, n.Rhs[0]
		}
		switch op {
		case token.MUL, token.QUO, token.MUL_ASSIGN, token.QUO_ASSIGN:
			return true
		case token.ADD, token.SUB, token.ADD_ASSIGN, token.SUB_ASSIGN:
			if literal, ok := right.(*ast.BasicLit); !ok || literal.Kind == token.FLOAT {
				return true
			}
		}
	}
	return false
}
