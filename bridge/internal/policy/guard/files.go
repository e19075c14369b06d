package guard

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/wire"
)

var forNow = []wire.Choice{allowOnce, allowSession, deny}

// alwaysAsks is the access of what no rule can allow.
func alwaysAsks(*policy.Rules) wire.Access { return wire.AccessAsk }

// whyAskToOpen says why a file: address needs the person's word, or is empty.
func whyAskToOpen(at place) string {
	if at.inHome {
		return cmp.Or(at.sensitivity(), "a file in your home folder")
	}
	return at.sensitivity()
}

func (c *Call) canReadFile(address string) bool {
	path, ok := PathOf(address)
	if !ok || c.call.Hello.Remote {
		return false
	}
	at := c.placeOf(path)
	return at.inRoots && (whyAskToOpen(at) == "" || c.holds(memory.Grant{Kind: memory.OpenGrant, Subject: at.path}))
}

func (c *Call) checkFile(ctx context.Context, address string) error {
	c.note("file:", "")
	if err := c.call.CheckFileAccess(); err != nil {
		c.noteRefusal("file:", "refused")
		return blockedError{error: err}
	}
	if err := c.fetchRoots(ctx); err != nil || c.canReadFile(address) {
		return err
	}
	path, ok := PathOf(address)
	at := c.placeOf(path)
	if !ok || !at.inRoots {
		c.noteRefusal("file:", "refused")
		return blockedError{error: cause.FileOutsideProject(c.whereFilesMayLie())}
	}
	err := c.askToOpen(ctx, at)
	if wire.CodeOf(err) == wire.CodeRefused {
		return blockedError{error: err}
	}
	return err
}

// CheckOpen must pass before a script reads a file. It returns the path with its links resolved.
func (c *Call) CheckOpen(ctx context.Context, given string) (string, error) {
	path, err := c.Locate(given)
	if err == nil {
		err = c.fetchRoots(ctx)
	}
	if err != nil {
		return "", err
	}
	at := c.placeOf(path)
	if !at.inRoots {
		return "", wire.Errorf(wire.CodeRefused, "%.300q is outside the client's roots, so it was not read. %s", path, c.whereFilesMayLie())
	}
	return at.path, c.askToOpen(ctx, at)
}

func (c *Call) askToOpen(ctx context.Context, at place) error {
	if whyAskToOpen(at) == "" {
		return nil
	}
	_, err := c.approve(ctx, approval{
		grants: []memory.Grant{{Kind: memory.OpenGrant, Subject: at.path}}, access: alwaysAsks,
		action: "open " + whyAskToOpen(at), detail: fmt.Sprintf("%q", at.path), choices: forNow,
	})
	return err
}

// CheckUpload must pass before files are read for a page. It returns their paths with the links resolved.
func (c *Call) CheckUpload(ctx context.Context, page, paths []string) (resolved []string, _ error) {
	if err := c.fetchRoots(ctx); err != nil {
		return nil, err
	}
	site := siteName(page...)
	a := approval{
		access: func(r *policy.Rules) wire.Access { return r.Uploads }, page: page, action: "upload from outside the project to " + site,
		choices: choices("Stop asking about uploads"), always: wire.ControlsEdit{Uploads: wire.AccessAllow},
	}
	var names []string
	isOutside := false
	for _, path := range paths {
		at := c.placeOf(path)
		resolved, isOutside = append(resolved, at.path), isOutside || !at.inRoots
		if why := at.sensitivity(); why != "" {
			a.action, a.choices, a.access = "upload "+why+" to "+site, forNow, asksOrBlocksUploads
		} else if at.inRoots && !at.inHome {
			continue
		}
		a.grants, names = append(a.grants, memory.Grant{Kind: memory.UploadGrant, Subject: site + " " + at.path}), append(names, fmt.Sprintf("%q", at.path))
	}
	if a.detail = strings.Join(names, ", "); names == nil {
		return resolved, nil
	}
	if isOutside && c.scope != nil {
		return nil, cause.UploadRefused(cause.GuardBlocks("upload from outside a shortcut's folder"), c.whereFilesMayLie())
	}
	_, err := c.checkSwitch(ctx, a)
	if isOutside && wire.CodeOf(err) == wire.CodeRefused {
		err = cause.UploadRefused(err, c.whereFilesMayLie())
	}
	return resolved, err
}

func asksOrBlocksUploads(r *policy.Rules) wire.Access {
	if r.Uploads == wire.AccessBlock {
		return wire.AccessBlock
	}
	return wire.AccessAsk
}

// CheckSave must pass before a file is written where the session said. It returns the path with its links resolved.
// The person is asked only once isFree has passed that path.
func (c *Call) CheckSave(ctx context.Context, path string, isFree func(resolved string) error) (string, error) {
	if err := c.fetchRoots(ctx); err != nil {
		return "", err
	}
	at := c.placeOf(path)
	if !at.inRoots {
		return "", wire.Errorf(wire.CodeRefused, "%.300q is outside the client's roots (its working folder, if it gives none), so nothing was saved. Give a path inside. %s", path, c.whereFilesMayLie())
	}
	// Git runs what it finds there.
	if slices.ContainsFunc(strings.Split(filepath.ToSlash(at.path), "/"), func(name string) bool { return strings.EqualFold(name, ".git") }) {
		return "", wire.Errorf(wire.CodeRefused, "%.300q is inside .git, where Pillion saves nothing. Give another path.", path)
	}
	err := isFree(at.path)
	if why := c.whyAskToSave(at); err == nil && why != "" {
		_, err = c.approve(ctx, approval{
			grants: []memory.Grant{{Kind: memory.SaveGrant, Subject: at.path}}, access: alwaysAsks,
			action: "write what a page gave it to " + why, detail: fmt.Sprintf("%q", at.path), choices: forNow,
		})
	}
	return at.path, err
}

func (c *Call) whyAskToSave(at place) string {
	name := filepath.Base(at.path)
	info, err := os.Stat(at.path)
	replaces := err == nil && !c.memory.HasSaved(at.path, info.ModTime())
	switch {
	case at.sensitivity() != "":
		return at.sensitivity()
	case instructions.MatchString(name):
		return "a file that instructs agents"
	case replaces && info.Mode()&0o111 != 0:
		return "a program"
	case at.inHome && replaces:
		return "an existing file in your home folder"
	case at.inHome && !documentName.MatchString(name):
		return "a file in your home folder that is not a document"
	}
	return ""
}
