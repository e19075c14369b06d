// Command pillion-tray is the resident bridge and its tray icon.
package main

func main() {}
