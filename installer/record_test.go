package installer

import (
	"reflect"
	"testing"
)

// The fixture stands for files on people's disks. Never edit it: a new format gets a fixture of its own.
func TestRecordFormatOneOpens(t *testing.T) {
	got, err := (&Machine{Dir: "testdata/v1"}).readRecord()
	want := &record{
		Version: 1, Everywhere: true, DataDirs: []string{"/data"}, Hosts: []string{"/data/host.json"},
		Clients: map[string]addedEntry{"cursor": {Path: "/cursor/mcp.json", NewFile: true, NewSection: true}},
		Files:   []string{"/prefix/bin/pillion-tray"}, Program: "/prefix/bin/pillion", Login: new(false),
		Folders: []string{"/cursor"}, Keys: []string{`Software\Chromium`},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v)", got, err)
	}
}
