# Reads targets.txt, then rounds of go test -bench output, and prints for each
# benchmark the baseline's time over the subject's. See scripts/bench.

FNR == NR {
	if (/^[A-Z]/) {
		key = $1 SUBSEP $2
		guarded[key] = 1
		target[key, "kernel=avx512"] = $3
		target[key, "kernel=avx2"] = $4
		target[key, "other"] = $5
	}
	next
}

# A name is Benchmark<group>/<last>-<cores>, where <last> is a baseline or a subject.
/^Benchmark.* ns\/op/ {
	group = last = $1
	sub(/^Benchmark/, "", group)
	sub(/\/[^\/]*$/, "", group)
	sub(/.*\//, "", last)
	sub(/-[0-9]+$/, "", last)
	if (!(group in baselines)) {
		groups[++groupCount] = group
		baselines[group] = subjects[group] = ""
	}
	isBaseline = sub(/^baseline=/, "", last)
	if (++rounds[group, last] == 1) {
		if (isBaseline) baselines[group] = baselines[group] " " last
		else subjects[group] = subjects[group] " " last
	}
	time[group, last, rounds[group, last]] = $3
}

# insert adds x to the sorted list[1..count-1].
function insert(list, count, x) {
	for (; count > 1 && list[count - 1] > x; count--) list[count] = list[count - 1]
	list[count] = x
}

function median(list, count) { return (list[int((count + 1) / 2)] + list[int(count / 2) + 1]) / 2 }

function report(group, baseline, subject,    count, round, ratios, times, key, goal) {
	count = rounds[group, subject]
	for (round = 1; round <= count; round++) {
		insert(ratios, round, time[group, baseline, round] / time[group, subject, round])
		insert(times, round, time[group, subject, round])
	}
	if (!check) {
		printf "%-24s %-14s %14.1f µs %8.2f× %s\n", group, subject, median(times, count) / 1000, median(ratios, count), baseline
		return
	}
	key = group SUBSEP baseline
	if (!(key in guarded)) return
	delete guarded[key]
	goal = (key, subject) in target ? target[key, subject] : target[key, "other"]
	if (ratios[count] < goal / 2) failed = 1
	printf "%-4s %-24s %-14s %8.2f× %s (target %s)\n", (ratios[count] < goal / 2 ? "SLOW" : "ok"), group, subject, ratios[count], baseline, goal
}

END {
	for (g = 1; g <= groupCount; g++) {
		baselineCount = split(baselines[groups[g]], baselineList)
		subjectCount = split(subjects[groups[g]], subjectList)
		# A check times only the kernel in use, and of several subjects it judges the last.
		for (b = 1; b <= baselineCount; b++)
			for (s = check ? subjectCount : 1; s <= subjectCount; s++)
				report(groups[g], baselineList[b], subjectList[s])
	}
	if (check) for (key in guarded) {
		sub(SUBSEP, " against ", key)
		print "not measured: " key
		failed = 1
	}
	exit failed
}
