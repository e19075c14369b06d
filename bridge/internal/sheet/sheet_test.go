package sheet

import (
	"bytes"
	"testing"

	"github.com/xuri/excelize/v2"
	"gotest.tools/v3/assert"
)

var awkward = [][]string{{"Name", "Note"}, {"Zoë", "=1+1"}, {"'=x", "-5"}, {"@a", "two\nlines, \"quoted\""}, {"007", "'plain"}, {"a;b;c", "+44 20"}}

func TestRowsReadBackAsTheyWereWritten(t *testing.T) {
	for _, name := range []string{"a.csv", "a.tsv", "a.XLSX"} {
		content, err := File(name, Cells(awkward))
		assert.NilError(t, err)
		columns, rows, err := Records(content)
		assert.NilError(t, err)
		assert.DeepEqual(t, append([][]string{columns}, rows...), awkward)
	}
}

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	content, _ := File("a.csv", Cells(awkward[:2]))
	assert.Equal(t, string(content), "\uFEFFName,Note\nZoë,'=1+1\n")
	content, _ = TextFile("a.csv", "a;b\n1;=2\n")
	assert.Equal(t, string(content), "a;b\n1;'=2\n")

	content, _ = File("a.xlsx", Cells(awkward))
	book, err := excelize.OpenReader(bytes.NewReader(content))
	assert.NilError(t, err)
	formula, err := book.GetCellFormula("Sheet1", "B2")
	assert.NilError(t, err)
	assert.Equal(t, formula, "")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"Town,Sum\nRye,\"1,5\"\n5\" Ash,2\n", "\uFEFFTown;Sum\r\nRye;1,5\r\n\r\n5\" Ash;2\r\n;\r\n", "Town\tSum\t\rRye\t1,5\t\r5\" Ash\t2\t",
		"Sums of 2031;\n\n Town ;Sum\nRye;1,5\n Town ;Sum\n5\" Ash;2", "sep=;\nTown;Sum\nRye;1,5\n5\" Ash;2",
	} {
		columns, rows, err := Records([]byte(text))
		assert.NilError(t, err, text)
		assert.DeepEqual(t, append([][]string{columns}, rows...), [][]string{{"Town", "Sum"}, {"Rye", "1,5"}, {`5" Ash`, "2"}})
	}
	for text, cause := range map[string]string{"a,b\n1,\"2\n3,4": "line 2 has a stray", "a,b\n1,2\n3,4\n5,6,7": "line 4 has 3 cells", "a,b\n\xe9,1": "UTF-8", "PK\x03\x04": "workbook"} {
		_, _, err := Records([]byte(text))
		assert.ErrorContains(t, err, cause)
	}
}
