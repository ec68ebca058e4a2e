#!/bin/sh
# Exits with 1 while the fault is there, 0 once it is gone, and 2 if something else goes wrong.
# Needs iree-compile and iree-run-module on PATH, or IREE_COMPILE and IREE_RUN_MODULE.
# It comes of the case 1x48x3x3_pad1.1.1.1_f32_dynamic/generic/none/iree-cuda, and goes with input.mlir, before.mlir, regression_test.mlir.
cd "$(dirname "$0")" || exit 2
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT

# Runs a tool, and ends the script if it fails.
step() {
    stage=$1
    shift
    timeout 300 "$@" >"$work/log" 2>&1 && return
    status=$?
    head -n 20 "$work/log"
    [ "$stage" = compile ] || exit 2
    [ "$status" -gt 128 ] && exit 1
    echo "$1 failed in another way, with status $status"
    exit 2
}

step compile "${IREE_COMPILE:-iree-compile}" input.mlir -o "$work"/module.vmfb \
    --iree-hal-target-device=cuda \
    --iree-cuda-target=sm_75 \
    --iree-input-demote-f64-to-f32=false
# The same command shows this fault only at times, so it is gone only if 10 tries miss it.
if [ "${TRY:=1}" -lt 10 ]; then
    TRY=$((TRY + 1)) sh run.sh
    exit
fi
echo "The fault is gone."
