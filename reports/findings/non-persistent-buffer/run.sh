#!/bin/sh
# Exits with 1 while the fault is there, 0 once it is gone, and 2 if something else goes wrong.
# Needs a python3 that has torch-mlir, torch and numpy on PATH, or PYTHON.
# It comes of the case 1x3_pad0.1_f32_after.buffer/generic/none/mlir-cpu, and goes with repro.py, regression_test.py.
cd "$(dirname "$0")" || exit 2
log=$(timeout 300 "${PYTHON:-python3}" -u repro.py 2>&1)
status=$?
printf '%s\n' "$log" | tail -n 30
[ "$status" -eq 0 ] && exit 0
printf '%s\n' "$log" | grep -qF -e 'AssertionError: Could not find state mapping for' && exit 1
echo "repro.py failed in another way, with status $status"
exit 2
