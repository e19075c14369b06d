package logins

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/pquerna/otp"
	"github.com/pquerna/otp/totp"

	"pillion/bridge/internal/keychain"
	"pillion/bridge/wire"
)

func passwordName(login wire.Login) string { return "login-" + login.ID }
func seedName(login wire.Login) string     { return "seed-" + login.ID }

func (s *Store) keepSecrets(login wire.Login, given wire.NewLogin) (err error) {
	for name, secret := range map[string]string{passwordName(login): given.Password, seedName(login): given.Seed} {
		if secret == "" || err != nil {
			continue
		}
		if given.DryRun {
			err = s.keyring.Delete(name) // It has no such secret, but must be there to say so.
		} else {
			err = s.keyring.Set(name, secret)
		}
	}
	if err == nil {
		return nil
	} else if !errors.Is(err, keychain.ErrLocked) {
		_ = s.forgetSecrets(login) // It may have taken one of the two.
	}
	return wire.Errorf(wire.CodeRefused, "The login was not saved, because %v. Pillion never writes a password or a seed to a file. With no keyring, give a command that prints the password, and no seed.", err)
}

func (s *Store) forgetSecrets(login wire.Login) (err error) {
	if login.ID != "" && login.Command == "" {
		err = s.keyring.Delete(passwordName(login))
	}
	if login.HasSeed && err == nil {
		err = s.keyring.Delete(seedName(login))
	}
	if err != nil {
		return fmt.Errorf("The keyring still has a secret for %s, under the name Pillion: %w.", login.Origin, err)
	}
	return nil
}

// Password fetches a login's. An error is a clause, and holds nothing that a command has printed.
func (s *Store) Password(ctx context.Context, login wire.Login) (string, error) {
	if login.Command != "" {
		return run(ctx, login.Command)
	}
	return s.keyring.Get(passwordName(login))
}

// Code gives a one-time code. Sites refuse one that they have had, so it may wait for the next.
func (s *Store) Code(ctx context.Context, login wire.Login) (string, error) {
	seed, err := s.keyring.Get(seedName(login))
	for err == nil {
		var code string
		var next time.Time
		if code, next, err = codeAt(seed, time.Now()); err != nil {
			break
		}
		if last, _ := s.codes.Swap(login.ID, code); last != code {
			return code, nil
		}
		select {
		case <-time.After(time.Until(next)):
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
	}
	return "", err
}

// codeAt takes a seed as sites show it, or the otpauth: address in their QR code. It also says when the next code comes.
func codeAt(seed string, now time.Time) (code string, next time.Time, err error) {
	options := totp.ValidateOpts{Period: 30, Digits: otp.DigitsSix}
	if key, notAddress := otp.NewKeyFromURL(strings.TrimSpace(seed)); notAddress == nil && key.Type() == "totp" {
		seed, options = key.Secret(), totp.ValidateOpts{Period: uint(cmp.Or(key.Period(), 30)), Digits: key.Digits(), Algorithm: key.Algorithm()}
	}
	const shortest = 16
	seed = strings.NewReplacer(" ", "", "-", "").Replace(seed)
	if code, err = totp.GenerateCodeCustom(seed, now, options); err != nil || len(seed) < shortest {
		return "", next, invalid("That is not a seed for one-time codes. Give the key that the site shows beside its QR code, of 16 or more letters and digits, or its otpauth://totp address. A code of six digits is not the seed.")
	}
	period := int64(options.Period)
	return code, time.Unix((now.Unix()/period+1)*period, 0), nil
}
