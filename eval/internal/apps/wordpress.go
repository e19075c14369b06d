package apps

import "os"

// startWordPress answers SQL.
func startWordPress(s *server) func(string) string {
	options := []string{"--no-defaults", "--datadir=" + s.path("db"), "--innodb-log-file-size=8M"}
	if os.Geteuid() == 0 {
		options = append(options, "--user=root")
	}
	s.run(s.Command("mariadb-install-db", append(options, "--auth-root-authentication-method=normal", "--skip-test-db")...))
	socket := "--socket=" + s.path("db.sock")
	s.Spawn(s.Command("/usr/sbin/mariadbd", append(options, socket, "--skip-networking")...))
	client := []string{"--no-defaults", socket, "--user=root", "--batch", "--raw", "--skip-column-names"}
	s.Until("MariaDB answers", func() bool {
		return s.Command("mariadb", append(client, "--execute=create database wordpress")...).Run() == nil
	})

	// Debian's copy reads its settings from /etc, and links to files of other packages.
	s.run(s.Command("cp", "-rL", "/usr/share/wordpress", s.path("site")))
	s.write("site/wp-config.php", s.seed("wp-config.php"))
	s.write("site/seed.php", s.seed("wp-seed.php"))
	s.run(s.Command("php", s.path("site/seed.php")))
	cmd := s.Command("php", "-d", "opcache.enable_cli=1", "-S", "127.0.0.1:"+s.port, "-t", s.path("site"))
	cmd.Env = append(cmd.Env, "PHP_CLI_SERVER_WORKERS=4")
	s.serve(cmd, "/wp-login.php")
	return func(sql string) string {
		return s.run(s.Command("mariadb", append(client, "--execute="+sql, "wordpress")...))
	}
}
