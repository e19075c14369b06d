package guard

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// place is where a file lies, as far as the guards care.
type place struct {
	// path has its links resolved.
	path    string
	inRoots bool
	// inHome means that its root is the home folder, or holds that. Such a root is no project.
	inHome bool
	// isHidden and isKey hold by the name that was given, or by the one that it leads to.
	isHidden, isKey bool
}

func (c *Call) placeOf(named string) place {
	at := place{path: resolve(named)}
	root := c.rootOf(at.path)
	home, _ := os.UserHomeDir() // With none, no root holds it.
	at.inRoots, at.inHome = root != "", root != "" && home != "" && within(root, resolve(home))
	if !at.inRoots || at.inHome {
		root = home
	}
	at.isHidden = isHiddenBelow(root, named, root == home) || isHiddenBelow(resolve(root), at.path, root == home)
	at.isKey = keyName.MatchString(filepath.Base(named)) || keyName.MatchString(filepath.Base(at.path)) || holdsKey(at.path)
	return at
}

// sensitivity says why the person must always be asked about the file, or is empty.
func (at place) sensitivity() string {
	switch {
	case at.isKey:
		return "a key or a store of credentials"
	case at.isHidden:
		return "a hidden file"
	}
	return ""
}

// appFolders are where programs keep their data in a home folder, under names with no dot.
var appFolders = []string{"library", "appdata", "snap"}

func isHiddenBelow(root, path string, isHome bool) bool {
	if relative, err := filepath.Rel(root, path); err == nil && filepath.IsLocal(relative) {
		path = relative
	}
	names := strings.Split(strings.ToLower(filepath.ToSlash(path)), "/")
	return isHome && slices.Contains(appFolders, names[0]) ||
		slices.ContainsFunc(names, func(name string) bool { return name != "." && strings.HasPrefix(name, ".") })
}

var (
	keyName = regexp.MustCompile(`(?i)^(id_(rsa|dsa|ecdsa|ed25519)(_sk)?|authorized_keys2?|_netrc|(credentials|secrets?)(\.(json|ya?ml|toml|ini|xml|csv))?)$` +
		`|\.(pem|key|p12|pfx|p8|ppk|jks|keystore|kdbx|gpg|env|tfstate|tfvars)$`)
	keyContent = regexp.MustCompile(`-----BEGIN [A-Z ]*PRIVATE KEY|PuTTY-User-Key-File-|AGE-SECRET-KEY-1|(?i:aws_secret_access_key)\s*=`)
	// instructions are read, or run, by agents and their clients.
	instructions = regexp.MustCompile(`(?i)^((claude|agents|gemini)(\.\w+)?\.md|skill\.md|opencode\.jsonc?|mcp\.json|claude_desktop_config\.json)$`)
	// documentName is that of a file which nothing runs.
	documentName = regexp.MustCompile(`(?i)\.(txt|md|log|csv|tsv|xlsx|json|jsonl|har|xml|html?|pdf|png|jpe?g|gif)$`)
)

// holdsKey looks at the start of a plain file.
func holdsKey(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 16<<10)) // What cannot be read cannot be sent either.
	return keyContent.Match(start)
}
