// Package logins keeps the person's saved sign-ins. Their secrets are in the keyring or a password manager, never in a file.
package logins

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"pillion/bridge/home"
	"pillion/bridge/internal/keychain"
	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
	"pillion/internal/store"
)

const (
	maxLogins = 500
	// maxText is less than any system's keyring takes.
	maxText = 1000
	// unlockWait gives a person who is there the time to unlock their keyring.
	unlockWait = 45 * time.Second
)

type content struct {
	Version int          `json:"version"`
	Logins  []wire.Login `json:"logins"`
}

// Store reads its file afresh each time.
type Store struct {
	file    store.File
	keyring *keychain.Keyring
	turn    chan struct{}

	mu sync.Mutex
	// codes has the last one that each login gave.
	codes sync.Map
}

// Open returns the store of a home.
func Open(dir home.Dir) *Store {
	return &Store{file: store.File{Path: dir.Path("logins.json"), Fix: "Fix it or remove it."}, keyring: keychain.Of(dir, unlockWait), turn: make(chan struct{}, 1)}
}

// List returns every login.
func (s *Store) List() ([]wire.Login, error) {
	var stored content
	err := s.file.Read(&stored)
	return append([]wire.Login{}, stored.Logins...), err
}

// For returns the logins of exactly this origin, if that may have any.
func (s *Store) For(origin string) ([]wire.Login, error) {
	all, err := s.List()
	site, isWeb := policy.SiteOf(origin)
	return slices.DeleteFunc(all, func(login wire.Login) bool { return !isWeb || !IsSafe(site) || login.Origin != site.Origin() }), err
}

// IsSafe reports whether nobody on the way can read what is sent to a site.
func IsSafe(site policy.Site) bool { return site.Scheme == "https" || site.IsLoopback() }

// OriginOf reads a site as a person types it. One on this computer is taken to be plain http.
func OriginOf(text string) (string, error) {
	site, isWeb := policy.SiteMeant(text)
	if isWeb && site.IsLoopback() && !strings.Contains(text, "://") {
		site, isWeb = policy.SiteOf("http://" + strings.TrimSpace(text))
	}
	if _, rest, hasScheme := strings.Cut(text, "://"); hasScheme && isWeb {
		_, isWeb = policy.SiteOf(strings.TrimSpace(text))
		isWeb = isWeb && rest != ""
	}
	switch {
	case !isWeb:
		return "", invalid("%.100q is not a site. Give the address of its sign-in page, such as https://example.com.", text)
	case !IsSafe(site):
		return "", invalid("%s is plain http, so anybody on the way could read the password. Give an https address; http is only for this computer.", site.Origin())
	}
	return site.Origin(), nil
}

func check(given wire.NewLogin) (login wire.Login, err error) {
	login = wire.Login{ID: strings.ToLower(rand.Text()[:10]), User: strings.TrimSpace(given.User), Command: strings.TrimSpace(given.Command), HasSeed: given.Seed != ""}
	if login.Origin, err = OriginOf(given.Site); err != nil {
		return login, err
	}
	switch address, _ := url.Parse(strings.TrimSpace(given.Site)); {
	case address != nil && address.User != nil:
		return login, invalid("Give the site's address with no user name or password in it.")
	case login.User == "" || strings.ContainsFunc(login.User, unicode.IsControl):
		return login, invalid("Give the user name, on one line.")
	case (given.Password == "") == (login.Command == ""):
		return login, invalid("Give either a password, or a command that prints it.")
	case strings.ContainsFunc(given.Password, unicode.IsControl):
		return login, invalid("The password has a line break or a tab in it, which no field takes. Type it again.")
	case max(len(login.User), len(login.Command), len(given.Password), len(given.Seed)) > maxText:
		return login, invalid("Each part of a login has at most %d bytes.", maxText)
	case login.HasSeed && !given.DryRun:
		_, _, err = codeAt(given.Seed, time.Now())
	}
	return login, err
}

// Add saves a login, in place of any for the same site and user.
func (s *Store) Add(given wire.NewLogin) (wire.Login, error) {
	login, err := check(given)
	if err != nil {
		return login, err
	}
	if err = s.keepSecrets(login, given); err != nil || given.DryRun {
		return login, err
	}
	var replaced wire.Login
	err = s.edit(func(all []wire.Login) ([]wire.Login, error) {
		if at := slices.IndexFunc(all, func(old wire.Login) bool { return old.Origin == login.Origin && IsUser(old, login.User) }); at >= 0 {
			login.LatestIn = all[at].LatestIn
			replaced, all[at] = all[at], login
			return all, nil
		} else if len(all) >= maxLogins {
			return nil, invalid("There are %d logins, which is the limit. Remove one first.", maxLogins)
		}
		return append(all, login), nil
	})
	if err != nil {
		replaced = login
	}
	return login, cmp.Or(err, s.forgetSecrets(replaced))
}

// IsUser reports whether a login is that of a user.
func IsUser(login wire.Login, user string) bool {
	return strings.EqualFold(login.User, strings.TrimSpace(user))
}

func (s *Store) edit(change func([]wire.Login) ([]wire.Login, error)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	all, err := s.List()
	if err == nil {
		all, err = change(all)
	}
	if err != nil {
		return err
	}
	return s.file.Write(content{s.file.Version(), all})
}

func (s *Store) chosen(choice wire.LoginChoice) (login wire.Login, _ error) {
	origin, err := OriginOf(choice.Site)
	if err != nil {
		return login, err
	}
	all, err := s.For(origin)
	all = slices.DeleteFunc(all, func(login wire.Login) bool { return choice.User != "" && !IsUser(login, choice.User) })
	switch {
	case err != nil:
		return login, err
	case len(all) == 0:
		return login, invalid("There is no such login for %s. List the logins to see them.", origin)
	case len(all) > 1:
		return login, invalid("%s has %d logins. Name one with --user.", origin, len(all))
	}
	return all[0], nil
}

// Remove deletes a login. If its secrets cannot be deleted, it stays.
func (s *Store) Remove(choice wire.LoginChoice) error {
	login, err := s.chosen(choice)
	if err == nil {
		err = s.forgetSecrets(login)
	}
	if err != nil {
		return err
	}
	return s.edit(func(all []wire.Login) ([]wire.Login, error) {
		return slices.DeleteFunc(all, func(other wire.Login) bool { return other.ID == login.ID }), nil
	})
}

// Retry lets a login that was refused be used again.
func (s *Store) Retry(choice wire.LoginChoice) error {
	login, err := s.chosen(choice)
	if err != nil {
		return err
	}
	return s.MarkRefused(login, time.Time{})
}

// MarkRefused notes when the site turned a login down.
func (s *Store) MarkRefused(login wire.Login, when time.Time) error {
	return s.edit(func(all []wire.Login) ([]wire.Login, error) {
		if at := slices.IndexFunc(all, func(other wire.Login) bool { return other.ID == login.ID }); at >= 0 {
			all[at].RefusedAt = when.Truncate(time.Second)
		}
		return all, nil
	})
}

// MarkUsed notes that a login has signed in, in a browser profile.
func (s *Store) MarkUsed(login wire.Login, profile string) error {
	return s.edit(func(all []wire.Login) ([]wire.Login, error) {
		for i, other := range all {
			if other.Origin == login.Origin {
				all[i].LatestIn = slices.DeleteFunc(other.LatestIn, func(id string) bool { return id == profile })
			}
			if other.ID == login.ID {
				all[i].LatestIn = append(all[i].LatestIn, profile)
			}
		}
		return all, nil
	})
}

// Turn admits one sign-in at a time, so that two never try the same wrong password.
func (s *Store) Turn(ctx context.Context) (release func(), _ error) {
	select {
	case s.turn <- struct{}{}:
		return func() { <-s.turn }, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// ForgetSecrets takes those of every login out of the keyring.
func (s *Store) ForgetSecrets() error {
	all, err := s.List()
	for _, login := range all {
		if err = errors.Join(err, s.forgetSecrets(login)); errors.Is(err, keychain.ErrLocked) {
			break
		}
	}
	return err
}

func invalid(format string, args ...any) error {
	return wire.Errorf(wire.CodeBadRequest, format, args...)
}
