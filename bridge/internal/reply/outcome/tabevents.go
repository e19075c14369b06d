package outcome

import (
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

// maxCopied is as much of a copied text as a reply shows.
const maxCopied = 2000

// personGives completes "The page asked", for what the person alone can give.
var personGives = map[wire.Want]string{
	wire.WantAccount:       "for an account that the browser knows",
	wire.WantApp:           "to be installed, or to open links",
	wire.WantCamera:        "for the camera or the microphone",
	wire.WantCast:          "for a screen to cast to",
	wire.WantClipboard:     "to read the clipboard",
	wire.WantColour:        "to pick a colour from the screen",
	wire.WantCookies:       "to use its cookies in a frame",
	wire.WantDevice:        "for a device",
	wire.WantFolder:        "for a folder or a file on the disk",
	wire.WantFonts:         "for the computer's fonts",
	wire.WantLocation:      "for the person's location",
	wire.WantNotifications: "to show notifications",
	wire.WantPasskey:       "for a passkey",
	wire.WantPayment:       "for the browser's payment sheet",
	wire.WantPresence:      "whether the person is at the computer",
	wire.WantPrint:         "to print",
	wire.WantSave:          "where to save a file",
	wire.WantScreen:        "to see the screen",
	wire.WantShare:         "for the system's share sheet",
	wire.WantSignIn:        "for a user name and password",
}

// interruptions complete it for what would only be in the person's way.
var interruptions = map[wire.Want]string{
	wire.WantFloat:      "for a picture-in-picture window",
	wire.WantFullScreen: "for the full screen",
	wire.WantPassword:   "the browser to save a password",
	wire.WantPointer:    "to lock the pointer",
}

func (l *lines) tabEvent(kind wire.TabEventKind, text string) {
	switch kind {
	case wire.TabEventAsked:
		if what, known := personGives[wire.Want(text)]; known {
			l.say("The page asked %s, which needs the person, so Pillion held it back. Use another way, or call hand_over for them to repeat the action.", what)
		} else if what, known := interruptions[wire.Want(text)]; known {
			l.say("The page asked %s, which would have been in the person's way. Pillion held it back.", what)
		}
	case wire.TabEventExternal:
		l.actionEvent(wire.ActionEvent{Kind: wire.ActionEventExternal, Text: text})
	case wire.TabEventLaunched:
		l.say("The page asked the browser to open %s in another program. If the browser wants the person's consent for that, call hand_over.", reply.Quote(reply.Cut(text, 300)))
	case wire.TabEventNotified:
		l.say("The page's notification %s was kept off the person's screen.", reply.Quote(reply.Cut(text, 300)))
	case wire.TabEventCopied:
		l.say("Copied %s to this session's clipboard. The person's is unchanged.", reply.Quote(reply.Cut(text, maxCopied)))
	case wire.TabEventEmptyPaste:
		l.say("Nothing was pasted: nothing has been copied in this session, and the person's clipboard is not used. Give the text in a paste step.")
	case wire.TabEventEndless:
		l.say("A script showed dialog after dialog, so Pillion stopped them with an exception.")
	case wire.TabEventDownload:
		l.say("The page asked for another download, %s, which has not begun. The browser allows one for each real click, unless the person lets the site make more: call hand_over.", reply.URL(text))
	case wire.TabEventSaveAs:
		l.say("The browser is asking the person where to save the download, in a dialog that Pillion cannot hold back. Tell them. They can turn the question off in the browser's settings for downloads.")
	case wire.TabEventUnlinked:
		l.say("The page and the tab that it opened tried to share more than a background tab can, so either may be wrong. Repeat the action that opened the tab, with trusted: true in quiet mode. It then opens a real popup, which takes the focus for a moment.")
	}
}
