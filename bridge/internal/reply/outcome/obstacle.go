package outcome

import (
	"fmt"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

// ObstacleError says why an element cannot be acted on. Cover is what lies over it, for that kind of obstacle.
func ObstacleError(element Element, obstacle wire.Obstacle, cover Element) error {
	quoted := make([]string, len(obstacle.Details))
	for i, detail := range obstacle.Details {
		quoted[i] = reply.Quote(reply.Cut(detail, 60))
	}
	details := strings.Join(quoted, ", ")
	code, words := wire.CodeTarget, "cannot be used"
	switch obstacle.Kind {
	case wire.ObstacleHidden:
		words = "is hidden. Open or hover whatever reveals it first"
	case wire.ObstacleDisabled:
		words = "is disabled. Something else on the page may have to be filled or chosen first"
	case wire.ObstacleCovered:
		words = fmt.Sprintf("is covered by %s. Close or answer that first", cover.Label())
	case wire.ObstacleMoving:
		words = "kept moving for 2 s. Wait for it to stop, or use coordinates"
	case wire.ObstacleOffscreen:
		words = "is hidden outside the viewport, where no scrolling reaches it. Open whatever reveals it first"
	case wire.ObstacleOffset:
		words = "is not what lies at that offset: the point is outside it, out of view or covered. Give a smaller offset, or scroll"
	case wire.ObstacleReadOnly:
		words = "is read-only. Click it: it may open a picker"
	case wire.ObstacleNoField:
		words = "is not a field. Use the ref of the field itself"
	case wire.ObstacleFileInput:
		words = "is a file input. Upload to it instead"
	case wire.ObstacleOneFile:
		words = "takes one file at a time, so none was given. Upload just one"
	case wire.ObstacleNoOption:
		code, words = wire.CodeValue, "has no such option. It offers "+details
	case wire.ObstacleAmbiguous:
		code, words = wire.CodeValue, "has several such options, so that value is ambiguous. It fits "+details
	case wire.ObstacleFormat:
		code, words = wire.CodeValue, "cannot hold that value. It takes "+details
	case wire.ObstacleTooLong:
		code, words = wire.CodeValue, "cannot hold that value: it is too long. It takes at most "+reply.URL(strings.Join(obstacle.Details, ""))+" characters"
	}
	return wire.Errorf(code, "%s %s.", element.Label(), words)
}

const howToAnswer = `Answer with handle_dialog, or the step {dialog:"accept"} or {dialog:"dismiss"}.`

// OpenDialog describes a dialog that waits for an answer.
func OpenDialog(dialog wire.Dialog) string {
	if dialog.Type == "beforeunload" {
		return "It objects to being left, because of unsaved work; accepting leaves it. " + howToAnswer
	}
	preset := ""
	if dialog.Default != "" {
		preset = " (default " + reply.Quote(dialog.Default) + ")"
	}
	return fmt.Sprintf("A %s dialog is open: %s%s. %s", dialog.Type, reply.Quote(dialog.Message), preset, howToAnswer)
}
