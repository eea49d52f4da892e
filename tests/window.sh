#!/usr/bin/env bash
# Plays the real window with real keys, under Xvfb with software Vulkan. `.ci/run` lists the packages.
#
#   tests/window.sh target/debug/dicewalk
set -euo pipefail
if [[ -z ${DICEWALK_SCRATCH:-} ]]; then
  # Xvfb keeps its screen in a file there, which can be filmed.
  DICEWALK_SCRATCH=$(mktemp -d) && export DICEWALK_SCRATCH
  exec xvfb-run --auto-servernum --server-args "-screen 0 1280x900x24 -noreset -fbdir $DICEWALK_SCRATCH" bash "$0" "$@"
fi

dicewalk=$(realpath "$1")
levels=$(realpath "$(dirname "$0")/../assets/levels")
film_roll=$(realpath "$(dirname "$0")/film_roll.py")
scratch=$DICEWALK_SCRATCH
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"
unset WAYLAND_DISPLAY
# A shader or a pipeline that does not compile is logged as an error.
export RUST_LOG=error
export XDG_CONFIG_HOME=$scratch XDG_RUNTIME_DIR=$scratch LC_ALL=C.UTF-8 PULSE_SERVER=unix:$scratch/sound
passed=0 window='' game=''

# With no desktop portal, the game asks zenity for a file. This one answers with what is in `answer`,
# and stays open while there is no such file.
export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/no-bus PATH=$scratch:$PATH
cat >zenity <<EOF
#!/bin/sh
echo \$\$ >"$scratch/dialog"
until cat "$scratch/answer" 2>/dev/null; do sleep 0.2; done
EOF
chmod +x zenity

# Retries a command until it succeeds. The deadline only ends a failure, and measures nothing.
expect() {
  local what=$1 deadline=$((SECONDS + 120))
  until "${@:2}"; do
    if ((SECONDS > deadline)); then
      echo "test window: $what ... FAILED"
      echo "title: $(xdotool getwindowname "$window")"
      cat log
      exit 1
    fi
    sleep 0.2
  done
  echo "test window: $what ... ok"
  passed=$((passed + 1))
}

find_window() { window=$(xdotool search --onlyvisible --name '^dicewalk'); }
open_window() {
  "$dicewalk" --lang en "$@" >log 2>&1 &
  game=$!
  expect "it opens" find_window
  xdotool windowfocus --sync "$window" mousemove 0 899
}
press() { xdotool key --delay 5 "$@"; }
# The argument is a pattern.
title_is() { [[ $(xdotool getwindowname "$window" 2>/dev/null) == dicewalk\ ·\ $1 ]]; }
# The arguments are the level on show, and a pattern for its score when it is won.
win_at_par() {
  local -A arrows=([N]=Up [E]=Right [S]=Down [W]=Left)
  expect "$1 opens" title_is 'Puzzles · move 0 · score 0'
  expect "$1 stands in a sky" has_sky
  { read -r par && read -r route; } < <("$dicewalk" par "$levels/$1.toml")
  for ((i = 0; i < par; i++)); do press "${arrows[${route:i:1}]}"; done
  expect "$1 is won at par" title_is "Puzzles · move $par · score $2"
}
has_ended() { [[ $(ps -o stat= -p "$1") != [A-Y]* ]]; }

# The part of the window that holds the board and no panel.
shoot() { import -window "$window" -crop 880x590+200+100 +repage "$1"; }
pixels_near() { convert "$1" -fuzz 7% -fill black +opaque "$2" -fill white -opaque "$2" -format '%[fx:int(mean*w*h)]' info:; }
has_blue_tiles() { (($(pixels_near "$1" '#86c9ff') > 5000)); }
shows_scene() { shoot "$1" && has_blue_tiles "$1" && (($(pixels_near "$1" '#fcf8f0') > 1000)); }
pixels_changed() { convert "$1" now.png -compose difference -composite -colorspace gray -threshold 10% -format '%[fx:int(mean*w*h)]' info:; }
differs_from() { shows_scene now.png && (($(pixels_changed "$1") > 10000)); }
# A moving pointer keeps a software adapter from multisampling, and changes nothing else over the felt.
is_smoothed_at_rest() {
  while xdotool mousemove --window "$window" 4 400 sleep 0.05 mousemove --window "$window" 5 400; do :; done &
  sleep 1.5
  shoot rough.png
  kill $!
  sleep 2
  shows_scene now.png && (($(pixels_changed rough.png) > 300))
}
rolls_in_sight() { press r; sleep 3; python3 "$film_roll" Xvfb_screen0; }
has_sky() { shoot now.png && (($(pixels_near now.png '#113d3a') < 20000 && $(identify -format %k now.png) > 2000)); }
is_picture() { [[ -s $1 ]] && has_blue_tiles "$1"; }
is_clip() { [[ -s $1 ]] && (($(identify "$1" | wc -l) > 15)) && [[ $(identify -format %W "$1[0]") == 800 ]]; }
is_audible() { (($(tr -d '\0' <heard | wc -c) > 2000)); }
refuses() {
  ! env -u RUST_LOG "$@" "$dicewalk" --lang en >log 2>&1 && grep -q 'dicewalk solve' log && ! grep -q panicked log
}

pulseaudio -n --exit-idle-time=-1 -L 'module-null-sink sink_name=out' \
  -L "module-native-protocol-unix auth-anonymous=1 socket=$scratch/sound" >/dev/null 2>&1 &
sound_server=$!
expect "a sound server starts" test -S sound
parec -d out.monitor --raw --latency-msec=50 >heard 2>/dev/null &

open_window --at 0
expect "--at opens paused" title_is 'Watch · move 0 · score 0'
expect "the tiles and the die are drawn" shows_scene before.png
expect "their edges are smoothed at rest" is_smoothed_at_rest
press period
expect "a step scores" title_is 'Watch · move 1 · score 4'
expect "the picture changes after a roll" differs_from before.png
expect "the landing is heard" is_audible
# Everything from here on is played with a sound device that has gone.
kill "$sound_server"

press End
expect "End goes to the answer" title_is 'Watch · move 1000 · score 3901'
press Home Right
expect "after a pause, the die is seen on its way" rolls_in_sight
press Escape
press --repeat 20 period
expect "twenty quick presses are twenty moves" title_is "Watch · move 20 · score $("$dicewalk" solve --moves 20 <<<$'4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5')"
press --repeat 13 comma
press Up Up Up
expect "arrows take over, and the edge refuses" title_is 'Roll · move 9 · score 73'
press Escape
expect "Escape returns to Watch" title_is 'Watch · move 7 · score 43'

echo "$scratch/picture.png" >answer
press F12 Return
expect "a picture is saved" is_picture picture.png
echo "$scratch/clip.gif" >answer
expect "the keys come back after a recording" eval "press End comma; title_is 'Watch · move 999 *'"
press shift+F12 Return
expect "a clip is saved" is_clip clip.gif
rm answer dialog

expect "the keys come back after a clip" eval "press Home; title_is 'Watch · move 0 *'"
press Tab Tab Tab
for level in first-steps sevens; do
  win_at_par $level '[1-9]'
  expect "$level is saved" grep -qs "$level" dicewalk/progress.json
  press Return
done

press e 5 e
expect "an edited level is kept" grep -qs '(copy)' dicewalk/levels/level-1.toml

press Down ctrl+o
expect "a file dialog opens" test -s dialog
press ctrl+q
expect "Ctrl+Q closes the game" has_ended "$game"
expect "and its file dialog" has_ended "$(cat dialog)"
wait "$game"
expect "it printed nothing" test ! -s log

open_window
expect "it reopens on the attempt that was left" title_is 'Puzzles · move 1 · score 0'
press Tab Tab e Right 9 Escape period
expect "an edit changes the score" title_is 'Watch · move 1 · score 9'
kill "$game"
expect "a signal closes it" has_ended "$game"

open_window
press Return period
expect "the edit is offered at the next start" title_is 'Watch · move 1 · score 9'
press ctrl+q d
expect "it closes once the edit is discarded" has_ended "$game"

open_window
expect "with no arguments it plays" title_is 'Watch · move [1-9]*'
press --repeat 12 equal
expect "the sample plays to its answer" title_is 'Watch · move 1000 · score 3901'
kill "$game"
expect "it closes" has_ended "$game"

open_window "$levels/crank.toml"
win_at_par crank 1
expect "and it printed nothing" test ! -s log
kill "$game"
expect "it closes" has_ended "$game"

expect "no display gets a plain message" refuses -u DISPLAY
expect "no adapter gets a plain message" refuses VK_DRIVER_FILES=none VK_ICD_FILENAMES=none
echo "test result: ok. $passed passed; 0 failed"
