func.func @main(%arg0: tensor<?x1x?x?xf32>) -> tensor<?x1x?x1xf32> {
  %c0_i64 = arith.constant 0 : i64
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
    %17 = linalg.index 0 : index
    %18 = arith.index_cast %17 : index to i64
    linalg.yield %18 : i64
  } -> tensor<?xi64>
  %7 = arith.minsi %0, %c0_i64 : i64
  %8 = arith.index_cast %7 : i64 to index
  %dim_0 = tensor.dim %arg0, %c0 : tensor<?x1x?x?xf32>
  %extracted_slice = tensor.extract_slice %arg0[0, 0, %8, 0] [%dim_0, 1, 1, 3] [1, 1, 1, 1] : tensor<?x1x?x?xf32> to tensor<?x1x1x3xf32>
  %cast = tensor.cast %extracted_slice : tensor<?x1x1x3xf32> to tensor<?x1x1x?xf32>
  %concat = tensor.concat dim(2) %arg0, %cast : (tensor<?x1x?x?xf32>, tensor<?x1x1x?xf32>) -> tensor<?x1x?x?xf32>
  %9 = tensor.empty(%dim_0, %4) : tensor<?x1x?x3xf32>
  %10 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6 : tensor<?xi64>) outs(%9 : tensor<?x1x?x3xf32>) {
  ^bb0(%in: i64, %out: f32):
    %17 = arith.index_cast %in : i64 to index
    %18 = linalg.index 0 : index
    %19 = linalg.index 3 : index
    %extracted = tensor.extract %concat[%18, %c0, %17, %19] : tensor<?x1x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x?x3xf32>
  %cast_1 = tensor.cast %10 : tensor<?x1x?x3xf32> to tensor<?x1x?x?xf32>
  %11 = tensor.empty() : tensor<3xi64>
  %12 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%11 : tensor<3xi64>) {
  ^bb0(%out: i64):
    %17 = linalg.index 0 : index
    %18 = arith.index_cast %17 : index to i64
    linalg.yield %18 : i64
  } -> tensor<3xi64>
  %extracted_slice_2 = tensor.extract_slice %10[0, 0, 0, 0] [%dim_0, 1, %4, 1] [1, 1, 1, 1] : tensor<?x1x?x3xf32> to tensor<?x1x?x1xf32>
  %concat_3 = tensor.concat dim(3) %cast_1, %extracted_slice_2 : (tensor<?x1x?x?xf32>, tensor<?x1x?x1xf32>) -> tensor<?x1x?x?xf32>
  %13 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12 : tensor<3xi64>) outs(%9 : tensor<?x1x?x3xf32>) {
  ^bb0(%in: i64, %out: f32):
    %17 = arith.index_cast %in : i64 to index
    %18 = linalg.index 0 : index
    %19 = linalg.index 2 : index
    %extracted = tensor.extract %concat_3[%18, %c0, %19, %17] : tensor<?x1x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x?x3xf32>
  %cast_4 = tensor.cast %13 : tensor<?x1x?x3xf32> to tensor<?x1x?x?xf32>
  %14 = arith.minsi %3, %c0_i64 : i64
  %15 = arith.index_cast %14 : i64 to index
  %extracted_slice_5 = tensor.extract_slice %13[0, 0, %15, 0] [%dim_0, 1, 1, 3] [1, 1, 1, 1] : tensor<?x1x?x3xf32> to tensor<?x1x1x3xf32>
  %cast_6 = tensor.cast %extracted_slice_5 : tensor<?x1x1x3xf32> to tensor<?x1x1x?xf32>
  %concat_7 = tensor.concat dim(2) %cast_4, %cast_6 : (tensor<?x1x?x?xf32>, tensor<?x1x1x?xf32>) -> tensor<?x1x?x?xf32>
  %16 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6 : tensor<?xi64>) outs(%9 : tensor<?x1x?x3xf32>) {
  ^bb0(%in: i64, %out: f32):
    %17 = arith.index_cast %in : i64 to index
    %18 = linalg.index 0 : index
    %19 = linalg.index 3 : index
    %extracted = tensor.extract %concat_7[%18, %c0, %17, %19] : tensor<?x1x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x?x3xf32>
  %extracted_slice_8 = tensor.extract_slice %16[0, 0, 0, 0] [%dim_0, 1, %4, 1] [1, 1, 1, 1] : tensor<?x1x?x3xf32> to tensor<?x1x?x1xf32>
  return %extracted_slice_8 : tensor<?x1x?x1xf32>
}
