func.func @main(%arg0: tensor<1x2321xf16>) -> tensor<1x3089xf16> {
  %c0_i64 = arith.constant 0 : i64
  %c1_i64 = arith.constant 1 : i64
  %c-384_i64 = arith.constant -384 : i64
  %c2321_i64 = arith.constant 2321 : i64
  %cst = arith.constant dense<2320> : tensor<i64>
  %0 = tensor.empty() : tensor<1x2321xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x2321xf16>) outs(%0 : tensor<1x2321xf32>) {
  ^bb0(%in: f16, %out: f32):
    %13 = arith.extf %in : f16 to f32
    linalg.yield %13 : f32
  } -> tensor<1x2321xf32>
  %2 = tensor.empty() : tensor<3089xi64>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%2 : tensor<3089xi64>) {
  ^bb0(%out: i64):
    %13 = linalg.index 0 : index
    %14 = arith.index_cast %13 : index to i64
    %15 = arith.addi %14, %c-384_i64 : i64
    linalg.yield %15 : i64
  } -> tensor<3089xi64>
  %4 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%cst, %3 : tensor<i64>, tensor<3089xi64>) outs(%2 : tensor<3089xi64>) {
  ^bb0(%in: i64, %in_0: i64, %out: i64):
    %13 = arith.subi %in, %in_0 : i64
    linalg.yield %13 : i64
  } -> tensor<3089xi64>
  %5 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%4 : tensor<3089xi64>) outs(%2 : tensor<3089xi64>) {
  ^bb0(%in: i64, %out: i64):
    %13 = math.absi %in : i64
    linalg.yield %13 : i64
  } -> tensor<3089xi64>
  %6 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%cst, %5 : tensor<i64>, tensor<3089xi64>) outs(%2 : tensor<3089xi64>) {
  ^bb0(%in: i64, %in_0: i64, %out: i64):
    %13 = arith.subi %in, %in_0 : i64
    linalg.yield %13 : i64
  } -> tensor<3089xi64>
  %7 = tensor.empty() : tensor<1xi64>
  %8 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%7 : tensor<1xi64>) {
  ^bb0(%out: i64):
    linalg.yield %c0_i64 : i64
  } -> tensor<1xi64>
  %expanded = tensor.expand_shape %8 [[0, 1]] output_shape [1, 1] : tensor<1xi64> into tensor<1x1xi64>
  %9 = tensor.empty() : tensor<1x3089xf32>
  %10 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (0, 0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%expanded, %6 : tensor<1x1xi64>, tensor<3089xi64>) outs(%9 : tensor<1x3089xf32>) {
  ^bb0(%in: i64, %in_0: i64, %out: f32):
    %13 = arith.cmpi slt, %in, %c0_i64 : i64
    %14 = arith.addi %in, %c1_i64 : i64
    %15 = arith.select %13, %14, %in : i64
    %16 = arith.index_cast %15 : i64 to index
    %17 = arith.cmpi slt, %in_0, %c0_i64 : i64
    %18 = arith.addi %in_0, %c2321_i64 : i64
    %19 = arith.select %17, %18, %in_0 : i64
    %20 = arith.index_cast %19 : i64 to index
    %extracted = tensor.extract %1[%16, %20] : tensor<1x2321xf32>
    linalg.yield %extracted : f32
  } -> tensor<1x3089xf32>
  %11 = tensor.empty() : tensor<1x3089xf16>
  %12 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<1x3089xf32>) outs(%11 : tensor<1x3089xf16>) {
  ^bb0(%in: f32, %out: f16):
    %13 = arith.truncf %in : f32 to f16
    linalg.yield %13 : f16
  } -> tensor<1x3089xf16>
  return %12 : tensor<1x3089xf16>
}
