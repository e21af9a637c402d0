#!/usr/bin/env bash
# pictures.sh [NAME...]: makes the manual's pictures, or those of these names, with the window in build/bin.
# The times in them are the default device's, so close other programs first.
set -euo pipefail

cd "$(dirname "$0")/.."
wanted=" $* "
export LANGUAGE=en

picture() {
    local name=$1
    shift
    if [[ $wanted == "  " || $wanted == *" $name "* ]]; then
        echo "docs/$name.png"
        build/bin/gridlens --do light "$@" --screenshot "docs/$name.png"
    fi
}

# The README and the page on charts have the ones that these two lines made on a GPU.
picture window --do dark --do wipe --step gaussian:sigma=12,variant=naive --do clear-chart --do run-again \
    --step gaussian:sigma=12 --size 1366x768
picture curve --step linear:variant=local --do clear-chart --do curve --step linear:variant=vector --do curve

picture pipeline --step flip-h --step gaussian:sigma=6 --step gain:factor=1.3 --size 1280x800
picture present --step flip-h:variant=naive --do clear-chart --do all-kernels --do present
picture work-groups sample:card:90x50 --step transpose:variant=naive,wg=16x16 --do grid --panel memory --size 1280x800
picture kernel-editor sample:card:960x540 --step kernel:file=resources/kernels/sobel.cl --panel source --size 1280x800

picture trace sample:card:960x540:gray32f --step kernel:file=resources/kernels/transpose-tile.cl --panel source --do trace --size 1366x768

picture lesson-question --lesson 1:2 --do present
picture lesson-grid --lesson 2:1 --reveal --do present
picture lesson-memory --lesson 3:2 --reveal --do present
picture lesson-transfers --lesson 4:2 --reveal --do present

# exercise.png and grading.png need typing and a class. They are screenshots of the real window.

# These show only the results that were recorded on an H100.
picture compare --do clear-chart --do show-recorded --do log-scale --do enlarge
for chart in sweep size timeline; do
    picture $chart --do clear-chart --do show-recorded --panel $chart --do enlarge
done
