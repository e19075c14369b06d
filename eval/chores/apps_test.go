//go:build long

package chores

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pquerna/otp/totp"

	"pillion/eval/internal/apps"
	"pillion/eval/internal/rig"
)

// These need the apps, so make apps runs them.

func signOut(r *rig.Rig) { r.Must(r.Browser.CDP.Send("", "Storage.clearCookies", args{}, nil)) }

// inPass keeps a password in a real store, and gives the command that prints it.
func inPass(r *rig.Rig, secret string) string {
	const script = `gpg --batch --passphrase "" --quick-generate-key tester@example.test future-default default &&
		pass init tester@example.test && printf '%s\nlogin: tester\n' "$1" | pass insert --multiline app`
	r.AtEnd(func() { rig.Run(r.Command("gpgconf", "--kill", "all")) })
	if output := rig.Run(r.Command("sh", "-c", script, "-", secret)); output.Code != 0 {
		r.T().Fatalf("pass: %+v", output)
	}
	return "pass show app"
}

func withBoth(t *testing.T, name string, test func(r *rig.Rig, app apps.App, add func(seed string))) {
	for _, source := range []string{"keyring", "pass"} {
		t.Run(source, func(t *testing.T) {
			r := rig.Start(t)
			r.StartKeyring()
			r.MustCLI("guard", "sign-in", "allow")
			app := apps.StartAt(r, name, "localhost")
			test(r, app, func(seed string) {
				command, typed := []string{"login", "add", app.URL, "--user", apps.User, fmt.Sprint("--totp=", seed != "")}, apps.Password+"\n"
				if source == "pass" {
					command, typed = append(command, "--password-command", inPass(r, apps.Password)), ""
				}
				atTerminal(r, typed+seed+"\n", command...)
			})
			noFileHolds(r, apps.Password)
		})
	}
}

func TestAppsGiteaWithAOneTimeCode(t *testing.T) {
	withBoth(t, "gitea", func(r *rig.Rig, app apps.App, add func(string)) {
		session := r.Session()
		tab := session.Open(app.URL + "/user/settings/security/two_factor/enroll")
		session.OK("act", args{"tabId": tab, "actions": []args{{"fill": "Username", "value": apps.User}, {"fill": "Password", "value": apps.Password}, {"press": "Enter"}}})
		seed := session.OK("get_page_text", args{"tabId": tab}).Capture(`\b([A-Z2-7]{32,})\b`)
		code, err := totp.GenerateCode(seed, time.Now())
		r.Must(err)
		session.OK("act", args{"tabId": tab, "actions": []args{{"fill": "Passcode", "value": code}, {"press": "Enter"}}}, "enrolled")
		session.Close()
		add(seed)
		other := r.Session()
		for _, path := range []string{"/user/settings", "/"} {
			signOut(r)
			tab = other.Open(app.URL + path)
			other.OK("act", signIn(tab), "Signed in")
			other.OK("act", signIn(tab, args{"go": app.URL + "/user/settings"}), "Not needed")
		}
	})
}

const posts = `await tab.go("%s/wp-admin/edit.php");
await tab.sign_in();
const all = [];
for (;;) {
  all.push(...(await tab.rows()).map(row => ({title: row.Title, date: row.Date})));
  const [next] = await tab.all("css:a.next-page");
  if (!next) break;
  await tab.click(next);
}
await files.write("posts.xlsx", all);
return all.length + " posts";`

func TestAppsWordPressByTheClock(t *testing.T) {
	withBoth(t, "wordpress", func(r *rig.Rig, app apps.App, add func(string)) {
		add("")
		session := r.Session()
		tab := session.Open(app.URL + "/wp-login.php")
		session.OK("act", signIn(tab), `Signed in .* Navigated to \S+/wp-admin/`)
		session.OK("tabs_close_mcp", args{"tabId": tab})
		app.Ask("delete from wp_usermeta where meta_key = 'session_tokens'; insert into wp_usermeta (user_id, meta_key, meta_value) values (1, 'edit_post_per_page', 7)")
		count := strings.TrimSpace(app.Ask("select count(*) from wp_posts where post_type = 'post' and post_status in ('publish', 'draft', 'pending', 'future', 'private')"))

		r.MustCLI("shortcut", "add", "posts", "--script", r.File("posts.js", fmt.Appendf(nil, posts, app.URL)))
		before := r.Browser.Counts()
		var made schedule
		r.WhileTyping(func() {
			r.MustCLI("schedule", "add", "posts", "--cron", "* * * * *")
			made = awaitRun(r, 1)
		})
		r.MustCLI("schedule", "off", made.ID)
		if run := made.Runs[0]; run.State != "done" || run.Output != count+" posts" || len(run.Files) != 1 || r.Browser.Counts().Since(before).Interrupted() {
			r.T().Fatalf("there are %s posts, but the run was %+v, or it interrupted the person", count, run)
		}
		noTabAt(r, app.URL)
		session.OK("run_script", args{"script": `return new Set((await files.rows("posts.xlsx")).map(row => row.title)).size`}, `\n`+count+`\b`)
		expect(r, r.MustCLI("history"), "Signed in with a saved login")
	})
}
