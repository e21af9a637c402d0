#!/usr/bin/env bash
# Runs the kernels on Intel's CPU runtime, a second real implementation of OpenCL. `./dev test --full` installs it.
# Usage: intel.sh RUNTIME_FOLDER ENGINE_TESTS GRIDLENS_CLI
set -euo pipefail

library=$(find "$1" -name libintelocl.so -print -quit)
[[ -n $library ]] || {
    echo "$1 does not hold Intel's runtime" >&2
    exit 1
}
vendors=$(mktemp -d)
trap 'rm -r "$vendors"' EXIT
echo "$library" >"$vendors/intel.icd"
unset OCL_ICD_FILENAMES
export OCL_ICD_VENDORS=$vendors/

"$3" devices | grep 'Intel(R) OpenCL'
# Intel's vectoriser is known to break loops like those of these two. A named variant is never passed over.
"$3" run sample:noise:301x67:rgba8 none gaussian:variant=rows --verify --repeat 1
"$3" run sample:noise:301x67:gray8 none linear:variant=block --verify --repeat 1
"$2" matrix_test agreesWithTheReference
