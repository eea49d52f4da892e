#!/usr/bin/env bash
# Has a Windows build check a correct and a faulty program in Python, JavaScript, C++ and Java,
# and follow the faulty one's variables in all but JavaScript. Then a crash, the memory limit and shared processes.
# The programs and the temporary files are in a folder with Hangul and a space in its name.
#
#   bash tests/windows.sh path/to/dicewalk.exe
#
# On Windows, run it in Git Bash with python, node, g++ and javac on PATH. Anywhere else it runs the
# build under Wine, and WINEPATH must name the folders of those tools' Windows builds.
set -euo pipefail
binary=$(realpath "${1:?the path of dicewalk.exe}")
solutions=$(realpath "$(dirname "$0")/languages")

parent=$(mktemp -d)
trap 'cd / && rm -rf "$parent"' EXIT
mkdir "$parent/내 풀이"
cd "$parent/내 풀이"

if [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; then
  dicewalk() { TMP=$PWD TEMP=$PWD "$binary" "$@"; }
else
  # Wine reads Hangul names only in a UTF-8 locale. This one also gives it a Western code page.
  export LC_ALL=C.UTF-8
  # Wine takes TMP from its registry, so it has to be set from the inside.
  dicewalk() { DICEWALK=$(winepath -w "$binary") wine cmd /c "set TMP=%CD%&& set TEMP=%CD%&& %DICEWALK% $*"; }
fi

failures=0

# expect FILE TEXT...: the check's output, warnings included, is one line that holds each TEXT.
expect() {
  local output text
  output=$(dicewalk check --json --lang en --cases "${cases:-12}" --time-limit 60 "$1" 2>&1 </dev/null | grep -v '^wine: ') || true
  for text in "${@:2}"; do
    if [[ $output == *"$text"* && $output != *$'\n'* ]]; then
      echo "ok      $1: $text"
    else
      echo "FAILED  $1: expected $text, got $output"
      failures=$((failures + 1))
    fi
  done
}

for name in solution.py solution.js solution.cpp Main.java; do
  extension=${name##*.}
  cp "$solutions/$name" "정답.$extension"
  sed 's/RIGHT_TURN = 1/RIGHT_TURN = 3/' "$solutions/$name" >"오답.$extension"
  expect "정답.$extension" '"verdict":"accepted"'
  followed='"role":"heading"'
  [[ $extension != js ]] || followed='"followed":null'
  expect "오답.$extension" '"mistake":"turns-swapped"' "$followed"
done

# The header that keeps Windows Error Reporting away goes before C too.
echo 'int main(void) { *(volatile int *)8 = 1; }' >죽음.c
expect 죽음.c '"verdict":"crash"'
echo "kept = [b'a' * 1000000 for _ in range(900)]; __import__('time').sleep(9)" >메모리.py
expect 메모리.py '"verdict":"memory_limit"'

# Each run notes its process. Without sharing there would be a process for each of the 60 cases.
PIDS=$parent/pids
[[ $OSTYPE == msys* || $OSTYPE == cygwin* ]] && PIDS_FOR_WINDOWS=$(cygpath -m "$PIDS") || PIDS_FOR_WINDOWS=Z:$PIDS
{ echo "import os; open('$PIDS_FOR_WINDOWS/%d' % os.getpid(), 'w')" && cat "$solutions/solution.py"; } >공유.py
sed "s|Scanner in =|new java.io.File(\"$PIDS_FOR_WINDOWS/\" + ProcessHandle.current().pid()).mkdir(); &|" "$solutions/Main.java" >공유.java
for name in 공유.py 공유.java; do
  rm -rf "$PIDS" && mkdir "$PIDS"
  cases=60 expect $name '"verdict":"accepted"'
  processes=$(find "$PIDS" -mindepth 1 | wc -l)
  if ((processes > 0 && processes < 50)); then
    echo "ok      $name: $processes processes"
  else
    echo "FAILED  $name: $processes processes"
    failures=$((failures + 1))
  fi
done
((failures == 0))
