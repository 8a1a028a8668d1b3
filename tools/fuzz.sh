#!/bin/sh
# Usage: fuzz.sh BUILD_FOLDER JOBS SECONDS
# Fuzzes the scenario reader and then the snapshot loader, for half the time each. The corpora grow
# in the build folder, and a failing input lands there.
# With FUZZ_RUNS each tries that many inputs instead, and the same ones on every machine.
set -eu
cd "$(dirname "$0")/.."

# The tests put the AVX2 lanes under the sanitizers, so the fuzzers take the narrower ones.
cmake -S . -B "$1" --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS_RELEASE=-O1 \
    -DVOIDHELM_FUZZ=ON -DVOIDHELM_PROGRAM=OFF -DVOIDHELM_SCENARIO=ON -DVOIDHELM_EXAMPLES=OFF \
    -DVOIDHELM_AVX2=OFF
cmake --build "$1" --parallel "$2"
limit=-max_total_time=$((($3 + 1) / 2))
if [ -n "${FUZZ_RUNS:-}" ]; then
    # An earlier corpus, the clock and compared addresses would each change the inputs.
    rm -rf "$1/corpus" "$1/snapshot-corpus"
    limit="-runs=$FUZZ_RUNS -seed=1 -reload=0 -use_cmp=0 -use_memmem=0"
fi
mkdir -p "$1/corpus" "$1/snapshot-corpus"
flags="$limit -timeout=10 -verbosity=0 -print_final_stats=1"
"$1/fuzz-scenario" $flags -artifact_prefix="$1/" "$1/corpus" tests/fuzz/seeds scenarios
"$1/fuzz-snapshot" $flags -max_len=129 -len_control=0 -artifact_prefix="$1/snapshot-" \
    "$1/snapshot-corpus"
