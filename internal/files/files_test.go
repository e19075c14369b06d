package files

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyWindowsWaitsForAFileInUse(t *testing.T) {
	for _, c := range []struct {
		system   string
		refusal  syscall.Errno
		lasts    time.Duration
		succeeds bool
	}{
		{"windows", accessDenied, time.Second, true},
		{"windows", sharingViolation, time.Second, true},
		{"windows", accessDenied, time.Minute, false},
		{"windows", syscall.ENOENT, time.Second, false},
		{"linux", accessDenied, time.Second, false},
		{"darwin", sharingViolation, time.Second, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			err := whileBusy(c.system, func() error {
				if time.Since(began) < c.lasts {
					return &os.LinkError{Op: "rename", Err: c.refusal}
				}
				return nil
			})
			if (err == nil) != c.succeeds || err != nil && !errors.Is(err, c.refusal) || time.Since(began) > 2*busyFor {
				t.Errorf("%+v: got %v after %v", c, err, time.Since(began))
			}
		})
	}
}

func TestRenameOverAFileThatIsBeingRead(t *testing.T) {
	fresh, old := filepath.Join(t.TempDir(), "fresh"), filepath.Join(t.TempDir(), "old")
	if err := errors.Join(os.WriteFile(fresh, []byte("fresh"), 0o600), os.WriteFile(old, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(old)
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(200*time.Millisecond, func() { _ = reader.Close() })
	err = Rename(fresh, old)
	if content, _ := os.ReadFile(old); err != nil || string(content) != "fresh" {
		t.Errorf("got %q, %v", content, err)
	}
}

func TestResolveGivesOneNameToAFile(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "Zoë"), 0o700); err != nil {
		t.Fatal(err)
	}
	outer, _ := Resolve(folder)
	if inner, err := Resolve(folder + "/Zoë/../Zoë"); err != nil || inner != filepath.Join(outer, "Zoë") {
		t.Errorf("got %q in %q, %v", inner, outer, err)
	}
	if _, err := Resolve(filepath.Join(folder, "none")); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
}

func TestFinalPathsTakeTheirUsualForm(t *testing.T) {
	for final, want := range map[string]string{
		`\\?\C:\Users\Zoë Smith`: `C:\Users\Zoë Smith`,
		`\\?\UNC\server\share\a`: `\\server\share\a`,
		`\\?\Volume{1234}\a`:     `\\?\Volume{1234}\a`,
	} {
		if got := usualForm(final); got != want {
			t.Errorf("%s: got %s", final, got)
		}
	}
}

func TestWhatMayNotBeReadIsNotAbsent(t *testing.T) {
	for cause, want := range map[syscall.Errno]bool{syscall.EPERM: true, syscall.EACCES: true, syscall.ENOENT: false, syscall.ENOTDIR: false} {
		if IsUnreadable(&os.PathError{Err: cause}) != want {
			t.Errorf("%v: want %v", cause, want)
		}
	}
	if IsUnreadable(nil) || IsUnreadable(errors.New("bad JSON")) {
		t.Error("what was read counts as unreadable")
	}
}
