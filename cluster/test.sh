#!/usr/bin/env bash
# Tests slurm.sh on a real two-node Slurm on loopback, which it starts and stops.
# Needs root, and Debian's slurmctld, slurmd, slurm-client and munge.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
chmod 755 "$work"
dir="$work/the 100% count"
daemons=()
export SLURM_CONF=$work/slurm.conf NQUEENS=$work/nqueens

stop() {
	local status=$?
	((status == 0)) || tail -n 15 "$work"/*.log "$dir"/*.log >&2 || true
	if ((${#daemons[@]} > 1)); then
		timeout 10 scancel --partition p || true
	fi
	kill "${daemons[@]}" 2>/dev/null || true
	wait
	rm -rf "$work"
}
trap stop EXIT

fail() {
	echo "FAIL: $*" >&2
	exit 1
}

start() { # NAME COMMAND...
	"${@:2}" >"$work/$1.log" 2>&1 &
	daemons+=($!)
}

await() { # WHAT COMMAND...
	local deadline=$((SECONDS + 150))
	until "${@:2}"; do
		((SECONDS < deadline)) || fail "gave up waiting for $1"
		sleep 0.1
	done
}

nodes_are_idle() { [[ $(sinfo --noheader --states idle --format %D 2>/dev/null) == 2 ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
shard_is_running() { compgen -G "$dir/tallies/$1.part*" >/dev/null; }

cat >"$SLURM_CONF" <<EOF
ClusterName=nq
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=26817
SlurmUser=root
AuthInfo=socket=$work/munge.sock,cred_expire=5
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool-%n
SlurmctldPidFile=$work/ctld.pid
SlurmdPidFile=$work/%n.pid
ProctrackType=proctrack/linuxproc
MailProg=/bin/true
MaxArraySize=5
SchedulerParameters=batch_sched_delay=0,sched_interval=1
NodeName=n1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=26821 CPUs=1
NodeName=n2 NodeHostname=localhost NodeAddr=127.0.0.1 Port=26822 CPUs=1
PartitionName=p Nodes=n1,n2 Default=YES
EOF
go build -o "$NQUEENS" ./cmd/nqueens
mkdir "$work/state" "$work/spool-n1" "$work/spool-n2"
mungekey --create --keyfile "$work/munge.key"
start munge munged --foreground --force --key-file "$work/munge.key" --socket "$work/munge.sock" --pid-file "$work/munge.pid" --seed-file "$work/munge.seed"
await munge test -S "$work/munge.sock"
start controller slurmctld -D
start n1 slurmd -D -N n1
start n2 slurmd -D -N n2
await "the nodes" nodes_are_idle

# Seven shards in an array of five: element 0 has shards 0 and 5, and is killed in the first.
cluster/slurm.sh 20 7 "$dir"
await "shard 0" shard_is_running 0
scancel --signal KILL --full "$(squeue --noheader --array --states running --format %i | grep '_0$')"
cluster/slurm.sh 20 7 "$dir" 2>/dev/null && fail "submitted twice"
cluster/slurm.sh 18 7 "$dir" 2>/dev/null && fail "mixed two counts"
await "the first round" queue_is_empty
[[ ! -e $dir/result ]] || fail "a result without every shard"
grep -E 'missing [12] of 7 shards: (0, )?5' "$dir/merge.log" || fail "the merge does not name what is missing"

kept=$(stat -c '%i %y' "$dir"/tallies/[1-46].json)
cluster/slurm.sh 20 7 "$dir"
await "the second round" queue_is_empty
[[ $(stat -c '%i %y' "$dir"/tallies/[1-46].json) == "$kept" ]] || fail "counted a shard again"
[[ $(cluster/slurm.sh 20 7 "$dir") == 39029188884 ]] || fail "not the published count"
grep -q '"scheme":2' "$dir/tallies/0.json" || fail "a new count is not in the newest scheme"

# A folder begun in scheme 1 has no file that says so. Shard 2 was then counted in scheme 2 by mistake.
dir=$work/older
mkdir -p "$dir/tallies"
echo "13 5" >"$dir/count"
while read -r tally; do
	echo "$tally" >"$dir/tallies/$(grep -oP '"index":\K\d+' <<<"$tally").json"
done <cmd/nqueens/testdata/scheme1-tallies.jsonl
"$NQUEENS" count 13 --shard 2/5 >"$dir/tallies/2.json"
cluster/slurm.sh --elements 1 --at-once 1 13 5 "$dir"
await "the older count" queue_is_empty
[[ $(<"$dir/missing") == $'2\n4' && -s $dir/other-scheme/2.json ]] || fail "did not keep every tally"
[[ $(cluster/slurm.sh 13 5 "$dir") == 73712 ]] || fail "the older count did not go on in its own scheme"
[[ $(find "$dir/logs" -type f | wc -l) == 1 ]] || fail "the array is not of one element"

# Several clusters need Slurm's database, so stand-ins note how they are called.
mkdir "$work/bin"
cat >"$work/bin/sbatch" <<'END'
#!/bin/sh
echo "${0##*/} $*" >>"$CALLS"
case "$0 $*" in
*/sbatch\ *) echo "7;far" ;;
*/scontrol\ *) echo "MaxArraySize = 1001" ;;
*"--all --clusters far "*) printf 'CLUSTER: far\n%s' "${QUEUED:-}" ;;
esac
END
chmod +x "$work/bin/sbatch"
ln "$work/bin/sbatch" "$work/bin/squeue"
ln "$work/bin/sbatch" "$work/bin/scontrol"
dir=$work/elsewhere
stand_in() { CALLS=$work/calls PATH=$work/bin:$PATH cluster/slurm.sh "$@"; }
stand_in --at-once=08 26 1000 "$dir" -M near,far
grep -q -- '--array 0-49%8 ' "$work/calls" || fail "the array is not small and throttled"
grep -q -- 'afterany:7 --clusters far ' "$work/calls" || fail "the merge is not on the array's cluster"
QUEUED=7_0 stand_in 26 1000 "$dir" 2>/dev/null && fail "missed the jobs on another cluster"
stand_in 26 1000 "$dir" || fail "took a heading for a job"
stand_in 8 4 --time=1 2>/dev/null && fail "took an option for the folder"
echo ok
