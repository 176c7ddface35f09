#!/bin/sh
# Put this copy of Rentz in your menu and let it open its own files. `--remove` undoes that.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}

case "${1-}" in
"")
    mkdir -p "$data"
    cp -R "$here/share/." "$data"
    # In a menu entry, the program's path must be quoted and these characters must be escaped.
    program=$(printf %s "$here/rentz" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
    entry=applications/@APP_ID@.desktop
    { grep -v '^Exec=' "$here/share/$entry"; printf 'Exec="%s" %%f\n' "$program"; } >"$data/$entry"
    ;;
--remove)
    (cd "$here/share" && find . -type f) | while read -r file; do rm -f "$data/$file"; done
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

# Refresh the desktop's caches. A desktop that lacks these tools has no caches to refresh.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
