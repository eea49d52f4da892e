#!/usr/bin/env bash
# Packs a build with its manual and every licence, into dist/NAME.zip for Windows or dist/NAME.tar.gz.
# It needs cargo-about, and 7z for a zip.
#
#   scripts/pack.sh target/release/dicewalk x86_64-unknown-linux-gnu dicewalk-v0.1.0-linux-x86_64
set -euo pipefail
binary=$(realpath "${1:?the path of the binary}")
target=${2:?the target that it was built for}
name=${3:?the name of the archive}
cd "$(dirname "$0")/.."
mkdir -p dist
dist=$PWD/dist
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
folder=$scratch/$name

# The manual keeps its layout, so that its links work.
mkdir -p "$folder/assets/fonts" "$folder/tests/programs"
cp -R "$binary" README.md README.ko.md LICENSE docs "$folder"
cp -R assets/levels assets/listings "$folder/assets"
cp assets/fonts/OFL.txt "$folder/assets/fonts"
cp tests/programs/solution.py "$folder/tests/programs"
cargo about generate --locked --fail --target "$target" --config scripts/licences.toml \
  --output-file "$folder/THIRD-PARTY-LICENSES.txt" scripts/licences.hbs

broken=$(
  cd "$folder"
  grep -Eo '\]\([^):#]+[)#]' ./*.md docs/*.md | while IFS=: read -r page link; do
    link=${link:2:${#link}-3}
    [[ -e $(dirname "$page")/$link ]] || echo "$page links to $link, which is not in the archive"
  done
)
if [[ -n $broken ]]; then
  echo "$broken" >&2
  exit 1
fi

cd "$scratch"
if [[ $binary == *.exe ]]; then
  rm -f "$dist/$name.zip"
  7z a -bso0 "$dist/$name.zip" "$name"
else
  tar czf "$dist/$name.tar.gz" "$name"
fi
