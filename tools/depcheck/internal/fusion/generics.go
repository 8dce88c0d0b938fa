package fusion

import (
	"go/ast"
	"go/token"

	"github.com/troupe2d/troupe/tools/depcheck/internal/tree"
)

// names is a set of identifiers, of any package: a chance match only costs a
// needless compilation.
type names map[string]bool

// in reports whether one of the names occurs under root.
func (s names) in(root ast.Node) bool {
	for n := range ast.Preorder(root) {
		if id, ok := n.(*ast.Ident); ok && s[id.Name] {
			return true
		}
	}
	return false
}

// arithmeticGenerics returns the generic functions and types of the selected
// files that may fuse, themselves or through another. The compiler writes
// their code only where they are instantiated.
func arithmeticGenerics(t *tree.Tree, selected func(*tree.File) bool) names {
	declarations := map[ast.Node]string{}
	for _, p := range t.Packages {
		for _, f := range p.Files {
			if !selected(f) {
				continue
			}
			for n := range ast.Preorder(f.Syntax) {
				if name := genericName(n); name != "" {
					declarations[n] = name
				}
			}
		}
	}
	found := names{}
	for grew := true; grew; {
		grew = false
		for n, name := range declarations {
			if !found[name] && (mayFuse(n) || found.in(n)) {
				found[name], grew = true, true
			}
		}
	}
	return found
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
