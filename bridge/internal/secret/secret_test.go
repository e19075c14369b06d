package secret

import (
	"cmp"
	"strings"
	"testing"

	"pillion/bridge/wire"
)

func TestURLs(t *testing.T) {
	for address, want := range map[string]string{
		"https://a.test/cb?code=4f9a81c2&lang=en#access_token=abcdefgh1": "https://a.test/cb?code=[masked]&lang=en#access_token=[masked]",
		"https://me:hunter22@a.test/x@y":                                 "https://[masked]@a.test/x@y",
		"https://a.test/password-reset/9f8e7d6c5b4a39281706/":            "https://a.test/password-reset/[masked]/",
		"/f?X-Amz-Signature=0a1b2c3d4e&apiKey=k&pin=1234":                "/f?X-Amz-Signature=[masked]&apiKey=*&pin=***",
		"/in?next=%2Fcb%3Ftoken%3Dabc&n=4111111111111111":                "/in?next=[masked]&n=[masked]",
		"/s?q=token&code=US&author=passmore&key=name&shipping=1":         "",
		"/cart?code=SUMMER10&a_code=welcome-2024&promoCode=20PERCENT":    "",
		"/cb?code=482913&code=X7K9QP2M&key=summer10&code=BCDFGH12":       "/cb?code=***&code=[masked]&key=[masked]&code=[masked]",
		"https://a.test/commit/9f8e7d6c5b4a39281706":                     "",
	} {
		if want == "" {
			want = address
		}
		if got := URL(address); got != want {
			t.Errorf("%s gives %s, want %s", address, got, want)
		}
	}
}

func TestBodies(t *testing.T) {
	var known Known
	known.Add([]string{`c0rrect "horse"`, "737", "button"}, []string{"step-2", "0", "true", "/ann/shop-2024/issues/12", "/xK9fQ2mZ7", "/reset/9f8e7d6c5b4a39281706"})
	for body, want := range map[string]string{
		"user=ann&user%5Bpassword%5D=x&a=c0rrect+%22horse%22&b=step-2&c=737&d=1737":             "user=ann&user%5Bpassword%5D=[masked]&a=[masked]&b=[masked]&c=[masked]&d=1737",
		`{"a":"c0rrect \"horse\"","cvc":123,"n":"4111 1111 1111 1111","qty":200}`:               `{"a":"[masked]","cvc":[masked],"n":"[masked]","qty":200}`,
		`{"name":"Ann","refreshToken":"cut sho`:                                                 `{"name":"Ann","refreshToken":"[masked]`,
		`{"v":"{\"password\":\"abc\"}"}`:                                                        `{"v":"{\"password\":\"[masked]\"}"}`,
		"--b\r\nContent-Disposition: form-data; name=\"otp\"\r\n\r\n12\r\n--b":                  "--b\r\nContent-Disposition: form-data; name=\"otp\"\r\n\r\n[masked]\r\n--b",
		`<input value='a>b' type=hidden><input name=city value="Oslo">`:                         `<input value="[masked]" type=hidden><input name=city value="Oslo">`,
		"<Password>x</Password> sent with Bearer abcdefgh":                                      "<Password>[masked]</Password> sent with Bearer [masked]",
		`{seen: Map(1) {"token" => "abc"}, cvc: 123} at token.js:123:4`:                         `{seen: Map(1) {"token" => "[masked]"}, cvc: [masked]} at token.js:123:4`,
		"got eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln and base64,eyJ2ZXJzaW9uIjozLCJmaWxlIjoi": "got [masked] and base64,eyJ2ZXJzaW9uIjozLCJmaWxlIjoi",
		`redirect_to=%2Fann%2Fshop-2024%2Fissues%2F12 <input type=hidden value="/ann/shop">`:    `redirect_to=%2Fann%2Fshop-2024%2Fissues%2F12 <input type=hidden value="/ann/shop">`,
		`a=%2FxK9fQ2mZ7 b=/reset/9f8e7d6c5b4a39281706`:                                          `a=[masked] b=[masked]`,
		"max-age=0 draft=true":                        "max-age=0 draft=true",
		`Press the button 737 times, c0rrect "horse"`: `Press the button 737 times, [masked]`,
	} {
		if got := known.Body(body); got != want {
			t.Errorf("%s\ngives %s\n want %s", body, got, want)
		}
	}
}

func TestAnAmbiguousWordIsASecretOnlyInContext(t *testing.T) {
	for pair, masked := range map[string]bool{
		"one_time_code=482913": true, "oneTimePass=abcdef": true, "onetime=482913": true, "onetimepin=1234": true, "one_time_login_key=abc": true,
		"pan=ABCDE1234F": true, "card_pan=411111xxxxxx1111": true, "pan_number=1234": true, "f_pan=9999888877776666": true,
		"pin=abc": true, "userPin=abc": true, "pin_confirmation=abc": true, "pin_1=7": true, "pin_eingabe=1234": true,
		"mfa_code=abc": true, "2fa_answer=482913": true, "csc=123": true,

		"one_time_donation_amount=2500": false, "oneTimeFee=25": false, "phone_timeout=30": false, "timezone_time=12": false,
		"frying_pan_size=28": false, "frying_pan=large": false, "pan_x=1200": false,
		"pin_title=Kitchen": false, "pin_count=12": false, "mfa_enabled=true": false, "csc_course=Logic": false,
	} {
		name, value, _ := strings.Cut(pair, "=")
		for _, text := range []string{
			URL("/f?" + pair),
			new(Known).Body(pair),
			new(Known).Body(`{"` + name + `":"` + value + `"}`),
			new(Known).Body(`<input name="` + name + `" value="` + value + `" class=wide>`),
		} {
			if isMasked := strings.Contains(text, Mask) || strings.Contains(text, "*"); isMasked != masked {
				t.Errorf("%s gives %s", pair, text)
			}
		}
	}
}

func TestHeaders(t *testing.T) {
	for name, masked := range map[string]bool{
		"Authorization": true, "set-cookie": true, "X-Api-Key": true, "X-CSRFToken": true, "X-Auth": true,
		"Content-Type": false, ":authority": false, "Access-Control-Allow-Credentials": false, "Keep-Alive": false,
	} {
		if got := new(Known).Header(name, "value"); (got == Mask) != masked {
			t.Errorf("%s gives %s", name, got)
		}
	}
}

func TestACredentialIsMaskedUnderAnyName(t *testing.T) {
	var known Known
	known.LearnHeaders(map[string]string{"Authorization": "Bearer k7Qm2xWv9LpR", "X-Request-Id": "4f9a81c2d3"})
	known.AddCredentials("s%3A9f8e7d6c5b", "en-US")
	const want = "[masked] [masked] 4f9a81c2d3 en-US"
	if got := known.Body("k7Qm2xWv9LpR s:9f8e7d6c5b 4f9a81c2d3 en-US"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestOrdinaryValuesStayInAddresses(t *testing.T) {
	var known Known
	known.Add(nil, []string{"customer_statements", "information_schema", "sales_2026", "10023456", "2026-03-31", "f3a9c2b71e04"})
	const plain = "/list?area=customer_statements&db=information_schema&sheet=sales_2026&id=10023456&day=2026-03-31&sortByKey=population.total"
	if got := known.Text(Parameters(plain + "&v=f3a9c2b71e04&key=Zk3qXw9a&code=482913")); got != plain+"&v=[masked]&key=[masked]&code=***" {
		t.Error(got)
	}
}

func TestAScriptsValueKeepsItsData(t *testing.T) {
	var known Known
	known.Learn(wire.Secrets{Typed: []string{"737", "banana"}, Stored: []wire.Named{{Name: "theme", Value: "dark_contrast"}, {Name: "state", Value: `{"accessToken":"plain-words-1"}`}}})
	for given, want := range map[string]string{
		`[["cvc","737"],["pw","banana"]]`: `[["cvc","***"],["pw","***"]]`, "cvc: 737\npw=banana": "cvc: ***\npw=***",
		`{"access_token":"9f8a7c6b5d4e"} plain-words-1`:                                                 `{"access_token":"[masked]"} [masked]`,
		`{"tokens":1234,"signature":"Best regards","theme":"dark_contrast","note":"a banana for 7370"}`: "",
	} {
		if got := known.Value(given); got != cmp.Or(want, given) {
			t.Errorf("%s becomes %s", given, got)
		}
	}
}
