#!/bin/sh
# Adds the stand-alone Block Drop in this folder to the desktop's menu, for the present user.
set -eu
here="$(cd "$(dirname "$0")" && pwd)"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
mkdir -p "$data/applications" "$data/icons/hicolor/256x256/apps"
cp "$here/block-drop.png" "$data/icons/hicolor/256x256/apps/"
{
  grep -v '^Exec=' "$here/block-drop.desktop"
  printf 'Exec="%s/blockdrop"\n' "$(printf '%s' "$here" | sed 's/[\\"`$]/\\\\&/g; s/%/%%/g')"
} >"$data/applications/block-drop.desktop"
echo "Installed $data/applications/block-drop.desktop"
