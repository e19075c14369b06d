package apps

import (
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"pillion/eval/internal/rig"
)

const nobody = "65534"

// startGitea answers paths of its API, and SQL for boards, which have no API.
func startGitea(s *server) func(string) string {
	s.write("app.ini", s.seed("gitea.ini"))
	// A copy, because the source folder may be closed to other users.
	s.run(s.Command("cp", condaProgram("gitea"), s.dir))
	var asUser []string
	if os.Geteuid() == 0 {
		s.run(s.Command("chown", "-R", nobody+":"+nobody, s.dir))
		asUser = []string{"setpriv", "--reuid=" + nobody, "--regid=" + nobody, "--clear-groups"}
	}
	gitea := func(args ...string) *exec.Cmd {
		line := append(append(asUser, s.path("gitea"), "--work-path", s.dir, "--config", s.path("app.ini")), args...)
		cmd := s.Command(line[0], line[1:]...)
		cmd.Dir, cmd.Env = s.dir, append(cmd.Env, "HOME="+s.dir, "TMPDIR="+s.dir)
		return cmd
	}
	s.run(gitea("migrate"))
	s.run(gitea("admin", "user", "create", "--admin", "--username", User, "--password", Password, "--email", User+"@example.test", "--must-change-password=false"))
	s.serve(gitea("web"), "/api/healthz")
	seedGitea(s)
	return func(question string) string {
		if strings.HasPrefix(question, "/") {
			return s.get(question)
		}
		return s.run(s.Command("sqlite3", "-readonly", "-cmd", ".timeout 5000", s.path("gitea.db"), question))
	}
}

func seedGitea(s *server) {
	const repo = "/api/v1/repos/" + User + "/shop"
	s.send("POST", "/api/v1/user/repos", rig.Args{"name": "shop", "auto_init": true, "default_branch": "main", "readme": "Default"})
	add := func(branch, name, content string) {
		s.send("POST", repo+"/contents/"+name, rig.Args{"branch": "main", "new_branch": branch, "message": "Add " + name, "content": base64.StdEncoding.EncodeToString([]byte(content))})
	}
	add("", "price.py", "def total(items):\n    result = 0\n    for item in items:\n        result += item.price\n    return result\n")
	add("shipping", "shipping.py", "def cost(weight):\n    if weight > 20:\n        return 15\n    return 5\n")
	for _, label := range []string{"bug", "docs", "urgent"} {
		s.send("POST", repo+"/labels", rig.Args{"name": label, "color": "#336699"})
	}
	for i, title := range []string{"Cart loses items", "Totals round wrongly", "Search ignores accents", "Old logo in mails", "Typo in footer", "Slow checkout"} {
		s.send("POST", repo+"/issues", rig.Args{"title": title, "body": fmt.Sprintf("Seen %d times this week.", i+2)})
	}
}
