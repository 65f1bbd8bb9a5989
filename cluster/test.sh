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
shard_is_running() { compgen -G "$dir/.nqueens/$1.part*" >/dev/null; }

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
cluster/slurm.sh 18 7 "$dir" 2>/dev/null && fail "submitted another count beside this one"
await "the first round" queue_is_empty
[[ ! -e $dir/result ]] || fail "a result without every shard"
grep -E 'missing [12] of 7 shards: (0, )?5' "$dir/merge.log" || fail "the merge does not name what is missing"

kept=$(stat -c '%i %y' "$dir"/tallies/[1-46].json)
cluster/slurm.sh 20 7 "$dir"
await "the second round" queue_is_empty
[[ $(stat -c '%i %y' "$dir"/tallies/[1-46].json) == "$kept" ]] || fail "counted a shard again"
[[ $(cluster/slurm.sh 20 7 "$dir") == 39029188884 ]] || fail "not the published count"
grep -q '"scheme":2' "$dir/tallies/0.json" || fail "a new count is not in the newest scheme"

# The release that each of these folders is named for wrote it.
for stored in cluster/testdata/*; do
	dir=$work/${stored##*/}
	cp -r "$stored" "$dir"
	if [[ $stored == *-unfinished ]]; then
		cluster/slurm.sh --elements 1 --at-once 1 13 3 "$dir" 2>"$work/said"
		[[ $stored != *-scheme1-* ]] || grep -q 'anew in scheme 2' "$work/said" || fail "$stored began anew in silence"
		await "$stored" queue_is_empty
		[[ $(<"$dir/result") == 73712 ]] || fail "$stored did not end with the published count"
		[[ $(find "$dir/logs" -type f | wc -l) == 1 ]] || fail "the array is not of one element"
	fi
	[[ $(cluster/slurm.sh 13 3 "$dir") == 73712 ]] || fail "$stored does not give the published count"
	while read -r file; do
		cmp --bytes "$(wc -c <"$stored/$file")" "$stored/$file" "$dir/$file" || fail "$stored lost its $file"
	done < <(find "$stored" -type f -printf '%P\n')
done

# The tallies alone say which count a folder holds.
refused_count() { # MESSAGE N SHARDS
	cluster/slurm.sh "$2" "$3" "$dir" 2>"$work/refusal" && fail "took $dir for N = $2 in $3 shards"
	grep -q -- "^slurm.sh: .*$1" "$work/refusal" || fail "no '$1' in: $(<"$work/refusal")"
	queue_is_empty || fail "submitted a job for N = $2 in $3 shards"
}
dir=$work/f6532b8-scheme2-finished
rm "$dir/count"
refused_count "another count" 12 3
refused_count "another count" 13 4
echo 14200 >"$dir/result"
refused_count "add up to 73712" 13 3
mv "$dir/tallies/1.json" "$work"
refused_count "not the total" 13 3
rm "$dir/result"
refused_count "another count" 12 3
head -c 50 "$work/1.json" >"$dir/tallies/1.json"
refused_count "1.json is damaged" 13 3
sed 's/"count":"/&1/' "$work/1.json" >"$dir/tallies/1.json"
refused_count "bad checksum" 13 3
mv "$work/1.json" "$dir/tallies/any name.json"
rm "$dir/tallies/1.json"
[[ $(cluster/slurm.sh 13 3 "$dir") == 73712 && $(<"$dir/result") == 73712 ]] || fail "a refusal blocked the count"

# sbatch's options, in a count whose only shard fails. With --wait, the merge has ended on return.
cat >"$work/failing" <<END
#!/bin/sh
[ "\$1" = merge ] && exec "$NQUEENS" "\$@"
echo broken >&2
exit 1
END
chmod +x "$work/failing"
dir=$work/options
mkdir -p "$dir/tallies"
"$NQUEENS" count 8 --shard 0/2 >"$dir/tallies/0.json"
NQUEENS=$work/failing cluster/slurm.sh 8 2 "$dir" --wait -e errors.log && fail "--wait hid a failed merge"
grep -q 'missing 1 of 2' "$dir/merge.log" || fail "with --wait and -e, the merge does not name what is missing"
[[ $(<"$dir/errors.log") == broken ]] || fail "-e does not hold the array's errors"
await "the failed count" queue_is_empty
cluster/slurm.sh 8 2 "$dir" --quiet -OQWc1 -C '' --comment -hello -J mine -o mine.log --chdir / -d singleton || fail "--quiet lost the merge"
[[ $(<"$dir/result") == 92 ]] || fail "the options changed the count"

dir=$work/refused
refused() { # MESSAGE SBATCH_OPTION...
	cluster/slurm.sh 8 2 "$dir" "${@:2}" 2>"$work/refusal" && fail "took ${*:2}"
	grep -q -- "^slurm.sh: .*$1" "$work/refusal" || fail "no reason for refusing ${*:2}"
	queue_is_empty || fail "submitted a job with ${*:2}"
}
for option in -a0-1 -Ha0-1 --arr=0-1 --array=0-1; do
	refused --elements "$option"
done
for option in --test-only --test --wrap=true --wr=true --help -Oh --usage --vers -V; do
	refused "would not run the count" "$option"
done
refused "not an option" -H cluster/slurm.sh
refused "not an option" -c 1 : -c 1
refused "not an option" --
refused "needs a value" -p
refused "takes no value" --wait 1
refused "did not take the array" --mail-user
cluster/slurm.sh 8 2 "$dir" --mail-user 2>/dev/null || (($? != 2)) || fail "hid the status of sbatch"
refused "no job number" --gres=help

# After those refusals the folder takes another count, and the user's own files stay.
own=(missing cluster count scheme result.part merge.log tallies/notes.part1)
for file in "${own[@]}"; do echo mine >"$dir/$file"; done
cluster/slurm.sh 9 1 "$dir" --wait || fail "a refused submission blocked the next"
[[ $(<"$dir/result") == 352 ]] || fail "not the count that was asked for last"
for file in "${own[@]}"; do [[ $(<"$dir/$file") == mine ]] || fail "overwrote $file"; done

# Several clusters need Slurm's database, so stand-ins note how they are called.
mkdir "$work/bin"
cat >"$work/bin/sbatch" <<'END'
#!/bin/sh
echo "${0##*/} $*${SBATCH_WAIT:+ --wait}${SBATCH_ARRAY_INX:+ --array}" >>"$CALLS"
case "$0 $*" in
*/sbatch\ *) echo "7;far" ;;
*/scontrol\ *) case "$* ${SLURM_CLUSTERS:-}" in *,* | *all*) exit 1 ;; *) echo "MaxArraySize = 1001" ;; esac ;;
*"--all --clusters far "*) printf 'CLUSTER: far\n%s' "${QUEUED:-}" ;;
esac
END
chmod +x "$work/bin/sbatch"
ln "$work/bin/sbatch" "$work/bin/squeue"
ln "$work/bin/sbatch" "$work/bin/scontrol"
dir=$work/elsewhere
stand_in() {
	: >"$work/calls"
	CALLS=$work/calls PATH=$work/bin:$PATH cluster/slurm.sh "$@"
}
called() { grep -q -- "$1" "$work/calls"; }
stand_in --at-once=08 26 1000 "$dir" -M near,far
called '--array 0-49%8 ' || fail "the array is not small and throttled"
called 'afterany:7 --clusters far ' || fail "the merge is not on the array's cluster"
name=$(grep -om1 'nqueens-26-[0-9]*' "$work/calls")
QUEUED=$name stand_in 26 1000 "$dir" 2>/dev/null && fail "missed the jobs on another cluster"
QUEUED=$name stand_in 25 1000 "$dir" 2>/dev/null && fail "missed the jobs of another N, which has no tally yet"
stand_in 26 1000 "$dir" || fail "took a heading for a job"
stand_in 8 4 --time=1 2>/dev/null && fail "took an option for the folder"
stand_in 26 1000 "$dir" -M all || fail "asked scontrol about all clusters"
called '--clusters all .*--shards' || fail "the array may not go to all clusters"
SLURM_CLUSTERS=near,far stand_in 26 1000 "$dir" || fail "asked scontrol about two clusters"
called '--clusters near,far .*--shards' || fail "the array does not follow SLURM_CLUSTERS"
stand_in 26 1000 "$dir" -HMfar
called '^scontrol --clusters far ' || fail "missed -M in a bundle"
SBATCH_WAIT=1 stand_in 26 1000 "$dir"
called '--shards.*--wait' && fail "waited for the array before submitting the merge"
called '--merge.*--wait' || fail "did not wait for the merge"
SBATCH_ARRAY_INX=0-3 stand_in 26 1000 "$dir"
called '--merge.*--array' && fail "the merge is an array"
echo ok
