"""Prints the table of docs/tracing.md: the traces of twins.cu beside Nsight Compute's counters.

    nvcc -O3 -arch=native twins.cu -o twins
    ncu --csv --page raw --metrics "$(python3 compare.py --metrics)" ./twins >counters.csv
    python3 compare.py gridlens-cli counters.csv

The first two commands need an NVIDIA GPU, and the last needs Oclgrind.
"""
import csv
import json
import pathlib
import subprocess
import sys

METRICS = {
    "warps": "smsp__warps_launched.sum",
    "read": "l1tex__t_sectors_pipe_lsu_mem_global_op_ld.sum",
    "written": "l1tex__t_sectors_pipe_lsu_mem_global_op_st.sum",
    "turns": "l1tex__data_pipe_lsu_wavefronts_mem_shared_op_ld.sum",
    "local_loads": "smsp__inst_executed_op_shared_ld.sum",
}


def traced(program, launch):
    """The sectors that one warp reads and writes in its whole run, and its worst bank conflict."""
    step = f'kernel:file="{pathlib.Path(__file__).with_name("twins.cu")}"'
    command = [program, "trace", "sample:noise:1024x1024:gray32f", step, "--item", "64,64", "--json"]
    lines = json.loads(subprocess.check_output(command + ["--launch", str(launch)]))["lines"]
    sectors = [sum(line[key] * line["passes"] for line in lines) for key in ("read_sectors", "write_sectors")]
    return sectors + [max(line["bank_ways"] for line in lines)]


def counted(row):
    value = {name: float(row[metric].replace(",", "")) for name, metric in METRICS.items()}
    ways = value["turns"] / value["local_loads"] if value["local_loads"] else 1
    return [value["read"] / value["warps"], value["written"] / value["warps"], ways]


def main():
    if sys.argv[1:] == ["--metrics"]:
        print(",".join(METRICS.values()))
        return
    program, counters = sys.argv[1:]
    text = [line for line in pathlib.Path(counters).read_text().splitlines() if line.startswith('"')]
    print("| Kernel | Sectors read | Sectors written | Bank ways |\n|---|--:|--:|--:|")
    for launch, row in enumerate([row for row in csv.DictReader(text) if row["ID"]], 1):
        cells = [f"{ours}; {theirs:.1f}" for ours, theirs in zip(traced(program, launch), counted(row))]
        print(f"| `{row['Kernel Name'].split('(')[0]}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
