#!/bin/sh
# Usage: fuzz.sh BUILD_FOLDER JOBS SECONDS
# Fuzzes the scenario reader. The corpus grows in the build folder, and a failing input lands there.
set -eu
cd "$(dirname "$0")/.."

cmake -S . -B "$1" --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=RelWithDebInfo \
    -DVOIDHELM_FUZZ=ON -DVOIDHELM_PROGRAM=OFF -DVOIDHELM_SCENARIO=ON -DVOIDHELM_EXAMPLES=OFF
cmake --build "$1" --parallel "$2"
mkdir -p "$1/corpus"
"$1/fuzz-scenario" -max_total_time="$3" -timeout=10 -verbosity=0 -print_final_stats=1 \
    -artifact_prefix="$1/" "$1/corpus" tests/fuzz/seeds scenarios
