#!/usr/bin/env bash
# A judge's checker for "place the most bishops on this grid": checker.sh INPUT OUTPUT
# It follows testlib's exit statuses: 0 accepted, 1 wrong answer, 2 unreadable, 3 the judge's fault.
bishops=${BISHOPS:-bishops}

# Tried alone first, so that a faulty test is never held against the contestant.
"$bishops" max "$1" --format value --quiet >/dev/null || exit 3

verdict=$("$bishops" verify "$1" --answer "$2" --claim max --quiet 2>&1)
status=$?
head -n 3 <<<"$verdict" >&2
exit $((status > 2 ? 3 : status))
