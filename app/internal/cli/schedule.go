package cli

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"pillion/bridge/wire"
)

func init() { register(scheduleCommand) }

func scheduleCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "schedule", Short: "Run shortcuts by the clock, with no model"}
	one := func(verb, short string, run func(*cobra.Command, string) error) *cobra.Command {
		return &cobra.Command{Use: verb + " ID", Short: short, Args: cobra.ExactArgs(1), RunE: func(cmd *cobra.Command, args []string) error { return run(cmd, args[0]) }}
	}
	turn := func(on bool, done string) func(*cobra.Command, string) error {
		return func(cmd *cobra.Command, id string) error {
			return order(cmd, wire.EditSchedule, wire.ScheduleEdit{Schedule: id, On: &on}, done)
		}
	}
	cmd.AddCommand(addScheduleCommand(), listSchedulesCommand(),
		one("on", "Turn a schedule on", turn(true, "It is on.")), one("off", "Turn a schedule off", turn(false, "It is off.")),
		one("run", "Run a schedule once, as soon as it can", func(cmd *cobra.Command, id string) error {
			return order(cmd, wire.RunSchedule, wire.ScheduleChoice{Schedule: id}, "It runs as soon as it can. `pillion schedule list` has the result.")
		}),
		one("remove", "Delete a schedule", func(cmd *cobra.Command, id string) error {
			return order(cmd, wire.RemoveSchedule, wire.ScheduleChoice{Schedule: id}, "Removed.")
		}))
	return cmd
}

func clockTime(t time.Time) string { return t.Local().Format("Mon 2006-01-02 15:04") }

func addScheduleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "add NAME --cron EXPR", Short: "Have a shortcut run by the clock", Args: cobra.ExactArgs(1),
		Example: `  pillion schedule add invoices --cron "0 8 * * 1" --set customer=Acme`,
	}
	var wanted wire.NewSchedule
	cmd.Flags().StringVar(&wanted.Cron, "cron", "", "when, in local time, as an `EXPR` of minute, hour, day, month and weekday")
	sets := cmd.Flags().StringArray("set", nil, "a parameter's value, as `NAME=VALUE`")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if wanted.Cron == "" {
			return errors.New(`say when with --cron, such as --cron "0 8 * * 1-5" for every weekday at 8:00`)
		}
		wanted.Shortcut = args[0]
		wanted.Folder, _ = os.Getwd() // One with no folder is fine.
		if wanted.Values, err = parseValues(*sets); err != nil {
			return err
		}
		made, err := control(cmd.Context(), wire.SaveSchedule, wanted)
		if err == nil {
			printSchedule(made)
		}
		return err
	}
	return cmd
}

func listSchedulesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the schedules, with their last runs", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		all, err := control(cmd.Context(), wire.ListSchedules, wire.None{})
		if err != nil {
			return err
		} else if *asJSON {
			return printJSON(all)
		}
		for _, schedule := range all {
			printSchedule(schedule)
		}
		if len(all) == 0 {
			fmt.Println("No schedules yet. Make one with `pillion schedule add`.")
		}
		return nil
	}
	return cmd
}

var runStates = map[wire.RowState]string{wire.RowDone: "done", wire.RowRunning: "running", wire.RowStopped: "failed", wire.RowUnknown: "outcome unknown"}

func printSchedule(s wire.Schedule) {
	state := "Next run: " + clockTime(s.Next)
	switch {
	case s.Waiting != "":
		state = "Waiting: " + s.Waiting
	case !s.On && s.Failures > 0:
		state = fmt.Sprintf("Off, after %d failures in a row", s.Failures)
	case !s.On:
		state = "Off"
	}
	fmt.Println(oneLine(fmt.Sprintf("%s  %s, %s. %s.", s.ID, s.Command, s.When, state)))
	for _, grant := range s.Grants {
		fmt.Println("  It may", oneLine(grant.Text))
	}
	for _, grant := range s.Wanted {
		fmt.Printf("  It needs to %s. Allow that in Settings, under Schedules.\n", oneLine(grant.Text))
	}
	const shown = 3
	for _, run := range s.Runs[:min(len(s.Runs), shown)] {
		fmt.Printf("  %s  %s. %s\n", clockTime(run.Began), runStates[run.State]+withWarnings(run.Warnings), oneLine(run.Stopped))
		printOutput("    ", run.Output, run.Files, run.Warnings)
	}
}
