func.func @main(%arg0: tensor<1x2321xf16>) -> tensor<1x3089xf16> {
  %c0_i64 = arith.constant 0 : i64
  %cst = arith.constant dense<2320> : tensor<i64>
  %0 = tensor.empty() : tensor<1x2321xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x2321xf16>) outs(%0 : tensor<1x2321xf32>) {
  ^bb0(%in: f16, %out: f32):
    %10 = arith.extf %in : f16 to f32
    linalg.yield %10 : f32
  } -> tensor<1x2321xf32>
  %2 = tensor.empty() : tensor<3089xi64>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%cst, %2 : tensor<i64>, tensor<3089xi64>) outs(%2 : tensor<3089xi64>) {
  ^bb0(%in: i64, %in_0: i64, %out: i64):
    linalg.yield %in : i64
  } -> tensor<3089xi64>
  %4 = tensor.empty() : tensor<1xi64>
  %5 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%4 : tensor<1xi64>) {
  ^bb0(%out: i64):
    linalg.yield %c0_i64 : i64
  } -> tensor<1xi64>
  %expanded = tensor.expand_shape %5 [[0, 1]] output_shape [1, 1] : tensor<1xi64> into tensor<1x1xi64>
  %6 = tensor.empty() : tensor<1x3089xf32>
  %7 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (0, 0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%expanded, %3 : tensor<1x1xi64>, tensor<3089xi64>) outs(%6 : tensor<1x3089xf32>) {
  ^bb0(%in: i64, %in_0: i64, %out: f32):
    %10 = arith.index_cast %in : i64 to index
    %11 = arith.index_cast %in_0 : i64 to index
    %extracted = tensor.extract %1[%10, %11] : tensor<1x2321xf32>
    linalg.yield %extracted : f32
  } -> tensor<1x3089xf32>
  %8 = tensor.empty() : tensor<1x3089xf16>
  %9 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%7 : tensor<1x3089xf32>) outs(%8 : tensor<1x3089xf16>) {
  ^bb0(%in: f32, %out: f16):
    %10 = arith.truncf %in : f32 to f16
    linalg.yield %10 : f16
  } -> tensor<1x3089xf16>
  return %9 : tensor<1x3089xf16>
}
