#!/usr/bin/env bash
# slurm.sh PROGRAMS: tries --launcher and the manual's batch array on a real Slurm of one node, whose one GPU is a stand-in.
# It needs root, and Debian's slurmctld, slurmd, slurm-client, munge and iproute2. All runs in a network of its own.
set -euo pipefail
[[ ${2-} == inside ]] || exec unshare --net "$0" "$(realpath "$1")" inside
ip link set lo up
ip address add 127.0.0.2/8 dev lo # Slurm resolves no address while 127.0.0.1 is the only one
here=$(dirname "$(realpath "$0")")
work=$(mktemp -d)
chmod 755 "$work"
cd "$work"
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$work"' EXIT
export SLURM_CONF=$work/slurm.conf PATH=$work/ssh/bin:$1:$PATH XDG_CONFIG_HOME=$work/config

cat >slurm.conf <<END
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/control.pid
SlurmdPidFile=$work/node.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SlurmdParameters=config_overrides
GresTypes=gpu
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=16 Gres=gpu:1
PartitionName=all Nodes=ALL Default=YES
END
echo 'Name=gpu File=/dev/zero' >gres.conf
mungekey --keyfile munge.key
munged --foreground --force --key-file munge.key --socket "$work/munge.socket" --pid-file munge.pid --seed-file seed 2>log &
sleep 1
slurmctld -D >>log 2>&1 &
slurmd -D >>log 2>&1 &
python3 -B "$here/ssh_server.py" ssh < <(tail -f /dev/null --pid $$) >>log &

soon() {
    local deadline=$((SECONDS + 20))
    while ((SECONDS < deadline)); do
        eval "$2" && echo "ok: $1" && return
        sleep 0.2
    done
    tail log said
    echo "FAILED: $1" && exit 1
}
jobs_are() { [[ $(squeue -h -o %T | sort | xargs) == "$1" ]]; }
far=(--host far --launcher "SLURM_CONF=$SLURM_CONF srun --gpus=1")

soon "the node is up" 'sinfo -h -o %T | grep -qx idle'
gridlens-cli run sample:noise:2000x1500 in.png copy --repeat 1 >/dev/null
gridlens-cli run in.png there.png flip-h linear --verify "${far[@]}"
soon "the allocation is given back" 'jobs_are ""'

sbatch --gpus=1 --wrap 'sleep 1000'
soon "another job has the GPU" 'jobs_are RUNNING'
gridlens-cli devices "${far[@]}" &
soon "the command waits in the queue" 'jobs_are "PENDING RUNNING"'
kill -KILL $!
soon "a killed command leaves the queue" 'jobs_are RUNNING'
gridlens in.png "${far[@]}" --step linear --screenshot window.png &
soon "the window waits in the queue" 'jobs_are "PENDING RUNNING"'
scancel --state RUNNING --me
wait $!
soon "the window has run, and closed its job" 'test -s window.png && jobs_are ""'

gridlens-cli run in.png none median:radius=7 --repeat 100000 "${far[@]}" 2>said &
soon "a long run has started" "jobs_are RUNNING && pgrep -f '^$work/ssh/cache.*gridlens-remote' >/dev/null"
sleep 2
scancel --me
soon "a cancelled job gives a message" 'grep "The link to far is lost" said'
soon "no process is left" "! pgrep -f '$work/ssh/cache'"

mkdir photos
for number in {1..20}; do ln -s ../in.png "photos/$number.png"; done
# shellcheck disable=SC2016 # the backticks are Markdown
sed -n '/^#!\/bin\/sh/,/^```$/{/^```/d;p}' "$here/../../docs/batch.md" >array.sh
sbatch --wait array.sh
soon "the manual's array has made all 20 outputs" "[[ $(find smooth -name '*.png' | wc -l) == 20 ]]"
gridlens-cli compare there.png smooth/7.png
