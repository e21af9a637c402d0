#!/usr/bin/env bash
# Times pipelines with and without fusion, and the launch that counts a histogram, with a cold cache.
# Usage: chains.sh GRIDLENS_CLI [SAMPLE]
set -euo pipefail

cli=$1
image=${2:-sample:noise:7918x5376:rgb8}

# Prints a run's device time and its floor in microseconds.
times_of() {
    "$cli" run "$image" none "$@" --cache cold --repeat 15 --json | python3 -c '
import json, sys
run = json.load(sys.stdin)
print(round(run["kernel_ns"] / 1000), round(run["floor_ns"] / 1000))'
}

echo "| Steps | Fused, µs | Unfused, µs | Floor, µs |"
echo "|---|--:|--:|--:|"
while read -r -a steps; do
    read -r fused floor < <(times_of "${steps[@]}")
    read -r apart _ < <(times_of "${steps[@]}" --no-fuse)
    echo "| \`${steps[*]}\` | $fused | $apart | $floor |"
done <<'CHAINS'
flip-h gain
gain levels:low=9 threshold:level=99
crop:x=5 flip-hv gain levels:low=9
flip-h linear gain
flip-h median gain
linear gain
gaussian gain
convolve gain
erode dilate
median sobel
CHAINS

for flat in "" gain:factor=0,offset=99; do
    "$cli" run "$image" none ${flat:+"$flat"} equalize --cache cold --repeat 1 --json | python3 -c '
import json, sys
count = next(each for each in json.load(sys.stdin)["commands"] if each["name"].startswith("histogram_count"))
print("Histogram of", sys.argv[1] + ":", round((count["end_ns"] - count["start_ns"]) / 1000), "µs")' \
        "$([[ -n $flat ]] && echo "one colour" || echo noise)"
done
