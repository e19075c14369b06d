package cause

import (
	"cmp"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/wire"
)

// obstacles take the element, the obstacle's details, and for one that is covered, the cover's label with its ref and without.
var obstacles = map[wire.ObstacleKind]kind{
	wire.ObstacleHidden:    {wire.CodeTarget, "it is hidden", "", "%s is hidden. Open or hover whatever reveals it first."},
	wire.ObstacleDisabled:  {wire.CodeTarget, "it is disabled", "", "%s is disabled. Something else on the page may have to be filled or chosen first."},
	wire.ObstacleCovered:   {wire.CodeTarget, "it is covered", "by %[4]s", "%s is covered by %[3]s. Close or answer that first."},
	wire.ObstacleMoving:    {wire.CodeTarget, "it kept moving", "", "%s kept moving for 2 s. Wait for it to stop, or use coordinates."},
	wire.ObstacleOffscreen: {wire.CodeTarget, "it is out of view", "", "%s is hidden outside the viewport, where no scrolling reaches it. Open whatever reveals it first."},
	wire.ObstacleOffset:    {wire.CodeTarget, "it is not at that point", "", "%s is not what lies at that offset: the point is outside it, out of view or covered. Give a smaller offset, or scroll."},
	wire.ObstacleReadOnly:  {wire.CodeTarget, "the field is read-only", "", "%s is read-only. Click it: it may open a picker."},
	wire.ObstacleNoField:   {wire.CodeTarget, "it is not a field", "", "%s is not a field. Use the ref of the field itself."},
	wire.ObstacleFileInput: {wire.CodeTarget, "the field takes a file", "", "%s is a file input. Upload to it instead."},
	wire.ObstacleOneFile:   {wire.CodeTarget, "it takes one file at a time", "", "%s takes one file at a time, so none was given. Upload just one."},
	wire.ObstacleNoOption:  {wire.CodeValue, "the field has no such option", "it offers %[2]s", "%s has no such option. It offers %s."},
	wire.ObstacleAmbiguous: {wire.CodeValue, "the value fits several options", "%[2]s", "%s has several such options, so that value is ambiguous. It fits %s."},
	wire.ObstacleFormat:    {wire.CodeValue, "the field cannot hold that value", "it takes %[2]s", "%s cannot hold that value. It takes %s."},
	wire.ObstacleLost:      {wire.CodeValue, "an earlier field lost its value", "%[4]s", "%s was left alone, because %[3]s did not keep its value when the focus left it: it now holds %[2]s. It may need one of its suggestions."},
	wire.ObstacleTooLong:   {wire.CodeValue, "the value is too long", "the field takes %[2]s characters", "%s cannot hold that value: it is too long. It takes at most %s characters."},
}

// Obstacle says why an element cannot be acted on. Cover is what lies over it, for that kind of obstacle.
func Obstacle(element outcome.Element, obstacle wire.Obstacle, cover outcome.Element) error {
	details := make([]string, len(obstacle.Details))
	for i, detail := range obstacle.Details {
		if details[i] = reply.Quote(reply.Cut(detail, 60)); obstacle.Kind == wire.ObstacleTooLong {
			details[i] = reply.URL(detail)
		}
	}
	k := cmp.Or(obstacles[obstacle.Kind], kind{wire.CodeTarget, "it cannot be used", "", "%s cannot be used."})
	if obstacle.Kind == wire.ObstacleNoOption && len(details) == 0 {
		k = kind{wire.CodeValue, "the field has no options", "", "%[1]s has no options yet. Click it, fill the search box that opens, and click the option."}
	}
	return &Error{k, []any{element.Label(), strings.Join(details, ", "), cover.Label(), outcome.Element{Node: cover.Node}.Label()}}
}
