package shortcuts

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"gotest.tools/v3/assert"
	"gotest.tools/v3/assert/cmp"

	"pillion/bridge/home"
	"pillion/bridge/internal/sheet"
	"pillion/bridge/wire"
)

func TestACellIsConvertedIfItHasOneReading(t *testing.T) {
	for _, c := range []struct {
		kind        wire.Kind
		cells, want string
	}{
		{wire.KindNumber, "1,5|1.250|-3|", "1.5|1250|-3|"},
		{wire.KindNumber, "1,250|$2.50|(7)|1 000 €", "1250|2.50|-7|1000"},
		{wire.KindNumber, "0,125|12,500", "0.125|12.500"},
		{wire.KindNumber, "4|1,250", "may be 1250 or 1.250"},
		{wire.KindNumber, "1.2E+11", "short form"},
		{wire.KindNumber, "12 kg", "not a number"},
		{wire.KindDate, "03/04/2031|25/04/2031|2031-1-2 00:00:00|Mar 1st, 2031", "2031-04-03|2031-04-25|2031-01-02|2031-03-01"},
		{wire.KindDate, "3/4/2031|4/25/2031", "2031-03-04|2031-04-25"},
		{wire.KindDate, "3.4.2031", "2031-04-03"},
		{wire.KindDate, "03/04/2031", "its day or with its month"},
		{wire.KindDate, "25/04/2031|04/25/2031", "its day or with its month"},
		{wire.KindDate, "31.02.2031", "not a date"},
		{wire.KindTime, "9:05|1:30 pm|08:00:00", "09:05|13:30|08:00"},
		{wire.KindSwitch, "x||WAHR|no", "true|false|true|false"},
		{wire.KindSwitch, "perhaps", "neither"},
	} {
		if values, doubt := convert(c.kind, strings.Split(c.cells, "|"), false); doubt != nil {
			assert.Check(t, cmp.Contains(doubt.why, c.want), c.cells)
		} else {
			assert.Check(t, cmp.Equal(strings.Join(values, "|"), c.want))
		}
	}
}

func TestTotalsAndUnitsAreNoRows(t *testing.T) {
	workbook, err := sheet.File("a.xlsx", [][]sheet.Cell{{"Fees"}, {"Full name", "Fee"}, {"Ada", 1.0}, {"Bo", 2.0}, {"Total", 3.0}})
	assert.NilError(t, err)
	for _, file := range []string{
		string(workbook), "full-name,fee\nAda,1\nBo,2\nSumme,3\n", "n,full-name,fee\n1,Ada,1\n2,Bo,2\nTotal,,3\n", "full-name,fee,kg\n,EUR,kg\nAda,1,5\nBo,2,6\n",
	} {
		table, err := ReadTable([]byte(file), form, map[string]string{})
		assert.NilError(t, err)
		assert.Check(t, len(table.Rows) == 2 && table.Rows[1].Values["fee"] == "2" && len(table.Notes) == 1, "%+v", table)
	}
}

// states runs a file of these values. Each that begins with ? is cut off, and the run ends there.
func states(t *testing.T, s *Store, values string, again bool, fromRow int) (before string) {
	t.Helper()
	var rows []Row
	for i, value := range strings.Fields(values) {
		rows = append(rows, Row{Line: i + 2, Values: map[string]string{"fee": strings.TrimPrefix(value, "?")}})
	}
	j, err := s.Journal(form, rows)
	assert.NilError(t, err)
	j.Choose(again, fromRow)
	assert.NilError(t, j.Begin())
	defer j.Close()
	isCutOff := false
	for i, row := range j.Results() {
		if before += string(row.State[0]); row.State == wire.RowPending && !isCutOff {
			isCutOff = strings.Fields(values)[i][0] == '?'
			assert.NilError(t, j.Note(row.Row, map[bool]wire.RowState{true: wire.RowUnknown, false: wire.RowDone}[isCutOff], ""))
		}
	}
	return before
}

func TestTheJournalSendsEachRowOnce(t *testing.T) {
	s := Open(home.Dir(t.TempDir()))
	for i, run := range []struct {
		values  string
		again   bool
		fromRow int
		want    string
	}{
		{"a a ?b c d", false, 0, "ppppp"},
		{"new a b ?c d", false, 0, "pdupp"},
		{"a a b c d", false, 0, "dduup"},
		{"a a b c d", false, 4, "ddspd"},
		{"a a b c d", false, 0, "ddsdd"},
		{"a w x y z", false, 0, "ppppp"},
		{"a ?w x y z", true, 0, "ppppp"},
		{"a w x y z", false, 0, "duppp"},
	} {
		assert.Equal(t, states(t, s, run.values, run.again, run.fromRow), run.want, fmt.Sprint("run ", i+1))
	}
}

func TestVersion1OfTheJournalOpensWhole(t *testing.T) {
	read, err := readJournal("testdata/journal-v1.jsonl")
	assert.NilError(t, err)
	assert.Equal(t, fmt.Sprint(read.Rows[0].State, read.Rows[1].State, read.Rows[2].State, read.Rows[1].Digest), "doneunknownpending02")
	damaged := t.TempDir() + "/00000001.jsonl"
	assert.NilError(t, os.WriteFile(damaged, []byte("{"), 0o600))
	_, err = readJournal(damaged)
	assert.ErrorContains(t, err, "not known which rows were sent")
}

func TestAnOlderShortcutMustFindWhatItSearchedFor(t *testing.T) {
	run, err := Bind(wire.Shortcut{Recorded: []wire.SavedStep{
		{Verb: "fill", Target: &wire.Locator{Role: "searchbox", Name: "Order"}, Text: "{{order}}"},
		{Verb: "click", Target: &wire.Locator{Role: "button", Name: "Disable", Row: []string{"17"}}},
	}}, map[string]string{"order": "7"})
	assert.NilError(t, err)
	assert.DeepEqual(t, run.Saved[1].Target.Anchors, []wire.Anchor{{Text: "{{order}}", Where: wire.InRow, OpenStart: true, OpenEnd: true}})
}
