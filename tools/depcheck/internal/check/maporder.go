package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// mapOrder finds walks over a map, except those whose order is plainly lost.
func mapOrder(info *types.Info, n ast.Node, stack []ast.Node) string {
	switch name, _ := callee(info, n); name {
	case "maps.Keys", "maps.Values", "maps.All":
		if outer, _ := callee(info, stack[len(stack)-1]); !sorts(outer) && outer != "maps.Collect" && outer != "maps.Insert" {
			return name + " yields in random order: wrap it in slices.Sorted"
		}
	}
	loop, ok := n.(*ast.RangeStmt)
	if !ok || loop.Key == nil || info.TypeOf(loop.X) == nil {
		return ""
	}
	if _, ok := info.TypeOf(loop.X).Underlying().(*types.Map); !ok {
		return ""
	}
	if (mapLoop{info, loop, stack[1]}).orderless(loop.Body) {
		return ""
	}
	return "range over map " + types.ExprString(loop.X) + " runs in random order: sort its keys"
}

func sorts(callee string) bool {
	return strings.HasPrefix(callee, "slices.Sort") || strings.HasPrefix(callee, "sort.")
}

type mapLoop struct {
	info *types.Info
	loop *ast.RangeStmt
	decl ast.Node // that holds the loop
}

// orderless reports whether s only deletes, stores under the loop's key, or
// appends to a slice that is sorted after the loop.
func (m mapLoop) orderless(s ast.Stmt) bool {
	switch s := s.(type) {
	case nil:
		return true
	case *ast.BlockStmt:
		return !slices.ContainsFunc(s.List, func(s ast.Stmt) bool { return !m.orderless(s) })
	case *ast.IfStmt:
		return m.orderless(s.Body) && m.orderless(s.Else)
	case *ast.BranchStmt:
		return s.Tok == token.CONTINUE && s.Label == nil
	case *ast.ExprStmt:
		name, _ := callee(m.info, s.X)
		return name == "delete"
	case *ast.AssignStmt:
		if len(s.Lhs) != 1 {
			return false
		}
		if slot, ok := s.Lhs[0].(*ast.IndexExpr); ok && sameText(slot.Index, m.loop.Key) {
			return true
		}
		name, _ := callee(m.info, s.Rhs[0])
		return name == "append" && m.sortedLater(s.Lhs[0])
	}
	return false
}

func (m mapLoop) sortedLater(slice ast.Expr) bool {
	for n := range ast.Preorder(m.decl) {
		if name, args := callee(m.info, n); n.Pos() > m.loop.End() && sorts(name) && len(args) > 0 && sameText(args[0], slice) {
			return true
		}
	}
	return false
}

func sameText(a, b ast.Expr) bool { return types.ExprString(a) == types.ExprString(b) }
