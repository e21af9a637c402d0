#!/usr/bin/env bash
# Checks the two rules of docs/architecture.md: a folder includes only those above it in the page's table, and only
# gpu/platform includes the operating system's headers.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck disable=SC2016
mapfile -t folders < <(sed -n 's/^| `\(\(gpu\|app\)\/[a-z_]*\)` .*/\1/p' docs/architecture.md)
problems=$(
    for folder in gpu/*/ app/*/; do
        [[ " ${folders[*]} " == *" ${folder%/} "* ]] || echo "$folder is not in the table"
    done
    allowed=kernels
    for folder in "${folders[@]}"; do
        allowed+="|$folder"
        grep -rnE '^#include ".*/' "$folder" | grep -vE "#include \"($allowed)/" || true
    done
    grep -rnE '^#include <(sys/|(unistd|fcntl|dlfcn|poll|spawn|signal)\.h|csignal)|\b[gs]etenv\(' app gpu |
        grep -v '^gpu/platform/' || true
    grep -rnE '^#include <Q' gpu || true
    grep -rnE '^#include "gpu/(in_process/|runtime/engine)' app || true # the only door to a device is Runner
)
[[ -z $problems ]] || {
    echo "$problems"
    exit 1
}
