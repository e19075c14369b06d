@echo off
rem Starts the MCP server of the Pillion that is installed.
set "folder=%LOCALAPPDATA%\Programs\Pillion"
for /f "tokens=2,*" %%a in ('reg query "HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Pillion" /v InstallLocation 2^>nul ^<nul ^| find "REG_SZ"') do set "folder=%%b"
if not exist "%folder%\pillion.exe" goto missing
"%folder%\pillion.exe" mcp
exit /b
:missing
echo Pillion is not installed. Install the Pillion app, and restart this client. 1>&2
exit /b 1
