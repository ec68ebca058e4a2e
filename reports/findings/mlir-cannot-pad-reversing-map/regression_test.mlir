// RUN: mlir-opt %s --transform-interpreter

// A lit test for llvm-project's mlir/test/Dialect/Linalg. It passes once the script applies.
// It was not run with mlir-opt, which no wheel has.

#map = affine_map<(d0, d1) -> (d0, -d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<1x2xf32>) -> tensor<1x3xf32> {
    %0 = tensor.empty() : tensor<1x3xf32>
    %inserted_slice = tensor.insert_slice %arg0 into %0[0, 0] [1, 2] [1, 1] : tensor<1x2xf32> into tensor<1x3xf32>
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 1] [1, 1] : tensor<1x2xf32> to tensor<1x1xf32>
    %1 = tensor.empty() : tensor<1x1xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x1xf32>) outs(%1 : tensor<1x1xf32>) attrs =  {to_tile = 0 : i64} {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1xf32>
    %inserted_slice_0 = tensor.insert_slice %2 into %inserted_slice[0, 2] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x3xf32>
    return %inserted_slice_0 : tensor<1x3xf32>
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
