# Reads rounds of go test -bench output, and prints for each benchmark the
# baseline's time over the subject's. See scripts/bench.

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

function report(group, baseline, subject,    count, round, ratios, times) {
	count = rounds[group, subject]
	for (round = 1; round <= count; round++) {
		insert(ratios, round, time[group, baseline, round] / time[group, subject, round])
		insert(times, round, time[group, subject, round])
	}
	printf "%-24s %-14s %14.2f µs %8.2f× %s\n", group, subject, median(times, count) / 1000, median(ratios, count), baseline
}

END {
	if (!groupCount) {
		print "no benchmark matches the pattern" >"/dev/stderr"
		exit 1
	}
	for (g = 1; g <= groupCount; g++) {
		baselineCount = split(baselines[groups[g]], baselineList)
		subjectCount = split(subjects[groups[g]], subjectList)
		for (b = 1; b <= baselineCount; b++)
			for (s = 1; s <= subjectCount; s++)
				report(groups[g], baselineList[b], subjectList[s])
	}
}
