#!/usr/bin/env bash
# Makes seeded one-token changes to the solutions in tests/following, follows each, and prints how many
# were followed rightly and falsely, and the time that following took. Then it times the first
# walk of a check in each language. Needs Python, GCC and Java.
#
#   benches/following.sh [CHANGES [SEED [SOLUTION...]]]
set -euo pipefail
cd "$(dirname "$0")/.."
export FOLLOW_CHANGES=${1:-10} FOLLOW_SEED=${2:-1} FOLLOW_SOLUTIONS=${*:3}
: "${FOLLOW_SOLUTIONS:=$(cd tests/following && echo *.*)}"
exec cargo test --no-default-features --lib follow::tests::mutants -- --ignored --test-threads=1 --nocapture
