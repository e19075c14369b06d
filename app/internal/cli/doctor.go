package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"pillion/app/internal/doctor"
	"pillion/bridge/wire"
	"pillion/installer"
)

func init() { register(doctorCommand, selftestCommand) }

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "doctor", Short: "Check each link from the tray to the browser; exit 1 if one is broken", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	fix := cmd.Flags().Bool("fix", false, "fix what can be fixed")
	report := cmd.Flags().String("report", "", "also write what a bug report needs to this `file`")
	cmd.RunE = onMachine(func(cmd *cobra.Command, machine *installer.Machine, _ []string) error {
		health := doctor.Examine(cmd.Context(), machine, wire.Examination{Fix: *fix})
		if cmd.Flags().Changed("report") {
			if err := os.WriteFile(*report, doctor.Report(cmd.Context(), machine, health), 0o600); err != nil {
				return fmt.Errorf("cannot write the report (%w). Give --report a file in a folder that you can write to", err)
			}
			defer fmt.Fprintf(os.Stderr, "The report is in %s. It holds no page text, address or secret.\n", printable(*report))
		}
		return conclude(health, *asJSON, *fix)
	})
	return cmd
}

func selftestCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "selftest", Short: "Try focus, input, files and notifications in the connected browser; exit 1 if one fails", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		health, err := control(cmd.Context(), wire.SelfTest, wire.None{})
		if err != nil {
			return err
		}
		return conclude(health, *asJSON, false)
	}
	return cmd
}

func conclude(health wire.Health, asJSON, fixed bool) error {
	if !asJSON {
		printHealth(health, fixed)
	} else if err := printJSON(health); err != nil {
		return err
	}
	if !health.OK {
		return exitCode(1)
	}
	return nil
}

func printHealth(health wire.Health, fixed bool) {
	marks := map[wire.Verdict]string{wire.VerdictOK: "ok", wire.VerdictWarning: "note", wire.VerdictFault: "FAULT", wire.VerdictSkipped: "-"}
	fixable := false
	for _, check := range health.Checks {
		fmt.Printf("%-6s %-16s %s\n", marks[check.Status], check.Title, printable(check.Detail))
		if check.Fix != "" {
			fmt.Printf("%23s Fix: %s\n", "", printable(check.Fix))
		}
		fixable = fixable || check.Fixable
	}
	if len(health.Fixed) > 0 {
		fmt.Println("\nFixed:", strings.Join(health.Fixed, ", "))
	}
	if fixable && !fixed {
		fmt.Println("\nRun pillion doctor --fix to fix what Pillion can fix itself.")
	}
}
