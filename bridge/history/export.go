package history

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"html"
	"time"

	"pillion/bridge/wire"
)

// The policy lets the file load nothing and run nothing, whatever a page's words may hold.
const exportHead = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pillion history</title>
<style>
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
main { max-width: 860px; margin: 32px auto; padding: 0 16px; overflow-wrap: anywhere }
h2 { margin: 32px 0 0; font-size: 18px }
table { width: 100%; border-collapse: collapse }
th, td { padding: 7px 10px 7px 0; border-top: 1px solid #8885; text-align: left; vertical-align: top }
td:not(:nth-child(3)) { white-space: nowrap }
p, small { color: light-dark(#555, #aaa) }
img { display: block; max-width: 100%; margin-top: 6px; border: 1px solid #8885 }
.done { color: light-dark(#11703a, #6fd598) }
.failed { color: light-dark(#b3261e, #ff9d94) }
.refused, .unknown { color: light-dark(#855600, #f0c060) }
</style>
<main>
<h1>Pillion history</h1>
`

// Export makes one HTML file of entries, which come oldest first, with their pictures in it.
func (r Reader) Export(entries []wire.HistoryEntry) []byte {
	page := bytes.NewBufferString(exportHead)
	say := func(format string, texts ...string) {
		escaped := make([]any, len(texts))
		for i, text := range texts {
			escaped[i] = html.EscapeString(text)
		}
		fmt.Fprintf(page, format, escaped...)
	}
	for _, run := range BySession(entries) {
		last := run[len(run)-1]
		say("<h2><bdi>%s</bdi></h2>\n<p><bdi>%s</bdi> <bdi>%s</bdi></p>\n", Title(last), last.Project, last.Session)
		say("<table>\n<tr><th>Step<th>Time<th>What happened<th>Result\n")
		for _, e := range run {
			say("<tr><td>%s<td>%s<td><bdi>%s</bdi><br><small>%s</small>", StepNumber(e), e.Time.Local().Format(time.DateTime), e.Text, e.Site)
			if jpeg, err := r.Picture(e.Picture); err == nil {
				say(`<img alt="The page after this step" src="data:image/jpeg;base64,%s">`, base64.StdEncoding.EncodeToString(jpeg))
			}
			say("<td class=\"%s\">%[1]s\n", string(e.Result))
		}
		say("</table>\n")
	}
	say("</main>\n</html>\n")
	return page.Bytes()
}

// BySession groups entries, in the order in which their sessions first come.
func BySession(entries []wire.HistoryEntry) (runs [][]wire.HistoryEntry) {
	places := map[string]int{}
	for _, entry := range entries {
		at, known := places[entry.Session]
		if !known {
			at, places[entry.Session], runs = len(runs), len(runs), append(runs, nil)
		}
		runs[at] = append(runs[at], entry)
	}
	return runs
}

// Title names an entry's session.
func Title(entry wire.HistoryEntry) string { return cmp.Or(entry.Name, "You") }

// StepNumber is empty for an entry that is no step.
func StepNumber(entry wire.HistoryEntry) string {
	if entry.Step == 0 {
		return ""
	}
	return fmt.Sprint(entry.Step)
}
