#!/usr/bin/env bash
# Run in an empty directory. Follows docs/c.md from top to bottom, as a reader would:
#   - a block whose first line is a comment with a file name is saved under that name;
#   - an `sh` block is run;
#   - a `text` block must be the end of what the last `sh` block printed.
# Any other block is an error, so that none goes untested.
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)

# The reader's checkout is a repository of the working tree, so that what is not yet committed is
# fetched too. Its files keep their dates, which spares cargo a build.
export QUEENSIDE=$PWD/checkout
git init --quiet --initial-branch main "$QUEENSIDE"
tar -C "$root" -c Cargo.toml Cargo.lock CMakeLists.txt LICENSE bindings cmake crates docs include |
    tar -C "$QUEENSIDE" -x
git -C "$QUEENSIDE" add .
git -C "$QUEENSIDE" -c user.name=test -c user.email=test@example.com \
    commit --quiet --no-gpg-sign --message test

# Each block goes into a file of its own, named for its place and its language.
awk '/^```/ { file = file ? "" : sprintf("block%02d.%s", ++blocks, substr($0, 4)); next }
     file { print >file }' "$QUEENSIDE/docs/c.md"
for block in block*; do
    case $block in
    *.sh) bash -euo pipefail "$block" >printed </dev/null ;;
    *.text) tail -n "$(wc -l <"$block")" printed | diff "$block" - ;;
    *)
        name=$(sed -nE '1s,^(//|#) ([A-Za-z_/]+\.[a-z]+)$,\2,p' "$block")
        mkdir -p "$(dirname "${name:?$block of docs/c.md names no file}")"
        cp "$block" "$name"
        ;;
    esac
done
[ -s printed ]
