package physics

import (
	"slices"

	"github.com/troupe2d/troupe/core/fault"
)

// A Bus gives access to a world's fields, through [Field.Read] and [Field.Edit].
// A coupling's bus has only the fields that it declared.
type Bus struct {
	world    *World
	coupling *CouplingKind
	edited   []port // by the coupling, in its current call
	volume   int    // the bytes that it has asked for in this step
}

// FieldInfo describes a published field.
type FieldInfo struct {
	Name     string
	Editable bool
}

// A Table is a field as numbers, for export and comparison.
type Table struct {
	Columns []string
	Rows    [][]float64
}

// List returns the fields of every working domain.
func (b *Bus) List() (fields []FieldInfo) {
	for _, d := range b.world.domains {
		if d.err == nil {
			for _, f := range d.context.fields {
				fields = append(fields, f.info())
			}
		}
	}
	return fields
}

// Table copies the numbers of any field. Columns are named after the parts of a
// row, in lower case.
func (b *Bus) Table(name string) (Table, error) {
	if _, err := find(b.List(), "field", name); err != nil {
		return Table{}, err
	}
	return b.port(name, false).table(), nil
}

func (b *Bus) port(name string, edit bool) port {
	if c := b.coupling; c != nil && !slices.Contains(c.Edits, name) && (edit || !slices.Contains(c.Reads, name)) {
		panic(fault.New(fault.Ownership, "the coupling %q did not declare this use of the field %q", c.Name, name))
	}
	d := b.world.domain(domainOf(name))
	if d == nil || d.err != nil {
		return nil
	}
	p := d.context.field(name)
	if p != nil && b.coupling != nil {
		b.volume += p.size()
	}
	return p
}

// Rows returns the rows [first, end) that belong to a primitive, given an item
// field that is in order, as [RigidItem] and [ClothItem] are. They are equal if
// it has none.
func Rows(items []ID, id ID) (first, end int) {
	first, _ = slices.BinarySearch(items, id)
	end, _ = slices.BinarySearch(items, id+1)
	return first, end
}
