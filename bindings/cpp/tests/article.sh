#!/usr/bin/env bash
# Usage: article.sh ARCHIVE, in an empty directory.
# Does what a reader of the article does: copies NQueen.cpp beside their own header, and links.
set -euo pipefail
library=("$1" -lpthread -ldl)
root=$(cd "$(dirname "$0")/../../.." && pwd)
include=$root/include
cp "$root/cmake/tests/consumer/article.cpp" main.cpp
cp "$root/bindings/cpp/NQueen.cpp" .
compile() { "${CXX:-c++}" -Werror -Wall -Wextra "$@"; }

# build SIZE [FLAG...]
build() {
    sed "s/MaxSize = 8/MaxSize = $1/" "$root/cmake/tests/consumer/NQueen.h" >NQueen.h
    compile -std=c++98 -I. "${@:2}" main.cpp NQueen.cpp "${library[@]}" -o queens
}

# fails_with WORDS COMMAND...
fails_with() {
    if ("${@:2}") >failure.txt 2>&1 || ! grep -q "$1" failure.txt; then
        echo "expected a failure that mentions '$1' from: ${*:2}" >&2
        exit 1
    fi
}

four='-Q--\n---Q\nQ---\n--Q-\n\n--Q-\nQ---\n---Q\n-Q--\n\n2\n'
for switch in -UNQUEEN_USE_STACK -DNQUEEN_USE_STACK -DNQUEEN_USE_RECURSION; do
    build 4 "$switch"
    ./queens | diff - <(printf '%b' '----\n----\n----\n----\n\n' "$four" "$four")
done

for size_and_count in 1:1 3:0 7:40 10:724; do
    build "${size_and_count%:*}"
    ./queens | tail -n 1 | diff - <(echo "${size_and_count#*:}")
done

# The methods print the same, so only their limits show that the switch reaches the library.
ulimit -c 0
build 300
fails_with '64 open rows' ./queens
build 300 -DNQUEEN_USE_STACK
fails_with 256 ./queens

# The file declares the functions that it calls. They must agree with the real declarations.
compile -fsyntax-only -include "$include/queenside.h" NQueen.cpp

# Our own header: 7 by default, and sizes that disagree do not link.
rm NQueen.h
compile -I"$include" -c NQueen.cpp
compile -I"$include" main.cpp NQueen.o "${library[@]}" -o queens
./queens | tail -n 1 | diff - <(echo 40)
fails_with NQUEEN_MAX_SIZE_is_9 compile -I"$include" -DNQUEEN_MAX_SIZE=9 main.cpp NQueen.o "${library[@]}"
