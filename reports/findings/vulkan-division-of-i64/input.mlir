func.func @main(%arg0: tensor<?x1x?x?xf32>) -> tensor<?x1x?x?xf32> {
  %c1099511627776_i64 = arith.constant 1099511627776 : i64
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3_i64 = arith.constant 3 : i64
  %dim = tensor.dim %arg0, %c2 : tensor<?x1x?x?xf32>
  %0 = arith.index_cast %dim : index to i64
  %1 = arith.subi %0, %c3_i64 : i64
  %2 = arith.floordivsi %1, %c1099511627776_i64 : i64
  %3 = arith.addi %0, %2 : i64
  %4 = arith.index_cast %3 : i64 to index
  %5 = tensor.empty(%4) : tensor<?xi64>
  %6 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%5 : tensor<?xi64>) {
  ^bb0(%out: i64):
    %12 = linalg.index 0 : index
    %13 = arith.index_cast %12 : index to i64
    linalg.yield %13 : i64
  } -> tensor<?xi64>
  %dim_0 = tensor.dim %arg0, %c0 : tensor<?x1x?x?xf32>
  %7 = tensor.empty(%dim_0, %4) : tensor<?x1x?x3xf32>
  %8 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6 : tensor<?xi64>) outs(%7 : tensor<?x1x?x3xf32>) {
  ^bb0(%in: i64, %out: f32):
    %12 = arith.index_cast %in : i64 to index
    %13 = linalg.index 0 : index
    %14 = linalg.index 3 : index
    %extracted = tensor.extract %arg0[%13, %c0, %12, %14] : tensor<?x1x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x?x3xf32>
  %9 = tensor.empty() : tensor<3xi64>
  %10 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%9 : tensor<3xi64>) {
  ^bb0(%out: i64):
    %12 = linalg.index 0 : index
    %13 = arith.index_cast %12 : index to i64
    linalg.yield %13 : i64
  } -> tensor<3xi64>
  %11 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10 : tensor<3xi64>) outs(%7 : tensor<?x1x?x3xf32>) {
  ^bb0(%in: i64, %out: f32):
    %12 = arith.index_cast %in : i64 to index
    %13 = linalg.index 0 : index
    %14 = linalg.index 2 : index
    %extracted = tensor.extract %8[%13, %c0, %14, %12] : tensor<?x1x?x3xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x?x3xf32>
  %cast = tensor.cast %11 : tensor<?x1x?x3xf32> to tensor<?x1x?x?xf32>
  %extracted_slice = tensor.extract_slice %11[0, 0, 0, 0] [%dim_0, 1, 1, 3] [1, 1, 1, 1] : tensor<?x1x?x3xf32> to tensor<?x1x1x3xf32>
  %cast_1 = tensor.cast %extracted_slice : tensor<?x1x1x3xf32> to tensor<?x1x1x?xf32>
  %concat = tensor.concat dim(2) %cast, %cast_1 : (tensor<?x1x?x?xf32>, tensor<?x1x1x?xf32>) -> tensor<?x1x?x?xf32>
  return %concat : tensor<?x1x?x?xf32>
}
