#!/usr/bin/env bash
# Counts the N×N board on a Slurm cluster.
#
#   slurm.sh [--elements K] [--at-once J] N SHARDS DIR [SBATCH_OPTION...]
#
# Submits a job array for the shards that DIR lacks, and a job that merges them
# into DIR/result. If some fail, DIR/merge.log names them: run this again.
# The array has at most K elements (default 50), and at most J of them run at once.
# Each counts its share of the shards in turn, and sbatch's --time must cover them all.
# Every node must see DIR and the nqueens command, which is $NQUEENS or on PATH.
# The options go to both jobs, except that --job-name, --chdir, --output and --quiet are
# ignored, --error and --dependency are the array's, and --wait waits for the merge.
# --array, --wrap, --test-only, --help, --usage and --version are refused.
set -euo pipefail

fail() { # MESSAGE [STATUS]
	echo "slurm.sh: $1" >&2
	exit "${2:-2}"
}

# The jobs run this same script, in DIR. The script's own files are in DIR/.nqueens.
# Outside that folder it replaces no file.

grep_tallies() { # DIR GREP_ARGUMENT...
	grep --dereference-recursive --text --include '*.json' "${@:2}" "$1/tallies" || (($? == 1))
}

# merge_tallies prints the total, or words on what is missing. It fails unless every tally is sound and of this count.
merge_tallies() { # COMMAND N SHARDS DIR
	local ours="\{\"n\":$2,\"index\":[0-9]+,\"of\":($3,\"scheme\":2|[0-9]+,\"scheme\":1),[^{]*\}" stray answer
	stray=$(grep_tallies "$4" -lvE "^($ours)?\s*$" | sed -n 1p) || fail "cannot read $4/tallies"
	[[ -z $stray ]] || fail "$stray is damaged, or of another count than N = $2 in $3 shards: $(head -c 100 "$stray")"
	answer=$(grep_tallies "$4" -h . | "$1" merge - 2>&1) ||
		[[ $answer == "nqueens: missing "* || $answer == "nqueens: no tallies"* ]] ||
		fail "cannot merge $4/tallies: $answer"
	echo "$answer"
}

is_total() { [[ $1 =~ ^[0-9]+$ ]]; }

save_result() { # TOTAL DIR
	local draft=$2/.nqueens/result$$
	if [[ ! -e $2/result ]]; then
		mkdir -p "$2/.nqueens"
		echo "$1" >"$draft"
		sync "$draft"
		mv "$draft" "$2/result"
	fi
	[[ $(<"$2/result") == "$1" ]] || fail "the tallies add up to $1, and $2/result holds something else: move it away"
}

# missing_shards prints the shards that have no tally of scheme 2.
missing_shards() { # SHARDS DIR
	grep_tallies "$2" -hoE '"index":[0-9]+,"of":[0-9]+,"scheme":2' |
		awk -F : -v shards="$1" '{ have[$2 + 0] } END { for (i = 0; i < shards; i++) if (!(i in have)) print i }'
}

# Element i of K takes the missing shards i, i+K, i+2K and so on, so any number fit the array.
run_shards() { # COMMAND N SHARDS ELEMENTS
	local shard name part
	awk -v i="$SLURM_ARRAY_TASK_ID" -v k="$4" '(NR - 1) % k == i' .nqueens/missing | while read -r shard; do
		name=tallies/$shard
		while [[ -e $name.json ]]; do
			# The file is this shard's if the job was requeued. Any other, such as a tally of scheme 1, stays.
			grep -q "\"index\":$shard,.*\"scheme\":2," "$name.json" && continue 2
			name+=.new
		done
		part=.nqueens/$shard.part$SLURM_JOB_ID
		"$1" count "$2" --shard "$shard/$3" --scheme 2 --workers "${SLURM_CPUS_ON_NODE:-0}" >"$part"
		sync "$part"
		mv "$part" "$name.json"
	done
}

run_merge() { # COMMAND N SHARDS
	local answer
	find .nqueens -name '*.part*' -delete
	answer=$(merge_tallies "$@" .)
	if ! is_total "$answer"; then
		echo "$answer" >&2
		exit 1
	fi
	save_result "$answer" .
}

# array_limit prints the most elements that an array may have. scontrol can ask
# one cluster only: the first of a list, or the local one in place of "all".
array_limit() { # CLUSTERS
	local cluster=${1%%,*}
	[[ ${cluster,,} != all ]] || cluster=
	scontrol ${cluster:+--clusters "$cluster"} show config | awk '
		$1 == "MaxArraySize" { size = $3 }
		match($0, /max_array_tasks=[0-9]+/) { tasks = substr($0, RSTART + 16, RLENGTH - 16) + 0 }
		END { print (tasks && tasks < size) ? tasks : size }'
}

# read_options sets clusters, merge_options (for the merge alone) and options (for both jobs).
# Like sbatch, it takes -HQ for -H -Q, and --qui for --quiet.
read_options() { # SBATCH_OPTION...
	local name value
	clusters=${SLURM_CLUSTERS:-${SBATCH_CLUSTERS:-}}
	options=(--parsable --open-mode append) merge_options=(--output merge.log --error merge.log)
	# scontrol refuses a list of clusters, and the merge must not be an array.
	unset SLURM_CLUSTERS SBATCH_CLUSTERS SBATCH_ARRAY_INX
	while (($# > 0)); do
		# Make $1 one option, with its value if it has one.
		case $1 in
		-[HOQsvW][!-]*) set -- "${1:0:2}" "-${1:2}" "${@:2}" ;;
		-[hHkOQsvVW] | --*=*) ;;
		-[!-])
			(($# > 1)) || fail "$1 needs a value"
			set -- "$1$2" "${@:3}"
			;;
		--comment | --extra | --job-name) set -- "$1=${2:-}" "${@:3}" ;; # any text, even with a dash first
		--?*) [[ ${2--} == -* ]] || set -- "$1=$2" "${@:3}" ;;
		esac
		case $1 in
		--?*) name=${1%%=*} value=${1:${#name}+1} ;;
		-[!-]*) name=${1:0:2} value=${1:2} ;;
		*) fail "'$1' is not an option for sbatch" ;;
		esac
		case $name in
		-a | --ar | --arr*) fail "put --elements K or --at-once J before N, in place of $name" ;;
		-[hV] | --he | --hel | --help | --usa* | --vers* | --te | --tes | --test | --test- | --test-o* | --wr | --wra | --wrap)
			fail "with $name, sbatch would not run the count: leave it out"
			;;
		-M | --cluster | --clusters) clusters=$value ;;
		-Q | --qu | --qui | --quie | --quiet | -W | --wait)
			# --quiet would hide the job's number, and --wait on the array would hold up submitting the merge.
			[[ -z $value ]] || fail "$name takes no value"
			[[ $name != -W && $name != --wait ]] || merge_options+=(--wait)
			;;
		-[HkOsv] | --*) options+=("$1") ;;
		*) options+=("$name" "$value") ;;
		esac
		shift
	done
}

# note_cluster saves where a job went. sbatch answers "JOB", or with -M "JOB;CLUSTER".
note_cluster() { # ANSWER DIR
	[[ $1 == [0-9]* ]] || fail "sbatch gave no job number, but '$1'"
	cut --only-delimited -d ';' -f 2 <<<"$1" >"$2/.nqueens/cluster"
}

# queued prints the names of a folder's jobs, for any N. It sees hidden partitions too, whatever squeue is set to show.
queued() { # FOLDER_ID CLUSTERS
	unset "${!SQUEUE_@}"
	squeue --all ${2:+--clusters "$2"} --noheader --format %j | sed -n "/^nqueens-[0-9]*-$1$/p" | sort -u
}

submit() { # N SHARDS DIR [SBATCH_OPTION...]
	local n=$1 shards=$2 dir=$3 command clusters options merge_options
	local answer id earlier name count limit array merge
	[[ $n =~ ^([12]?[0-9]|30)$ ]] || fail "N must be from 0 to 30, not '$n'"
	[[ $shards =~ ^([1-9][0-9]{0,6}|10000000)$ ]] || fail "SHARDS must be from 1 to 10000000, not '$shards'"
	((shards >= (n == 30 ? 19 : n == 29 ? 2 : 1))) || fail "a shard's count would not fit 64 bits: use more shards, 2 at least for N = 29 and 19 for 30"
	[[ $dir && $dir != -* ]] || fail "DIR must name a folder, not '$dir'"
	read_options "${@:4}"
	command=$(command -v "${NQUEENS:-nqueens}") || fail "cannot find the command '${NQUEENS:-nqueens}': put it on PATH or set NQUEENS"
	command -v sbatch >/dev/null || fail "cannot find sbatch: run this where Slurm jobs are submitted"
	command=$(realpath "$command")
	mkdir -p -- "$dir/tallies"
	dir=$(realpath -- "$dir")

	answer=$(merge_tallies "$command" "$n" "$shards" "$dir")
	if is_total "$answer"; then
		save_result "$answer" "$dir"
		echo "$answer"
		return
	fi
	id=$(cksum <<<"$dir" | cut -d ' ' -f 1)
	# Earlier jobs may be on another cluster than these will be.
	earlier=$(cat "$dir/.nqueens/cluster" 2>/dev/null || echo "$clusters")
	name=$(queued "$id" "$earlier")
	[[ -z $name ]] ||
		fail "jobs for $dir are still queued or running: see squeue --all ${earlier:+--clusters $earlier }--name $name"
	[[ ! -e $dir/result ]] || fail "$dir/result is not the total of the tallies, which are unfinished: move it away"

	mkdir -p "$dir/logs" "$dir/.nqueens"
	missing_shards "$shards" "$dir" >"$dir/.nqueens/missing"
	count=$(wc -l <"$dir/.nqueens/missing")
	if ((count == shards)) && [[ $answer != *"no tallies"* ]]; then
		echo "$dir is unfinished in scheme 1: counting anew in scheme 2" >&2
	fi
	# Of two values sbatch takes the later, so these override the user's.
	options+=(${clusters:+--clusters "$clusters"} --job-name "nqueens-$n-$id" --chdir "$dir")
	if ((count > 0)); then
		limit=$(array_limit "$clusters")
		((limit > 0)) || fail "this cluster allows no job arrays"
		((limit < count)) || limit=$count
		((limit < elements)) || limit=$elements
		array=$(env -u SBATCH_WAIT sbatch "${options[@]}" --array "0-$((limit - 1))${at_once:+%$at_once}" \
			--output logs/%A_%a.log "$0" --shards "$command" "$n" "$shards" "$limit") ||
			fail "sbatch did not take the array with these options: ${*:4}" $?
		# After afterok, one failed element would hold the merge back for good.
		options+=(--dependency "afterany:${array%%;*}")
		note_cluster "$array" "$dir"
		[[ $array != *";"* ]] || options+=(--clusters "${array#*;}") # a dependency holds within one cluster
		echo "submitted $count of $shards shards as job array $array: each element counts up to $(((count + limit - 1) / limit))" >&2
	fi
	merge=$(sbatch "${options[@]}" "${merge_options[@]}" "$0" --merge "$command" "$n" "$shards") ||
		fail "the merge was refused, or failed (see $dir/merge.log): run this again when the jobs have ended" $?
	note_cluster "$merge" "$dir"
	echo "the count will be in $dir/result" >&2
}

case ${1:-} in
--shards) run_shards "${@:2}" ;;
--merge) run_merge "${@:2}" ;;
*)
	elements=50 at_once=
	while [[ ${1:-} == --elements* || ${1:-} == --at-once* ]]; do
		[[ $1 != *=* ]] || set -- "${1%%=*}" "${1#*=}" "${@:2}"
		[[ ${2:-} =~ ^0*([1-9][0-9]{0,6})$ ]] || fail "$1 must be from 1 to 9999999, not '${2:-}'"
		case $1 in
		--elements) elements=${BASH_REMATCH[1]} ;;
		--at-once) at_once=${BASH_REMATCH[1]} ;;
		*) fail "unknown option $1" ;;
		esac
		shift 2
	done
	(($# >= 3)) || fail "usage: slurm.sh [--elements K] [--at-once J] N SHARDS DIR [SBATCH_OPTION...]"
	submit "$@"
	;;
esac
