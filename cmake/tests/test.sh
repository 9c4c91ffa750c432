#!/usr/bin/env bash
# Run in an empty directory. Gets the library by every route, static and shared, and uses it.
# FetchContent is tested by the lines of docs/c.md themselves.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)

# check PROGRAM KIND: it counts, and needs the shared library, by its soname, only if it should.
check() {
    "$1" | diff - <(echo 365596)
    [ "$(uname)" = Linux ] || return 0
    readelf -d "$1" | sed -n 's/.*NEEDED.*\[\(libqueenside.*\)\]/\1/p' |
        diff - <([ "$2" = static ] || echo libqueenside.so.0)
}

# consume FOLDER KIND [FLAG...]
consume() {
    cmake -S "$here/consumer" -B "$1" "${@:3}"
    cmake --build "$1"
    check "$1/consumer" "$2"
}

# refused WORDS [FLAG...]: CMake will not configure the library so, and says these words.
refused() {
    rm -rf refused
    if cmake -S "$root" -B refused -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY "${@:2}" \
        >refused.txt 2>&1 || ! grep -e "$1" refused.txt; then
        cat refused.txt
        exit 1
    fi
}

# Cargo's own choice of a target must not hide the archive from CMake.
CARGO_BUILD_TARGET=$(rustc --print host-tuple) consume contained-static static -DQUEENSIDE="$root"
CARGO_BUILD_TARGET=wasm32-unknown-unknown \
    consume contained-shared shared -DQUEENSIDE="$root" -DBUILD_SHARED_LIBS=ON

for kind in static shared; do
    # Neither the build tree nor the prefix that it was installed to is left to lean on.
    cmake -S "$root" -B build -DBUILD_SHARED_LIBS="$([ $kind = shared ] && echo ON || echo OFF)" \
        -DCMAKE_INSTALL_PREFIX="$PWD/prefix" -DCMAKE_INSTALL_LIBDIR=lib
    cmake --build build
    cmake --install build
    rm -r build
    moved=$PWD/moved-$kind
    mv prefix "$moved"
    if grep -rF -e "$root" "$moved/lib/cmake" "$moved/lib/pkgconfig"; then
        echo "the installed package points into the checkout" >&2
        exit 1
    fi
    consume "installed-$kind" $kind -DCMAKE_PREFIX_PATH="$moved"

    # eval, because pkg-config escapes the spaces in a path for the shell.
    export PKG_CONFIG_PATH=$moved/lib/pkgconfig
    eval "flags=($(pkg-config --cflags --libs queenside))"
    # shellcheck disable=SC2154
    "${CC:-cc}" "$here/consumer/main.c" "${flags[@]}" -Wl,-rpath,"$moved/lib" -o "pkg-config-$kind"
    check "./pkg-config-$kind" $kind
    [ "$(uname)" != Linux ] || [[ $(pkg-config --static --libs queenside) == *"-lpthread -ldl"* ]]
done

consume installed-static static -DWITH_CPP=ON
check installed-static/cpp_consumer static
installed-static/article | tail -n 1 | diff - <(echo 92)

# Without the C++ target, too old a standard gives one error, which says what to do.
echo '#include <queenside.hpp>' >old.cpp
"${CXX:-c++}" -std=c++14 -fsyntax-only -I"$root/include" old.cpp 2>old.txt || true
grep error: old.txt | grep -o -e queenside::cpp -e error: | diff - <(printf 'error:\nqueenside::cpp\n')

refused "rustup target add sparc64-unknown-netbsd" -DQUEENSIDE_RUST_TARGET=sparc64-unknown-netbsd
refused -DQUEENSIDE_RUST_TARGET= -DCMAKE_SYSTEM_NAME=Generic
if [ "$(uname -sm)" = "Linux x86_64" ]; then
    # Whether or not Rust has that target, it is the one that CMake names.
    cmake -S "$root" -B narrow -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_C_FLAGS=-m32 \
        >narrow.txt 2>&1 || true
    grep "Rust target: i686-unknown-linux-" narrow.txt
fi

# The shared library exports the header's functions, and nothing else.
if [ "$(uname)" = Linux ]; then
    nm -D --defined-only --format=just-symbols moved-shared/lib/libqueenside.so | sort |
        diff - <(sed -nE '/^static /d; s/^[a-z].*[ *](queenside_[a-z0-9_]+)\(.*/\1/p' "$root/include/queenside.h" | sort)
fi
