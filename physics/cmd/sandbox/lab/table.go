package lab

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/internal/plain"
)

// A table is a header and rows.
type table [][]string

func short(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) }

// fieldTable writes numbers in full, so that they read back the same.
func fieldTable(field physics.Table) table {
	t := table{field.Columns}
	for _, numbers := range field.Rows {
		row := make([]string, len(numbers))
		for i, x := range numbers {
			row[i] = strconv.FormatFloat(x, 'g', -1, 64)
		}
		t = append(t, row)
	}
	return t
}

func (t table) print(to io.Writer) error {
	out := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	for _, row := range t {
		fmt.Fprintln(out, strings.Join(row, "\t"))
	}
	return out.Flush()
}

func (t table) writeCSV(to io.Writer) error {
	rows := make([][]string, len(t))
	for i, row := range t {
		for _, cell := range row {
			rows[i] = append(rows[i], plain.Cell(cell))
		}
	}
	return csv.NewWriter(to).WriteAll(rows)
}
