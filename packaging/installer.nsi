; The Windows installer. windows.py defines the names in capitals.
; It writes only to the user's own folders and registry, so it needs no administrator.

Unicode true
; Build a 64-bit installer where NSIS can, because a 64-bit Wine cannot run a 32-bit one.
; NSIS for Windows can build only 32-bit installers.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include LogicLib.nsh

!define program "$INSTDIR\Rentz.exe"
!define classes "Software\Classes"
!define file_type "Rentz.Match"
!define uninstall_key "Software\Microsoft\Windows\CurrentVersion\Uninstall\Rentz"

Name "Rentz"
OutFile "${TARGET}"
InstallDir "$LOCALAPPDATA\Programs\Rentz"
InstallDirRegKey HKCU "${uninstall_key}" "InstallLocation"
BrandingText "Rentz ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${program}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(matches_stay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Romanian"

LangString file_kind ${LANG_ENGLISH} "Rentz file"
LangString file_kind ${LANG_ROMANIAN} "Fișier Rentz"
LangString matches_stay ${LANG_ENGLISH} "Rentz will be removed. Your matches and settings stay."
LangString matches_stay ${LANG_ROMANIAN} "Rentz va fi dezinstalat. Partidele și setările rămân."
LangString still_open ${LANG_ENGLISH} "Rentz is open. Close it, and try again."
LangString still_open ${LANG_ROMANIAN} "Rentz este deschis. Închide-l și încearcă din nou."

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "Rentz"
VIAddVersionKey /LANG=0 "FileDescription" "Rentz installer"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "CompanyName" "${AUTHORS}"
VIAddVersionKey /LANG=0 "LegalCopyright" "${COPYRIGHT}"

; Remove only what the installer wrote. Rentz.exe is deleted first: that fails while the game is
; running, and then nothing else has been removed yet.
!macro remove_program
  ${Do}
    Delete "${program}"
    ${IfNot} ${FileExists} "${program}"
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still_open)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\${NOTICES}"
!macroend

!macro for_each_suffix action
  !insertmacro ${action} .rentz
  !insertmacro ${action} .rentzpad
  !insertmacro ${action} .rentzdata
!macroend

!macro claim_suffix suffix
  WriteRegStr HKCU "${classes}\${suffix}" "" "${file_type}"
!macroend

!macro release_suffix suffix
  ReadRegStr $0 HKCU "${classes}\${suffix}" ""
  ${If} $0 == "${file_type}"
    DeleteRegKey HKCU "${classes}\${suffix}"
  ${EndIf}
!macroend

!macro announce_file_types
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
  !insertmacro remove_program
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Rentz.lnk" "${program}"

  !insertmacro for_each_suffix claim_suffix
  WriteRegStr HKCU "${classes}\${file_type}" "" "$(file_kind)"
  WriteRegStr HKCU "${classes}\${file_type}\DefaultIcon" "" '"${program}",0'
  WriteRegStr HKCU "${classes}\${file_type}\shell\open\command" "" '"${program}" "%1"'
  !insertmacro announce_file_types

  WriteRegStr HKCU "${uninstall_key}" "DisplayName" "Rentz"
  WriteRegStr HKCU "${uninstall_key}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${uninstall_key}" "DisplayIcon" "${program}"
  WriteRegStr HKCU "${uninstall_key}" "Publisher" "${AUTHORS}"
  WriteRegStr HKCU "${uninstall_key}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${uninstall_key}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${uninstall_key}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${uninstall_key}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${uninstall_key}" "NoModify" 1
  WriteRegDWORD HKCU "${uninstall_key}" "NoRepair" 1
SectionEnd

; Matches and settings are in $APPDATA, which this never touches.
Section "Uninstall"
  !insertmacro remove_program
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Rentz.lnk"

  !insertmacro for_each_suffix release_suffix
  DeleteRegKey HKCU "${classes}\${file_type}"
  DeleteRegKey HKCU "${uninstall_key}"
  !insertmacro announce_file_types
SectionEnd
