#!/bin/sh
# Exits with 1 while the fault is there, 0 once it is gone, and 2 if something else goes wrong.
# Needs iree-compile and iree-run-module on PATH, or IREE_COMPILE and IREE_RUN_MODULE.
# It comes of the case 2x2x3_pad0.2.0.0_f32/generic/none/iree-riscv-on-host, and goes with input.mlir, regression_test.mlir.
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
    [ "$stage" = compare ] || exit 2
    echo "$1 failed in another way, with status $status"
    exit 2
}

# IREE generates code for riscv64 as far as the LLVM dialect. Then the target is renamed to this
# processor's, so that the result can run here.
step compile "${IREE_COMPILE:-iree-compile}" input.mlir -o "$work"/half.mlir --compile-to=executable-targets \
    --iree-hal-target-device=local \
    --iree-hal-local-target-device-backends=llvm-cpu \
    --iree-llvmcpu-target-triple=riscv64-unknown-linux-gnu \
    --iree-llvmcpu-target-abi=lp64d \
    --iree-llvmcpu-target-cpu-features=+m,+a,+f,+d,+c,+v \
    --iree-input-demote-f64-to-f32=false
host_flags='--iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=generic'
echo 'func.func @main() { return }' >"$work"/empty.mlir
step prepare "${IREE_COMPILE:-iree-compile}" "$work"/empty.mlir -o "$work"/host.mlir $host_flags --compile-to=executable-targets
for key in '"llvm-cpu", ' 'cpu = ' 'cpu_features = ' 'data_layout = ' 'target_abi = ' 'target_triple = '; do
    named=$(grep -o "$key\"[^\"]*\"" "$work"/host.mlir | head -n 1)
    sed -i "s|$key\"[^\"]*\"|${named:-$key\"\"}|g" "$work"/half.mlir
done
step compile "${IREE_COMPILE:-iree-compile}" "$work"/half.mlir -o "$work"/module.vmfb $host_flags --compile-from=executable-targets

step run "${IREE_RUN_MODULE:-iree-run-module}" --module="$work"/module.vmfb --function=main \
    --device=local-sync --output=@"$work"/actual.bin \
    --input=@input.npy

tail -c 32 expected.npy >"$work/expected.bin"
if ! cmp "$work/expected.bin" "$work/actual.bin"; then
    from=$(cmp -l "$work/expected.bin" "$work/actual.bin" 2>/dev/null | awk '{ print int(($1 - 1) / 16) * 16; exit }')
    for name in expected actual; do
        echo "$name, from byte ${from:=0}:"
        od -A n -v -j "$from" -N 256 -t f4 "$work/$name.bin"
    done
    exit 1
fi
echo "The fault is gone."
