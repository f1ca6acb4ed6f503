#!/bin/sh
# Adds leaguemgr, where it now stands, to this user's menu and makes it open .league files.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}

install -D -m 644 "$here/leaguemgr.svg" "$data/icons/hicolor/scalable/apps/leaguemgr.svg"
install -D -m 644 "$here/leaguemgr-mime.xml" "$data/mime/packages/leaguemgr.xml"
mkdir -p "$data/applications"
{
    grep -v '^Exec=' "$here/leaguemgr.desktop"
    printf 'Exec="%s/leaguemgr" %%f\n' "$here"
} > "$data/applications/leaguemgr.desktop"
if command -v update-mime-database > /dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database > /dev/null; then update-desktop-database "$data/applications"; fi
echo "leaguemgr is in your applications menu. Leave this folder where it is."
