; Installs for one user, with no administrator. The history, in %APPDATA%\Cal24, is never touched.
!cd ..
!include build\defines.nsh ; written by windows.py

; The installer is a 32-bit program, so that a 32-bit Windows can start it and be told why not.
Target x86-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "dist\${NAME}-${VERSION}-windows-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!define MUI_ICON build\icons\cal24.ico
!define MUI_UNICON build\icons\cal24.ico
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(HistoryStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Welcome ${LANG_ENGLISH} "This installs ${NAME}, the 24 game, for you alone, and puts it in the Start menu and on the desktop.$\n$\n$_CLICK"
LangString Welcome ${LANG_SIMPCHINESE} "将为当前用户安装 ${NAME}（算24点），并添加到“开始”菜单和桌面。$\n$\n$_CLICK"
LangString HistoryStays ${LANG_ENGLISH} "${NAME} will be removed. Your history and settings stay, in $APPDATA\${NAME}."
LangString HistoryStays ${LANG_SIMPCHINESE} "将卸载 ${NAME}。你的记录和设置会保留在 $APPDATA\${NAME}。"
LangString StillOpen ${LANG_ENGLISH} "${NAME} is still open. Close it, then choose Retry."
LangString StillOpen ${LANG_SIMPCHINESE} "${NAME} 仍在运行。请先关闭它，再点“重试”。"
LangString Needs64Bits ${LANG_ENGLISH} "${NAME} needs 64-bit Windows, and this computer has 32-bit Windows. Nothing was installed."
LangString Needs64Bits ${LANG_SIMPCHINESE} "${NAME} 需要 64 位的 Windows，而这台电脑是 32 位的，所以没有安装。"
LangString NeedsNewer ${LANG_ENGLISH} "${NAME} needs Windows 10 version 1809 or newer, and this computer has an older Windows. Nothing was installed."
LangString NeedsNewer ${LANG_SIMPCHINESE} "${NAME} 需要 Windows 10（1809 版）或更新的系统，而这台电脑的系统较旧，所以没有安装。"

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey Comments "${SUMMARY}"
VIAddVersionKey LegalCopyright "${PUBLISHER}"

!macro Refuse reason
  MessageBox MB_OK|MB_ICONSTOP "${reason}" /SD IDOK
  SetErrorLevel 2
  Quit
!macroend

; Qt 6 starts on no other system.
Function .onInit
  ${IfNot} ${RunningX64}
    !insertmacro Refuse "$(Needs64Bits)"
  ${EndIf}
  ${IfNot} ${AtLeastBuild} 17763 ; Windows 10 version 1809
    !insertmacro Refuse "$(NeedsNewer)"
  ${EndIf}
FunctionEnd

; Windows will not delete a running program, so that goes first: a refusal leaves the app whole.
!macro RemoveApp
  ${Do}
    Delete "${PROGRAM}"
    ${IfNot} ${FileExists} "${PROGRAM}"
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro RemoveApp ; an older version's libraries must not linger
  SetOutPath "$INSTDIR"
  File /r dist\windows\*
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
  CreateShortcut "$DESKTOP\${NAME}.lnk" "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveApp
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR" ; only if empty: a player may have saved files there
  DeleteRegKey HKCU "${KEY}"
SectionEnd
