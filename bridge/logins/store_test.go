package logins

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/zalando/go-keyring"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

// The key of RFC 6238's examples.
const seed = "GEZD GNBV GY3T QOJQ gezd gnbv gy3t qojq"

func open(t *testing.T) *Store {
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=/none")
	keyring.MockInit()
	return Open(home.Dir(t.TempDir()))
}

func TestALoginIsForOneOrigin(t *testing.T) {
	s := open(t)
	for _, site := range []string{"Shop.example/login?next=1", "localhost:3000"} {
		if _, err := s.Add(wire.NewLogin{Site: site, User: "ada", Password: "secret"}); err != nil {
			t.Fatal(err)
		}
	}
	for origin, want := range map[string]int{
		"https://shop.example": 1, "http://localhost:3000": 1,
		"http://shop.example": 0, "https://www.shop.example": 0, "https://shop.example:8443": 0, "https://shop.example.test": 0, "https://shóp.example": 0, "http://localhost:3001": 0, "null": 0,
	} {
		if found, err := s.For(origin); len(found) != want || err != nil {
			t.Errorf("%s has %v (%v)", origin, found, err)
		}
	}
}

func TestABadLoginIsRefused(t *testing.T) {
	s := open(t)
	for says, given := range map[string]wire.NewLogin{
		"plain http":        {Site: "http://shop.example", User: "ada", Password: "x"},
		"is not a site":     {Site: "ftp://shop.example", User: "ada", Password: "x"},
		"no user name or":   {Site: "https://ada:x@shop.example", User: "ada", Password: "x"},
		"the user name":     {Site: "shop.example", Password: "x"},
		"either a password": {Site: "shop.example", User: "ada"},
		"is not the seed":   {Site: "shop.example", User: "ada", Password: "x", Seed: "234567"},
	} {
		if _, err := s.Add(given); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%+v should say %q: %v", given, says, err)
		}
	}
	if all, _ := s.List(); len(all) > 0 {
		t.Errorf("it has %v", all)
	}
}

func TestALoginThatIsAddedAgainReplacesTheOld(t *testing.T) {
	s := open(t)
	old, _ := s.Add(wire.NewLogin{Site: "shop.example", User: "ada", Password: "old"})
	_ = s.MarkRefused(old, time.Now())
	_, _ = s.Add(wire.NewLogin{Site: "shop.example", User: "Ada", Password: "new"})
	all, _ := s.List()
	password, _ := s.Password(t.Context(), all[0])
	if _, err := s.Password(t.Context(), old); err == nil || len(all) != 1 || password != "new" || !all[0].RefusedAt.IsZero() {
		t.Errorf("it has %v, with %q; the old password: %v", all, password, err)
	}
}

func TestOneTimeCodes(t *testing.T) {
	for given, want := range map[string]string{seed: "287082", "otpauth://totp/Shop:ada?digits=8&secret=" + strings.ReplaceAll(seed, " ", ""): "94287082"} {
		if code, next, err := codeAt(given, time.Unix(59, 0)); code != want || next.Unix() != 60 {
			t.Errorf("%s gives %s until %v (%v)", given, code, next, err)
		}
	}
	synctest.Test(t, func(t *testing.T) {
		s := open(t)
		login, _ := s.Add(wire.NewLogin{Site: "shop.example", User: "ada", Password: "x", Seed: seed})
		first, _ := s.Code(t.Context(), login)
		if second, err := s.Code(t.Context(), login); second == first || err != nil {
			t.Errorf("%s was given twice (%v)", first, err)
		}
	})
}
