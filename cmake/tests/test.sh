#!/usr/bin/env bash
# Run in an empty directory. Gets the library by every route, static and shared, and uses it.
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

# consume ROUTE KIND [FLAG...]
consume() {
    cmake -S "$here/consumer" -B "$1-$2" --no-warn-unused-cli -DROUTE="$1" -DQUEENSIDE="$root" "${@:3}"
    cmake --build "$1-$2"
    check "$1-$2/consumer" "$2"
}

for kind in static shared; do
    shared=-DBUILD_SHARED_LIBS=$([ $kind = shared ] && echo ON || echo OFF)
    consume add_subdirectory $kind "$shared"
    consume FetchContent $kind "$shared"

    # Neither the build tree nor the prefix that it was installed to is left to lean on.
    cmake -S "$root" -B build "$shared" -DCMAKE_INSTALL_PREFIX="$PWD/prefix" -DCMAKE_INSTALL_LIBDIR=lib
    cmake --build build
    cmake --install build
    rm -r build
    moved=$PWD/moved-$kind
    mv prefix "$moved"
    if grep -rF -e "$root" "$moved/lib/cmake" "$moved/lib/pkgconfig"; then
        echo "the installed package points into the checkout" >&2
        exit 1
    fi
    consume find_package $kind -DCMAKE_PREFIX_PATH="$moved"

    # eval, because pkg-config escapes the spaces in a path for the shell.
    eval "flags=($(PKG_CONFIG_PATH=$moved/lib/pkgconfig pkg-config --cflags --libs queenside))"
    # shellcheck disable=SC2154
    "${CC:-cc}" "$here/consumer/main.c" "${flags[@]}" -Wl,-rpath,"$moved/lib" -o "pkg-config-$kind"
    check "./pkg-config-$kind" $kind
done

# The shared library exports the functions of the C ABI's source, and nothing else.
if [ "$(uname)" = Linux ]; then
    nm -D --defined-only --format=just-symbols moved-shared/lib/libqueenside.so | sort |
        diff - <(sed -n 's/.*extern "C" fn \(queenside_[a-z0-9_]*\).*/\1/p' "$root"/bindings/c/src/*.rs | sort)
fi
