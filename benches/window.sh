#!/usr/bin/env bash
# Frame rates, processor time, a key's delay, idle cost and memory of the real window. Needs xdotool, PulseAudio and a
# display. OTHER is a second build to measure in turns with the first.
#
#   cargo build --features frame-meter
#   [OTHER=path] xvfb-run -s '-screen 0 1280x900x24' benches/window.sh target/debug/dicewalk [SOAK_SECONDS]
set -euo pipefail
dicewalk=$1 soak_seconds=${2:-0}
builds=("$dicewalk" ${OTHER:+"$OTHER"})
levels=$(dirname "$0")/../assets/levels
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_RUNTIME_DIR=$scratch PULSE_SERVER=unix:$scratch/sound

for side in 20 256; do
  "$dicewalk" gen --rows $side --cols $side --moves 1000000000 --seed 1 >"$scratch/$side"
done

# The main thread and Bevy's pools. The other threads are the graphics driver's.
own_nanoseconds() {
  for thread in /proc/"$1"/task/*; do
    if [[ $thread == */$1 || $(<"$thread/comm") =~ Compute|Task ]]; then cat "$thread/schedstat"; fi
  done | awk '{ sum += $1 } END { printf "%.0f", sum }'
}

# Prints frames a second, and the game's own milliseconds for a frame. The meter counts from 4 s to 12 s.
measure() {
  rm -rf "$scratch/dicewalk" && mkdir "$scratch/dicewalk"
  echo '{"version": 1, "panel": true}' >"$scratch/dicewalk/settings.json"
  DICEWALK_FRAMES=$1 "${@:2}" >"$scratch/rate" &
  local game=$! before after
  sleep 6
  before=$(own_nanoseconds $game)
  sleep 5
  after=$(own_nanoseconds $game)
  wait $game
  awk -v busy=$((after - before)) '{ printf "%s %.1f\n", $1, busy / 5e6 / $1 }' "$scratch/rate"
}

# The runs take turns, so that a machine that drifts affects each alike.
compare() {
  local name=$1 what=$2 build
  for _ in 1 2 3; do
    for build in "${!builds[@]}"; do
      measure "$what" "${builds[build]}" "${@:3}" >>"$scratch/runs-$build"
    done
  done
  for build in "${!builds[@]}"; do
    median() { cut -d' ' -f"$1" "$scratch/runs-$build" | sort -n | sed -n 2p; }
    echo "$name, ${builds[build]}: $(median 1) frames/s, $(median 2) ms a frame"
    rm "$scratch/runs-$build"
  done
}
compare sample scene
compare "sample, panels only" panels
compare 20x20 scene "$scratch/20"
compare 256x256 scene "$scratch/256"
for level in ${LEVELS:-fools-gold u-turn sky-walk}; do
  compare "$level" scene "$levels/$level.toml"
done

pulseaudio -n --exit-idle-time=-1 -L module-null-sink \
  -L "module-native-protocol-unix auth-anonymous=1 socket=$scratch/sound" >/dev/null 2>&1 &

open_window() {
  "$dicewalk" "$@" &
  game=$!
  window=$(xdotool search --sync --onlyvisible --name '^dicewalk')
  sleep 3
  xdotool windowfocus "$window"
}

DICEWALK_FRAMES=key open_window --at 6 >"$scratch/frames"
for key in Right Left Right Left Up Down; do
  sleep 3
  xdotool key $key
done
sleep 1
kill "$game"
wait "$game" || true
echo "Frames from a key to the die's moving, after a pause: $(paste -sd' ' "$scratch/frames")"

cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }
open_window --at 7
xdotool key period
for _ in 1 2 3 4 5; do
  sleep 8
  before=$(cpu_ticks)
  sleep 10
  echo "$(xdotool getwindowname "$window"), paused: $(($(cpu_ticks) - before)) ticks of 1/$(getconf CLK_TCK) s in 10 s"
  xdotool key Tab
done
kill "$game"
wait "$game" || true

if ((soak_seconds > 0)); then
  open_window "$scratch/20"
  xdotool key --repeat 12 equal
  for _ in 1 2 3 4 5; do
    sleep $((soak_seconds / 5))
    echo "$(xdotool getwindowname "$window"): $(awk '/VmRSS/ { print $2 }' "/proc/$game/status") kB"
  done
fi
