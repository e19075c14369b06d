package files

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestResolveFollowsAJunction(t *testing.T) {
	outside, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	if err := os.WriteFile(filepath.Join(outside, "file"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.Command("cmd", "/c", "mklink", "/J", link, outside).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	want, _ := Resolve(outside)
	if got, err := Resolve(filepath.Join(link, "file")); err != nil || got != filepath.Join(want, "file") {
		t.Errorf("got %q, %v", got, err)
	}
}
