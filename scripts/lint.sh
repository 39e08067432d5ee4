#!/usr/bin/env bash
# Usage, inside the environment: lint.sh BUILD_FOLDER [--fix]
set -euo pipefail
export build=$1
cd "$(dirname "$0")/.."
mapfile -t sources < <(find app core tests widgets -name '*.cpp' -o -name '*.h' -o -name '*.cuh' | sort)

# A folder may include only those before it.
layers=(base privacy data gpu models regression training federated audit tuning monitor io analysis store config report engine widgets app tests)

forbid() {
    local reason=$1 pattern=$2
    shift 2
    if grep -rnE --include='*.cpp' --include='*.h' "^#include $pattern" "$@"; then
        echo "$reason" >&2
        return 1
    fi
}

check_layers() {
    local index folder later
    for ((index = 0; index + 1 < ${#layers[@]}; ++index)); do
        folder=${layers[index]}
        [[ -d $folder ]] || folder=core/$folder
        later=$(IFS='|' && echo "${layers[*]:index+1}")
        forbid "$folder includes a folder above it." "\"($later)/" "$folder"
    done
    forbid "The numeric half must build without Qt, YAML or JSON." '<(Q|yaml|nlohmann)' \
        core/{base,privacy,data,gpu,models,regression,training,federated,audit,tuning} tests/numeric
    forbid "base and privacy must not use LibTorch." '<(ATen|c10|torch)/' core/{base,privacy}
    forbid "Include single operators; the whole of LibTorch takes 20 s to compile." \
        '<(torch/torch|ATen/ATen)\.h' core tests
    if ninja -C "$build" -t deps | awk '/^[^ ]/ { inside = /^(app|widgets)\// } inside && /\/ATen\// { found = 1 } END { exit !found }'; then
        echo "A Torch header reaches app or widgets." >&2
        return 1
    fi
}

# A file is checked again only if it, a header of ours that it uses, or the tools have changed.
tidy() {
    local stamp
    stamp=$stamps/$(x86_64-conda-linux-gnu-g++ -std=c++23 -MM -MG -nostdinc -I. -Icore "$1" 2>/dev/null |
        grep -oE '\b(app|core|tests|widgets)/[a-z_/]+\.(h|cpp)\b' | sort -u |
        xargs sha256sum .clang-tidy CMakeLists.txt cmake/*.cmake | sha256sum | cut -d ' ' -f 1)
    [[ -e $stamp ]] && return
    clang-tidy --quiet -p "$build/tidy" --extra-arg=-Wno-unknown-warning-option "$1" 2>&1 |
        sed '/^[0-9]* warnings\? generated\.$/d'
    [[ ${PIPESTATUS[0]} -eq 0 ]] && touch "$stamp"
}

check_tidy() {
    export stamps=$PRIVACYBENCH_PREFIX/var/tidy-passed
    export -f tidy
    mkdir -p "$build/tidy" "$stamps"
    # Clang cannot read GCC's precompiled headers.
    sed -E 's/ -include [^ ]*cmake_pch\.hxx//' "$build/compile_commands.json" >"$build/tidy/compile_commands.json"
    # shellcheck disable=SC2016 # the inner shell expands it
    printf '%s\n' "${sources[@]}" | grep '\.cpp$' | xargs -P "$(nproc)" -n 1 bash -c 'tidy "$1"' tidy
}

if [[ ${2:-} == --fix ]]; then
    clang-format -i "${sources[@]}"
    ruff format --quiet
fi
clang-format --dry-run --Werror "${sources[@]}"
check_layers
scripts/check-translations "${2:-}"
shellcheck --external-sources run .ci/run scripts/*
ruff format --quiet --check
ruff check --quiet
mypy --no-error-summary
check_tidy
echo "Lint passed."
