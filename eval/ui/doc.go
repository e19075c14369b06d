// Package ui tests what the person sees: the tray menu, the settings window and the toolbar popup.
package ui
