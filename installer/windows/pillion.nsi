; A per-user installer. pillion.exe does the registering, so that every system shares one table.
; Windows' own NSIS has only 32-bit stubs, which run everywhere; Wine without 32-bit libraries needs these.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pillion"
!define WEBVIEW2_KEY "Software\Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"

Name "Pillion"
OutFile "pillion-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Pillion"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Pillion ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Pillion"
VIAddVersionKey "FileDescription" "Pillion installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "MIT License"

!define MUI_ICON "pillion.ico"
!define MUI_UNICON "pillion.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pillion-tray.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Open Pillion and finish setting up"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A running program cannot be deleted, but it can be renamed, and it carries on.
!macro Remove NAME ASIDE
  Delete "$INSTDIR\${NAME}"
  ${If} ${FileExists} "$INSTDIR\${NAME}"
    GetTempFileName $0 "${ASIDE}"
    Delete $0
    Rename "$INSTDIR\${NAME}" "$0.old"
  ${EndIf}
!macroend

!macro Put NAME
  !insertmacro Remove ${NAME} $INSTDIR
  File ${NAME}
!macroend

!macro Pillion ARGUMENTS
  nsExec::ExecToStack '"$INSTDIR\pillion.exe" ${ARGUMENTS}'
  Pop $0
  Pop $1
  ${If} $0 != 0
    MessageBox MB_ICONSTOP "pillion ${ARGUMENTS} failed.$\n$\n$1" /SD IDOK
    SetErrorLevel 1
    Abort
  ${EndIf}
!macroend

Function CheckWebView2
  SetRegView 32
  ReadRegStr $0 HKLM "${WEBVIEW2_KEY}" "pv"
  SetRegView default
  ${If} $0 == ""
    ReadRegStr $0 HKCU "${WEBVIEW2_KEY}" "pv"
  ${EndIf}
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    MessageBox MB_YESNO|MB_ICONINFORMATION "Pillion's settings window needs Microsoft's WebView2 Runtime, which is not installed. Everything else works without it.$\n$\nOpen its download page?" /SD IDNO IDNO done
    ExecShell open "https://developer.microsoft.com/microsoft-edge/webview2/"
  ${EndIf}
  done:
FunctionEnd

Section
  SetOutPath $INSTDIR
  Delete "$INSTDIR\*.tmp.old"
  ; The tray comes last: a running one restarts itself once its file has changed.
  !insertmacro Put pillion.exe
  !insertmacro Put pillion-settings.exe
  !insertmacro Put pillion-tray.exe
  File LICENSE.txt
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Pillion.lnk" "$INSTDIR\pillion-tray.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Pillion"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\pillion-tray.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" $INSTDIR
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1

  !insertmacro Pillion install
  Call CheckWebView2
SectionEnd

Section Uninstall
  ${If} ${FileExists} "$INSTDIR\pillion.exe"
    !insertmacro Pillion uninstall
  ${EndIf}
  !insertmacro Remove pillion-tray.exe $TEMP
  !insertmacro Remove pillion-settings.exe $TEMP
  !insertmacro Remove pillion.exe $TEMP
  FindFirst $2 $3 "$INSTDIR\*.tmp.old"
  ${DoWhile} $3 != ""
    !insertmacro Remove $3 $TEMP
    FindNext $2 $3
  ${Loop}
  FindClose $2
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Pillion.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
