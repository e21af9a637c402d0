#!/usr/bin/env bash
# Runs matrix_test of the program $1 on Oclgrind's simulated device, which reports stray accesses and races.
set -euo pipefail

findings=$(mktemp)
trap 'rm -f "$findings"' EXIT

# Oclgrind cannot run optimised code, and exits with 0 whatever it finds.
GRIDLENS_EXPECT_DEVICE=Oclgrind oclgrind --build-options -cl-opt-disable --check-api --data-races \
    --uniform-writes --num-threads 1 --max-errors 20 --log "$findings" "$1" matrix_test -silent

if [[ -s $findings ]]; then
    cat "$findings"
    exit 1
fi
