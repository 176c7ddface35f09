# Wraps the Linux bundle, so run packaging/build.py first. docs/installing.md has the commands.
id: org.example.Rentz
runtime: org.freedesktop.Platform
runtime-version: "25.08"
sdk: org.freedesktop.Sdk
command: rentz

# The game needs no access to the user's files: a portal hands it each one that is chosen.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --socket=pulseaudio
  # The table is a server for the phones in the room.
  - --share=network
  # The screen stays awake while they play.
  - --talk-name=org.freedesktop.ScreenSaver
  - --talk-name=org.gnome.SessionManager
  # Rescue copies go to the home folder, which would otherwise vanish with the process.
  - --persist=.

build-options:
  no-debuginfo: true

modules:
  - name: rentz
    buildsystem: simple
    sources:
      - type: dir
        path: ../build/packaging/portable/rentz-desktop
    build-commands:
      - mkdir -p /app/bin /app/lib/rentz-desktop
      - cp -a rentz _internal LICENCES.txt /app/lib/rentz-desktop
      - ln -s ../lib/rentz-desktop/rentz /app/bin/rentz
      - cp -a share /app
    # Flatpak exports only icons that are named after the id.
    cleanup:
      - /share/icons/hicolor/*/mimetypes
