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

follow() {
    local language=$1 name
    name=$(sed -nE '1s,^(//|#) ([A-Za-z_/]+\.[a-z]+)$,\2,p' block)
    if [ "$language" = sh ]; then
        bash -euo pipefail block >printed </dev/null
    elif [ "$language" = text ]; then
        tail -n "$(wc -l <block)" printed | diff block -
    elif [ -n "$name" ]; then
        mkdir -p "$(dirname "$name")"
        cp block "$name"
    else
        echo "docs/c.md: this $language block names no file: $(head -n 1 block)" >&2
        exit 1
    fi
}

language=
while IFS= read -r line; do
    if [ -n "$language" ] && [ "$line" = '```' ]; then
        follow "$language"
        language=
    elif [ -n "$language" ]; then
        printf '%s\n' "$line" >>block
    elif [[ $line == '```'* ]]; then
        language=${line#'```'}
        language=${language:-plain}
        : >block
    fi
done <"$QUEENSIDE/docs/c.md"
[ -s printed ]
