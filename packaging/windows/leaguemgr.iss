; An installer for what bundle.py builds, by Inno Setup. It needs no administrator.
[Setup]
AppName=leaguemgr
AppVersion={#Version}
DefaultDirName={localappdata}\Programs\leaguemgr
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ChangesAssociations=yes
; Qt needs 64-bit Windows 10, version 1809.
MinVersion=10.0.17763
ArchitecturesAllowed=x64compatible
UninstallDisplayIcon={app}\leaguemgr.exe
WizardStyle=modern
ArchitecturesInstallIn64BitMode=x64compatible
SourceDir=..\..
OutputDir=dist
OutputBaseFilename=leaguemgr-windows

; An upgrade would otherwise leave the last version's libraries, and its number, beside the new.
[InstallDelete]
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "dist\leaguemgr\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\leaguemgr"; Filename: "{app}\leaguemgr.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.league"; ValueType: string; ValueData: "leaguemgr.league"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\leaguemgr.league"; ValueType: string; ValueData: "League"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\leaguemgr.league\DefaultIcon"; ValueType: string; ValueData: "{app}\leaguemgr.exe,0"
Root: HKA; Subkey: "Software\Classes\leaguemgr.league\shell\open\command"; ValueType: string; ValueData: """{app}\leaguemgr.exe"" ""%1"""
