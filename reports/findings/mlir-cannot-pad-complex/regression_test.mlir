// RUN: mlir-opt %s --transform-interpreter

// A lit test for llvm-project's mlir/test/Dialect/Linalg. It passes once the script applies.
// It was not run with mlir-opt, which no wheel has.

#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<1x2xcomplex<f32>>) -> tensor<1x3xcomplex<f32>> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = tensor.empty() : tensor<1x3xcomplex<f32>>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x3xcomplex<f32>>) attrs =  {to_tile = 0 : i64} {
    ^bb0(%out: complex<f32>):
      %2 = linalg.index 1 : index
      %3 = arith.subi %c2, %2 : index
      %4 = arith.minsi %2, %3 : index
      %extracted = tensor.extract %arg0[%c0, %4] : tensor<1x2xcomplex<f32>>
      linalg.yield %extracted : complex<f32>
    } -> tensor<1x3xcomplex<f32>>
    return %1 : tensor<1x3xcomplex<f32>>
  }
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op0 = transform.structured.match attributes{to_tile = 0} in %root : (!transform.any_op) -> !transform.any_op
    %op0_tile, %loops0:2 = transform.structured.tile_using_for %op0 tile_sizes [1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %op0_generic = transform.structured.generalize %op0_tile : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %loops0#0 { transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices } : !transform.any_op
    %op0_reduced = transform.structured.match interface{LinalgOp} in %loops0#0 : (!transform.any_op) -> !transform.any_op
    %op0_padded:3 = transform.structured.pad %op0_reduced {padding_dimensions = [0, 1], copy_back_op = "none"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %main = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
