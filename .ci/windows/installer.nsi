; The installer for one user. `build` gives it PROGRAM, OUTPUT and VERSION.
; The records are in %LOCALAPPDATA%\baccarat-trainer, which nothing here touches.

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define TITLE "Baccarat trainer"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\baccarat-trainer"
!define START '-I "$INSTDIR\start.pyw"'

Target amd64-unicode
Name "${TITLE}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\baccarat-trainer"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "${TITLE} ${VERSION}"

!define MUI_ICON "${PROGRAM}\trainer.ico"
!define MUI_UNICON "${PROGRAM}\trainer.ico"
!define MUI_WELCOMEPAGE_TEXT "This installs the baccarat trainer for you alone. It needs no administrator.$\n$\n\
    If you have an earlier version, its records are kept."
!define MUI_FINISHPAGE_TEXT "The shortcut on your desktop starts the school and opens its console.$\n$\n\
    If Windows asks about the firewall, allow Python on your network, so that phones can connect."
!define MUI_FINISHPAGE_RUN "$INSTDIR\pythonw.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS '-I start.pyw'
!define MUI_FINISHPAGE_RUN_TEXT "Start the school now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. The school's records and backups stay on this computer."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Takes the installed program away, once it has stopped. Windows lets nobody write to a library that is in use.
; Only a folder with our own mark in it is emptied.
!macro RemoveProgram
    ${If} ${FileExists} "$INSTDIR\start.pyw"
        ${DoWhile} ${FileExists} "$INSTDIR\python311.dll"
            ClearErrors
            FileOpen $0 "$INSTDIR\python311.dll" a
            ${IfNot} ${Errors}
                FileClose $0
                ${Break}
            ${EndIf}
            ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "The trainer is running. Click its shortcut, \
                press Stop the trainer in the console, and then press Retry here." /SD IDCANCEL IDCANCEL`
                SetErrorLevel 2
                Abort "The trainer is running. Nothing was changed."
            ${EndIf}
        ${Loop}
        RMDir /r "$INSTDIR"
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_OK|MB_ICONSTOP "The trainer needs Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\baccarat-trainer"  ; never a folder of the user's, since it gets emptied
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File "${PROGRAM}\start.pyw"  ; first, so that an install that is cut short can be replaced
    File /r /x start.pyw "${PROGRAM}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$PROFILE"  ; where the shortcuts start
    CreateShortcut "$DESKTOP\${TITLE}.lnk" "$INSTDIR\pythonw.exe" '${START}' "$INSTDIR\trainer.ico"
    CreateDirectory "$SMPROGRAMS\${TITLE}"
    CreateShortcut "$SMPROGRAMS\${TITLE}\${TITLE}.lnk" "$INSTDIR\pythonw.exe" '${START}' "$INSTDIR\trainer.ico"
    CreateShortcut "$SMPROGRAMS\${TITLE}\${TITLE} in a terminal.lnk" "$INSTDIR\python.exe" "-I -m trainer" \
        "$INSTDIR\trainer.ico"
    CreateShortcut "$SMPROGRAMS\${TITLE}\${TITLE} commands.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR\commands;%PATH%"'
    CreateShortcut "$SMPROGRAMS\${TITLE}\Licences.lnk" "$INSTDIR\licences.txt"
    SetOutPath "$INSTDIR"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\trainer.ico"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$DESKTOP\${TITLE}.lnk"
    RMDir /r "$SMPROGRAMS\${TITLE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
