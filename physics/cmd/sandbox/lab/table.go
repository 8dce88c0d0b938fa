package lab

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/internal/plain"
)

// maxFieldFile is the size of the largest CSV file that diff reads.
const maxFieldFile = 256 << 20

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

// readField reads a header and numbers, with or without a byte order mark,
// carriage returns, blank lines, # comments and spaces around cells.
func readField(path string) (field physics.Table, err error) {
	file, err := os.Open(path)
	if err != nil {
		return field, err
	}
	defer file.Close()
	var data []byte
	info, err := file.Stat()
	if err == nil && info.Size() <= maxFieldFile {
		data, err = io.ReadAll(io.LimitReader(file, maxFieldFile+1))
	}
	if err != nil {
		return field, err
	}
	if info.Size() > maxFieldFile || len(data) > maxFieldFile {
		return field, fmt.Errorf("%s is past the limit of 256 MiB", path)
	}
	reader := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))))
	reader.Comment, reader.FieldsPerRecord, reader.TrimLeadingSpace = '#', -1, true
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return field, fmt.Errorf("%s: %w", path, err)
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		line, _ := reader.FieldPos(0)
		switch {
		case slices.Max(cells) == "":
		case field.Columns == nil:
			field.Columns = cells
		case len(cells) != len(field.Columns):
			return field, fmt.Errorf("%s:%d: there are %d cells under %d headings", path, line, len(cells), len(field.Columns))
		default:
			row := make([]float64, len(cells))
			for i, cell := range cells {
				if row[i], err = strconv.ParseFloat(cell, 64); err != nil {
					return field, fmt.Errorf("%s:%d: %.40q is not a number", path, line, cell)
				}
			}
			field.Rows = append(field.Rows, row)
		}
	}
	if field.Columns == nil {
		return field, fmt.Errorf("%s is empty, and needs a header and rows of numbers", path)
	}
	return field, nil
}
