module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op0 = transform.structured.match attributes{to_tile = 0} in %root : (!transform.any_op) -> !transform.any_op
    %op0_tile, %loops0:2 = transform.structured.tile_using_for %op0 tile_sizes [1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %op0_generic = transform.structured.generalize %op0_tile : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %loops0#0 { transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices } : !transform.any_op
    %op0_reduced = transform.structured.match interface{LinalgOp} in %loops0#0 : (!transform.any_op) -> !transform.any_op
    %op0_padded:3 = "transform.structured.pad"(%op0_reduced) <{padding_dimensions = [0, 1], copy_back_op = "none"}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
