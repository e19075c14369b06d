package main

import (
	"fmt"
	"html"
	"strings"

	"pillion/eval/internal/results"
)

// chart draws one small panel of bars for each row, each on a linear scale of its own.
func chart(rows []row, names []string) string {
	const columns, panelWidth, panelHeight, labelWidth, barWidth, lineHeight = 3, 310, 128, 98, 130, 17
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="system-ui, sans-serif" font-size="12" fill="#1d2530">`+"\n",
		columns*panelWidth+20, (len(rows)+columns-1)/columns*panelHeight+10)
	svg.WriteString(`<title>Median cost of each piece of work; shorter is better</title><rect width="100%" height="100%" fill="#fff"/>` + "\n")
	for i, r := range rows {
		x, y, unit := 16+i%columns*panelWidth, 26+i/columns*panelHeight, "ms"
		if r.inBytes {
			unit = "bytes"
		}
		fmt.Fprintf(&svg, `<text x="%d" y="%d" font-weight="600" font-size="13">%s</text>`+"\n", x, y, html.EscapeString(strings.ReplaceAll(r.title, "`", "")))
		var longest float64
		for name := range r.samples {
			longest = max(longest, r.median(name))
		}
		for _, name := range names {
			if r.samples[name] == nil {
				continue
			}
			y += lineHeight
			color, length := "#aab3bf", max(1, r.median(name)/longest*barWidth)
			if name == pillionName {
				color = "#0a7f8c"
			}
			fmt.Fprintf(&svg, `<text x="%d" y="%d">%s</text><rect x="%d" y="%d" width="%.1f" height="11" fill="%s"/><text x="%.1f" y="%[2]d">%[9]s %s</text>`+"\n",
				x, y, name, x+labelWidth, y-10, length, color, float64(x+labelWidth+5)+length, results.Number(r.median(name)), unit)
		}
	}
	return svg.String() + "</svg>\n"
}
