module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op0 = transform.structured.match attributes{to_tile = 0} in %root : (!transform.any_op) -> !transform.any_op
    %op0_tile, %loops0:2 = transform.structured.tile_using_for %op0 tile_sizes [1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
