"""The MLIR pass pipelines that padconform runs, and writes into its standalone bug reproducers."""

from typing import Final

#: The first half of what `fx.export_and_import(..., output_type="linalg-on-tensors")` runs.
TO_TORCH_BACKEND: Final = (
    "func.func(torch-match-quantized-custom-ops),torchdynamo-export-to-torch-backend-pipeline"
)
#: Replaces that first half for a model that was imported from ONNX.
ONNX_TO_TORCH_BACKEND: Final = "torch-onnx-to-torch-backend-pipeline"
#: The second half. Its last pass is the verifier that `CONTRACT` names.
TO_LINALG: Final = "torch-backend-to-linalg-on-tensors-backend-pipeline"
CONTRACT: Final = "torch-verify-linalg-on-tensors-backend-contract"

BUFFERIZE: Final = (
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops "
    "function-boundary-type-conversion=identity-layout-map}"
)
#: Asserts that each view, load, store and cast stays within its buffer. It must follow
#: bufferization, because on tensors it skips tensor.insert_slice.
VERIFY: Final = "generate-runtime-verification"
#: LLVM calls this to make a bf16, and the wheel has no compiler-rt. Rounds to nearest even.
TRUNCATE_TO_BF16: Final = """
llvm.func @__truncsfbf2(%x: f32) -> bf16 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %sixteen = llvm.mlir.constant(16 : i32) : i32
  %half = llvm.mlir.constant(0x7FFF : i32) : i32
  %bits = llvm.bitcast %x : f32 to i32
  %high = llvm.lshr %bits, %sixteen : i32
  %odd = llvm.and %high, %one : i32
  %bias = llvm.add %half, %odd : i32
  %rounded = llvm.add %bits, %bias : i32
  %shifted = llvm.lshr %rounded, %sixteen : i32
  %narrow = llvm.trunc %shifted : i32 to i16
  %result = llvm.bitcast %narrow : i16 to bf16
  llvm.return %result : bf16
}
"""
#: A strided memref.copy would call a runtime library that the wheel does not have.
WITHOUT_RUNTIME_COPIES: Final = "func.func(refback-munge-memref-copy)"
#: No optimisation: this is the plain meaning of the IR, against which IREE is judged.
TO_LOOPS: Final = ",".join(
    [
        WITHOUT_RUNTIME_COPIES,
        "convert-bufferization-to-memref",
        "func.func(convert-linalg-to-loops,llvm-request-c-wrappers)",
        "expand-strided-metadata",
        "lower-affine",
        "convert-scf-to-cf",
        "convert-complex-to-standard",
        "arith-expand{include-bf16}",
    ]
)
TO_LLVM: Final = "convert-index-to-llvm,convert-to-llvm,reconcile-unrealized-casts"
