package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/trim"
	"pillion/bridge/wire"
)

// Fill sets a field and returns it with the value that it then holds.
func (d *Driver) Fill(ctx context.Context, element Element, value string) (Element, string, error) {
	if err := d.permit(ctx, "fill a field", Target{Element: element}, ""); err != nil {
		return element, "", err
	}
	if err := d.ready(ctx); err != nil {
		return element, "", err
	}
	d.Pointer = nil
	request := wire.FillRequest{Watch: wire.Watch{Watch: d.effects.watch}, ID: element.ID, Value: value, Patience: milliseconds(readyPatience)}
	filled, err := d.fillOnce(ctx, &element, request)
	if request.Card = filled.Needs == wire.NeedCard; request.Card && err == nil {
		if err = d.guard.TypeCard(ctx, d.Tab.State().URL); err == nil {
			filled, err = d.fillOnce(ctx, &element, request)
		}
	}
	if err != nil || filled.Needs == "" {
		return element, filled.Value, err
	}
	final := d.Final
	d.Final = false
	err = d.supply(ctx, element, filled.Needs, value)
	d.Final = final
	if err != nil || d.Tab.State().Dialog != nil {
		return element, unread, err
	}
	request.Check = true
	filled, err = d.fillOnce(ctx, &element, request)
	if wire.CodeOf(err) == wire.CodeStale {
		return element, unread, nil // The choice replaced the widget; the changes show with what.
	}
	return element, filled.Value, err
}

func (d *Driver) fillOnce(ctx context.Context, element *Element, request wire.FillRequest) (wire.Filled, error) {
	before := d.mark()
	request.Report = d.Final
	filled, _, err := ask(ctx, d, element.doc, wire.PageFill, request)
	if filled.Node.Role != "" {
		element.Node = filled.Node
		element.ID = request.ID
	}
	if code := wire.CodeOf(err); code == wire.CodeNavigated || code == wire.CodeDialog {
		// The change itself submitted a form, or made the page ask something.
		d.watch(element.doc)
		d.touch()
		_, err = d.afterInput(ctx, element.doc, before, false, err)
		return wire.Filled{Value: unread}, err
	}
	if filled.Settled != nil {
		d.watch(element.doc)
		d.touch()
		d.effects.filled = true
		if _, err := d.settle(ctx, element.doc, before, false, filled.Settled); err != nil {
			return filled, err
		}
	}
	if filled.Obstacle != nil && filled.Obstacle.Kind == wire.HindranceRejected {
		return filled, wire.Errorf(wire.CodeValue, "%s did not keep that value: it now holds %s. The page may want another format, or keys typed one by one.", d.Label(*element), reply.Quote(filled.Value))
	}
	return filled, d.refusal(*element, element.doc, filled.Obstacle, err)
}

// unread stands for a value that could not be read back.
const unread = "\x00"

// WasRead says whether Fill could read the value back.
func WasRead(value string) bool { return value != unread }

// supply makes the clicks that a custom widget needs.
func (d *Driver) supply(ctx context.Context, field Element, need wire.Need, value string) error {
	click := func(element Element) error {
		_, err := d.Click(ctx, Target{Element: element}, Click{Count: 1})
		return err
	}
	option := wire.Query{Text: value, Prefer: "option"}
	if need == wire.NeedSuggestion {
		matches, err := d.search(ctx, wire.PageLocate, option)
		if err != nil || len(matches) == 0 || matches[0].Score < exactOption || len(matches) > 1 && matches[1].Score == matches[0].Score {
			if len(matches) > 0 {
				d.effects.say("The text is typed, but no suggestion has just that name, so none was chosen. Click one if the field needs it.")
			}
			return err
		}
		return click(matches[0].Element)
	}
	isOpen := slices.Contains(pairs(field.Attrs), [2]string{"expanded", "true"})
	if need == wire.NeedClick || !isOpen && field.Role != "listbox" {
		if err := click(field); err != nil || need == wire.NeedClick {
			return err
		}
	}
	chosen, err := d.locate(ctx, option, time.Second)
	if wire.CodeOf(err) == wire.CodeTarget {
		return wire.Errorf(wire.CodeValue, "%s was opened, but no option was chosen. %v", d.Label(field), err)
	} else if err != nil {
		return err
	}
	return click(chosen)
}

// exactOption is the least score that the page script gives to an option of the very name.
const exactOption = 1200

func pairs(attrs []string) (all [][2]string) {
	for pair := range slices.Chunk(attrs[:len(attrs)&^1], 2) {
		all = append(all, [2]string(pair))
	}
	return all
}

// File is a file to upload.
type File struct {
	Name, Type string
	Data       []byte
}

// pieceSize keeps each message well under every link's limit.
const pieceSize = 512 << 10

// Upload gives files to a file input, a button that opens a picker, or a drop zone.
func (d *Driver) Upload(ctx context.Context, target Target, files []File) (Element, error) {
	if err := d.permit(ctx, "upload", target, ""); err != nil {
		return target.Element, err
	}
	element := target.Element
	if element.doc == nil {
		at, err := d.aim(ctx, target, wire.IntentHover)
		if err != nil {
			return element, err
		}
		element = at.Element
	}
	if err := d.stage(ctx, element, files); err != nil {
		return element, err
	}
	request := wire.UploadRequest{Watch: wire.Watch{Watch: d.effects.watch}, ID: element.ID}
	for {
		before := d.mark()
		given, _, err := ask(ctx, d, element.doc, wire.PageUpload, request)
		if given.Node.Role != "" {
			element.Node = given.Node
		}
		if code := wire.CodeOf(err); given.Settled != nil || code == wire.CodeNavigated || code == wire.CodeDialog || request.AfterClick && code == wire.CodeStale {
			d.watch(element.doc)
			d.touch()
			d.effects.filled = true
			if err != nil {
				_, err = d.afterInput(ctx, element.doc, before, false, err)
			} else {
				_, err = d.settle(ctx, element.doc, before, false, given.Settled)
			}
			return element, err
		}
		if given.Obstacle != nil && given.Obstacle.Kind == wire.HindranceRejected {
			return element, wire.Errorf(wire.CodeTarget, "%s was clicked, but opened no file picker and takes no dropped files, so nothing was uploaded. Find the file input or the upload button.", d.Label(element))
		}
		if err = d.refusal(element, element.doc, given.Obstacle, err); err != nil || given.Needs == "" {
			return element, err
		}
		if _, err := d.Click(ctx, Target{Element: element}, Click{Count: 1}); err != nil {
			return element, err
		}
		request.AfterClick = true
	}
}

func (d *Driver) stage(ctx context.Context, element Element, files []File) error {
	for index, file := range files {
		defer trim.After(len(file.Data))
		for start := 0; start == 0 || start < len(file.Data); start += pieceSize {
			piece := wire.FilePiece{
				First: index == 0 && start == 0, Index: index, Name: file.Name, Type: file.Type,
				Data: file.Data[start:min(start+pieceSize, len(file.Data))],
			}
			if _, _, err := ask(ctx, d, element.doc, wire.PageStage, piece); err != nil {
				return d.refusal(element, element.doc, nil, err)
			}
		}
	}
	return nil
}
