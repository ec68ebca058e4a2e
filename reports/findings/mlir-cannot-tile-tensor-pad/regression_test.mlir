// RUN: mlir-opt %s --transform-interpreter

// A lit test for llvm-project's mlir/test/Dialect/Linalg. It passes once the script applies.
// It was not run with mlir-opt, which no wheel has.
// With the iree-opt of IREE 3.14.0 in its place, it fails with the same error.

module {
  func.func @main(%arg0: tensor<1x2xf32>) -> tensor<1x3xf32> {
    %c2 = arith.constant 2 : index
    %padded = tensor.pad %arg0 low[0, 0] high[0, 1] {
    ^bb0(%arg1: index, %arg2: index):
      %0 = arith.subi %c2, %arg2 : index
      %1 = arith.minsi %arg2, %0 : index
      %extracted = tensor.extract %arg0[%arg1, %1] : tensor<1x2xf32>
      tensor.yield %extracted : f32
    } {to_tile = 0 : i64} : tensor<1x2xf32> to tensor<1x3xf32>
    return %padded : tensor<1x3xf32>
  }
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op0 = transform.structured.match attributes{to_tile = 0} in %root : (!transform.any_op) -> !transform.any_op
    %op0_tile, %loops0:2 = transform.structured.tile_using_for %op0 tile_sizes [1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %main = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
