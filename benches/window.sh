#!/usr/bin/env bash
# Frame rates, idle cost and memory of the real window. Needs xdotool, PulseAudio and a display:
#
#   cargo build --release --features frame-meter
#   xvfb-run -s '-screen 0 1280x900x24' benches/window.sh target/release/dicewalk [SOAK_SECONDS]
set -euo pipefail
dicewalk=$1 soak_seconds=${2:-0}
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_RUNTIME_DIR=$scratch PULSE_SERVER=unix:$scratch/sound

for side in 20 256; do
  "$dicewalk" gen --rows $side --cols $side --moves 1000000000 --seed 1 >"$scratch/$side"
done

# The runs take turns, so that a machine that drifts affects each alike.
for _ in 1 2 3; do
  DICEWALK_FRAMES=scene "$dicewalk" >>"$scratch/sample.rates"
  DICEWALK_FRAMES=panels "$dicewalk" >>"$scratch/sample-panels.rates"
  DICEWALK_FRAMES=scene "$dicewalk" "$scratch/20" >>"$scratch/20.rates"
  DICEWALK_FRAMES=panels "$dicewalk" "$scratch/20" >>"$scratch/20-panels.rates"
  DICEWALK_FRAMES=scene "$dicewalk" "$scratch/256" >>"$scratch/256.rates"
done
median() { sort -n "$scratch/$1.rates" | sed -n 2p; }
echo "sample: $(median sample) frames/s; panels only $(median sample-panels)"
echo "20x20: $(median 20) frames/s; panels only $(median 20-panels)"
echo "256x256: $(median 256) frames/s"

pulseaudio -n --exit-idle-time=-1 -L module-null-sink \
  -L "module-native-protocol-unix auth-anonymous=1 socket=$scratch/sound" >/dev/null 2>&1 &

open_window() {
  "$dicewalk" "$@" &
  game=$!
  window=$(xdotool search --sync --onlyvisible --name '^dicewalk')
  sleep 3
  xdotool windowfocus "$window"
}

cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }
open_window --at 7
xdotool key period
sleep 8
before=$(cpu_ticks)
sleep 20
echo "paused after a sound: $(($(cpu_ticks) - before)) ticks of 1/$(getconf CLK_TCK) s in 20 s"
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
