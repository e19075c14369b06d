package action

import (
	"context"
	"time"
	"unicode/utf16"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const scriptLimit = 30 * time.Second

// Script runs JavaScript in the page's own world.
type Script struct {
	Code string
	// Target, if it is set, becomes $0. Limit is how many characters of the value are wanted, if not the usual number.
	Target Target
	Limit  int
}

func (s Script) declare(*Driver) declaration {
	return declaration{verb: "script", effect: policy.Write, target: s.Target, action: "run JavaScript", detail: s.Code}
}

func (s Script) take(ctx context.Context, r *run, at spot) (err error) {
	script := wire.Script{Tab: r.Tab.ID, Code: s.Code, Quiet: r.Quiet || r.Shared, Lease: r.Lease.Carried(), Limit: s.Limit}
	if at.Doc != nil {
		// This refuses an element that is stale, or in a blocked frame.
		if _, err := tab.CallElement(ctx, r.View, at.Element, tab.Options{Timeout: tab.AnswerTimeout}, wire.PageBox); err != nil {
			return err
		}
		script.Element = new(r.TabElement(at.Element))
	}
	page := r.AddressesOf(at.Doc)
	secrets, err := r.checkScript(ctx, page, s.Code)
	if err != nil {
		return err
	}
	r.keep()
	// Nothing can stop a script that has begun, so a stopped call does not wait for it.
	r.out.Script, err = sendInput(ctx, r, tab.Options{Timeout: scriptLimit}, wire.RunScript, script)
	r.out.Script = masked(r.out.Script, secrets)
	r.Guard.NoteText(page, r.out.Script.Value)
	switch code := wire.CodeOf(err); {
	case r.latest == browser.NotSent:
		return tab.NeedsDebugger(err, "Running JavaScript here")
	case code == wire.CodeNavigated:
		return cause.ScriptLost
	case code == wire.CodeDialog:
		return r.verdict(cause.ScriptPaused(err))
	case code == wire.CodeTimeout:
		return cause.ScriptSlow(scriptLimit.Seconds())
	case r.out.Script.Thrown:
		return r.verdict(cause.ScriptThrew(reply.Quote(reply.Cut(r.out.Script.Value, 2000))))
	}
	return err
}

// checkScript holds a script's source to the guards. It returns the secrets that the script could come upon.
func (r *run) checkScript(ctx context.Context, page []string, source string) (*secret.Known, error) {
	secrets, err := r.AllSecrets(ctx)
	if err == nil && secret.HasCardNumber(source) {
		_, err = r.checkCard(ctx, source, true)
	}
	if err != nil {
		return nil, err
	}
	secrets.Add(secret.CardNumbers(source), nil)
	return secrets, r.Guard.CheckScript(ctx, page, source)
}

func masked(result wire.ScriptOutcome, secrets *secret.Known) wire.ScriptOutcome {
	value := secrets.Value(result.Value)
	result.Length += len(utf16.Encode([]rune(value))) - len(utf16.Encode([]rune(result.Value)))
	result.Value = value
	return result
}
