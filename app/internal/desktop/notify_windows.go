package desktop

import (
	"context"
	"os/exec"

	"pillion/internal/console"
)

// A toast needs the id of a registered app, and PowerShell's is on every system.
const toastScript = `
$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]
$toast = $manager::GetTemplateContent('ToastText02')
$lines = $toast.GetElementsByTagName('text')
$lines.Item(0).InnerText = $env:PILLION_TITLE
$lines.Item(1).InnerText = $env:PILLION_BODY
$app = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe'
$manager::CreateToastNotifier($app).Show([Windows.UI.Notifications.ToastNotification]::new($toast))`

// Notify shows a notification. The text travels in variables, so it never becomes script.
func Notify(ctx context.Context, note Notification) error {
	cmd := exec.CommandContext(ctx, "powershell", "-NoProfile", "-NonInteractive", "-Command", toastScript)
	cmd.Env = append(cmd.Environ(), "PILLION_TITLE=Pillion: "+note.Title, "PILLION_BODY="+note.Body)
	return console.Without(cmd).Run()
}
