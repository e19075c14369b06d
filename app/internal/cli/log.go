package cli

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pillion/bridge/activity"
	"pillion/bridge/home"
	"pillion/bridge/wire"
)

func init() { register(logCommand) }

const followEvery = 200 * time.Millisecond

func logCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "log [WORD...]", Short: "Show what agents did, oldest first; with words, only the lines that hold them all",
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object a line")
	follow := cmd.Flags().BoolP("follow", "f", false, "go on printing new lines")
	last := cmd.Flags().UintP("lines", "n", 0, "begin with only this many of the newest lines")
	cmd.RunE = func(_ *cobra.Command, words []string) error {
		dir, err := home.Find()
		if err != nil {
			return err
		}
		reader := activity.Reader{Dir: dir}
		for query := (wire.ActivityQuery{Search: strings.Join(words, " "), Limit: int(*last)}); ; query.Limit = 0 {
			entries, err := reader.Next(query)
			for _, entry := range entries {
				err = cmp.Or(err, printActivity(entry, *asJSON))
			}
			if err != nil || !*follow {
				return err
			}
			time.Sleep(followEvery)
		}
	}
	return cmd
}

func printActivity(e wire.Activity, asJSON bool) error {
	if asJSON {
		return printJSON(e)
	}
	cell := func(text string) string { return cmp.Or(strings.Join(strings.Fields(printable(text)), " "), "-") }
	_, err := fmt.Printf("%s  %-12s  %-14s  %-10s  %-24s  %-22s  %-8s  %s\n", e.Time.Local().Format(time.DateTime),
		cell(e.Session), cell(e.Client), cell(e.Browser), cell(e.Site), cell(e.Tool), cell(e.Outcome), cell(e.Decision))
	return err
}
