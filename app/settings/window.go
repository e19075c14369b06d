//go:build desktop || dev || bindings

package settings

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"runtime"
	"sync/atomic"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/menu"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"
	"github.com/wailsapp/wails/v2/pkg/options/windows"
	webview "github.com/wailsapp/wails/v2/pkg/runtime"

	"pillion/app/icons"
	"pillion/app/internal/desktop"
	"pillion/bridge/home"
	"pillion/frontend"
)

// Run shows the window, and returns when it is closed. If one is open already, that one comes forward.
func Run(args []string) error {
	flags := flag.NewFlagSet("pillion-settings", flag.ExitOnError)
	view := flags.String("view", "", "the view to open on, such as browsers or sessions")
	_ = flags.Parse(args) // It exits on a fault.
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q. See pillion-settings --help", flags.Arg(0))
	}
	if generatingBindings {
		return wails.Run(&options.App{Bind: []any{&Link{}}})
	}
	if !desktop.HasDisplay() {
		return errors.New("there is no desktop to open a window on. Set DISPLAY or WAYLAND_DISPLAY, or use pillion status")
	}
	dir, err := home.Find()
	if err != nil {
		return err
	}
	release, err := claim(dir, *view)
	if release == nil {
		return err
	}
	defer release() //nolint:errcheck // Exit releases it too.
	desktop.FollowDarkMode()
	return show(dir, *view)
}

func show(dir home.Dir, view string) error {
	life, end := context.WithCancel(context.Background())
	defer end()
	var window atomic.Pointer[context.Context]
	link := Connect(life, dir, view, func(snapshot string) {
		if ctx := window.Load(); ctx != nil {
			webview.EventsEmit(*ctx, "snapshot", snapshot)
		}
	})
	app := &options.App{
		Title: "Pillion", Width: 980, Height: 700, MinWidth: 760, MinHeight: 480,
		AssetServer: &assetserver.Options{Assets: frontend.Assets},
		Bind:        []any{link},
		Linux:       &linux.Options{Icon: icons.PNG, ProgramName: "pillion", WebviewGpuPolicy: linux.WebviewGpuPolicyNever},
		// With no options, Wails disables the green button.
		Mac:     &mac.Options{},
		Windows: &windows.Options{WebviewUserDataPath: dir.Path("webview")},
		OnStartup: func(ctx context.Context) {
			window.Store(&ctx)
			link.picker.Store(new(func() ([]string, error) { return webview.OpenMultipleFilesDialog(ctx, webview.OpenDialogOptions{}) }))
			go onRelaunch(life, dir, func(view string) {
				webview.WindowUnminimise(ctx)
				webview.WindowShow(ctx)
				webview.EventsEmit(ctx, "view", view)
			})
		},
	}
	if runtime.GOOS == "darwin" {
		// Without an Edit menu, macOS gives a window no copy and paste.
		app.Menu = menu.NewMenuFromItems(menu.AppMenu(), menu.EditMenu(), menu.WindowMenu())
	}
	return wails.Run(app)
}
