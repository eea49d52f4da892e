#!/usr/bin/env bash
# Packs a build with its manual and every licence, into dist/NAME.zip for Windows or dist/NAME.tar.gz.
# It needs cargo-about, 7z for a zip, and objdump for Linux.
#
#   scripts/pack.sh target/release/dicewalk x86_64-unknown-linux-gnu dicewalk-v0.2.0-linux-x86_64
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

# Ubuntu 22.04 has this version, and Debian 12 a newer one.
oldest_glibc=2.35

check_glibc() {
  local needed newest
  needed=$(objdump -p "$binary" | grep -Eo 'GLIBC_[0-9.]+' | cut -d_ -f2 | sort -V | tail -n 1)
  newest=$(printf '%s\n' "$needed" "$oldest_glibc" | sort -V | tail -n 1)
  if [[ $newest != "$oldest_glibc" ]]; then
    echo "the binary needs glibc $needed; build it on a system with $oldest_glibc or older" >&2
    exit 1
  fi
}

add_macos_app() {
  local app=$folder/dicewalk.app version
  version=$(sed -n 's/^version = "\([0-9.]*\).*/\1/p' Cargo.toml)
  mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
  cp "$binary" "$app/Contents/MacOS/dicewalk"
  cp assets/icon/dicewalk.icns "$app/Contents/Resources"
  sed "s/@VERSION@/$version/" scripts/macos/Info.plist >"$app/Contents/Info.plist"
  cp scripts/macos/README-macOS.txt "$folder"
  # The linker signs only the binary, and macOS calls an app with such a signature damaged.
  if [[ $OSTYPE == darwin* ]]; then
    codesign --force --sign - "$app"
    codesign --verify --strict "$app"
  fi
}

mkdir "$folder"
if [[ $target == *-linux-gnu ]]; then
  check_glibc
fi
if [[ $target == *-apple-darwin ]]; then
  add_macos_app
else
  cp "$binary" "$folder"
fi

# The manual keeps its layout, so that its links work.
mkdir -p "$folder/assets/fonts"
cp -R ./*.md LICENSE docs "$folder"
cp -R assets/levels assets/listings assets/starters "$folder/assets"
cp assets/fonts/OFL.txt "$folder/assets/fonts"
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
