#!/bin/sh
# Usage: fuzz.sh BUILD_FOLDER JOBS SECONDS
# Fuzzes the scenario reader and then the snapshot loader, for half the time each. The corpora grow
# in the build folder, and a failing input lands there. FUZZ_SEED makes a run repeatable.
set -eu
cd "$(dirname "$0")/.."

# The tests put the AVX2 lanes under the sanitizers, so the fuzzers take the narrower ones.
cmake -S . -B "$1" --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS_RELEASE=-O1 \
    -DVOIDHELM_FUZZ=ON -DVOIDHELM_PROGRAM=OFF -DVOIDHELM_SCENARIO=ON -DVOIDHELM_EXAMPLES=OFF \
    -DVOIDHELM_AVX2=OFF
cmake --build "$1" --parallel "$2"
mkdir -p "$1/corpus" "$1/snapshot-corpus"
each=$((($3 + 1) / 2))
"$1/fuzz-scenario" -max_total_time="$each" -seed="${FUZZ_SEED:-0}" -timeout=10 \
    -verbosity=0 -print_final_stats=1 -artifact_prefix="$1/" "$1/corpus" tests/fuzz/seeds scenarios
"$1/fuzz-snapshot" -max_total_time="$each" -seed="${FUZZ_SEED:-0}" -timeout=10 \
    -verbosity=0 -print_final_stats=1 -max_len=129 -len_control=0 -artifact_prefix="$1/snapshot-" "$1/snapshot-corpus"
