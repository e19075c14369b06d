package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// ReplayWait is how long a replay waits for a target or an effect. The agent that it follows had pauses between its calls.
const ReplayWait = 5 * time.Second

// Again is a target that was recorded. With focused, the step acts at the focus, which must be on it.
func Again(locator wire.Locator, focused bool) Target {
	return Target{locator: &locator, focused: focused}
}

func (r *run) relocate(ctx context.Context, target Target) (refs.Element, error) {
	if err := r.Ready(ctx); err != nil {
		return refs.Element{}, err
	}
	words := outcome.LocatorWords(*target.locator, true)
	for deadline, revealed := time.Now().Add(ReplayWait), false; ; {
		all, err := r.Search(ctx, wire.PageRelocate, wire.Query{Locator: target.locator, Focused: target.focused}, refs.Element{})
		if err != nil {
			return refs.Element{}, err
		}
		all = slices.DeleteFunc(all, func(m tab.Match) bool { return frameOf(m.Doc) != target.locator.Frame })
		found := slices.DeleteFunc(slices.Clone(all), func(m tab.Match) bool { return m.Score == 0 })
		switch isOver := time.Now().After(deadline); {
		case len(found) == 1 && found[0].Vague:
			return refs.Element{}, cause.LocatorVague(words)
		case len(found) == 1 && found[0].Unseen != "":
			return refs.Element{}, cause.UnseenField(reply.Quote(found[0].Unseen))
		case len(found) == 1 && target.focused:
			return refs.Element{}, nil
		case len(found) == 1:
			return found[0].Element, nil
		case len(found) > 1:
			return refs.Element{}, cause.LocatorAmbiguous(words, len(found))
		case len(all) == 1 && !revealed:
			revealed, err = true, r.reveal(ctx, all[0].Element)
		case isOver && target.focused:
			return refs.Element{}, cause.LocatorUnfocused(words)
		case isOver:
			return refs.Element{}, cause.LocatorMissing(words)
		default:
			err = tab.Sleep(ctx, 2*pollInterval)
		}
		if err != nil {
			return refs.Element{}, err
		}
	}
}
