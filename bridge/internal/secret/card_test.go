package secret

import "testing"

func TestCardNumbersAreKnownByTheirDigits(t *testing.T) {
	for text, want := range map[string]bool{
		"4111111111111111":                           true,
		"4111-1111-1111-1111":                        true,
		"4111\u00a01111\u00a01111 1111":              true,
		"４１１１１１１１１１１１１１１１":                           true,
		"3782 822463 10005":                          true,
		"Pay with 5555 5555 5555 4444 12 28, please": true,
		"4111111111111112":                           false, // A wrong check digit.
		"1234567812345670":                           false, // A right one, but no issuer's.
		"DE89 3704 0044 0532 0130 00":                false,
		"2026-12-26 10.30":                           false,
	} {
		if got := HasCardNumber(text); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
