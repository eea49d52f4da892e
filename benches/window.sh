#!/usr/bin/env bash
# Frame rates and idle cost of the real window. Needs xdotool and a display:
#
#   xvfb-run -s '-screen 0 1280x800x24' benches/window.sh target/release/dicewalk [SOAK_SECONDS]
set -euo pipefail
dicewalk=$1 soak_seconds=${2:-0}
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_RUNTIME_DIR=$scratch

for side in 20 256; do
  "$dicewalk" gen --rows $side --cols $side --moves 1000000000 --seed 1 >"$scratch/$side"
done

median_rate() {
  for _ in 1 2 3; do DICEWALK_FRAMES=$1 "$dicewalk" "${@:2}"; done | sort -n | sed -n 2p
}
echo "sample: $(median_rate scene) frames/s; panels only $(median_rate panels)"
echo "20x20: $(median_rate scene "$scratch/20") frames/s; panels only $(median_rate panels "$scratch/20")"
echo "256x256: $(median_rate scene "$scratch/256") frames/s"

cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$1/stat"; }
"$dicewalk" --at 7 &
sleep 8
before=$(cpu_ticks $!)
sleep 20
echo "paused: $(($(cpu_ticks $!) - before)) ticks of 1/$(getconf CLK_TCK) s in 20 s"
kill $!
wait $! || true

if ((soak_seconds > 0)); then
  "$dicewalk" "$scratch/20" &
  window=$(xdotool search --sync --onlyvisible --name '^dicewalk')
  sleep 3
  xdotool windowfocus "$window" key --repeat 12 equal
  for _ in 1 2 3 4 5; do
    sleep $((soak_seconds / 5))
    echo "$(xdotool getwindowname "$window"): $(awk '/VmRSS/ { print $2 }' /proc/$!/status) kB"
  done
fi
