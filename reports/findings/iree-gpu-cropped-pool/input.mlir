func.func @main(%arg0: tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32> {
  %c1 = arith.constant 1 : index
  %c1_i64 = arith.constant 1 : i64
  %c-2 = arith.constant -2 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %c2_i64 = arith.constant 2 : i64
  %dim = tensor.dim %arg0, %c2 : tensor<?x2x?x?xf32>
  %dim_0 = tensor.dim %arg0, %c3 : tensor<?x2x?x?xf32>
  %dim_1 = tensor.dim %arg0, %c0 : tensor<?x2x?x?xf32>
  %0 = arith.addi %dim, %c3 : index
  %1 = tensor.empty(%dim_1, %0, %dim_0) : tensor<?x2x?x?xf32>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%1 : tensor<?x2x?x?xf32>) {
  ^bb0(%out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %21 = linalg.index 2 : index
    %22 = linalg.index 3 : index
    %23 = arith.addi %dim, %dim : index
    %24 = arith.addi %23, %c-2 : index
    %25 = arith.subi %24, %21 : index
    %26 = arith.minsi %21, %25 : index
    %extracted = tensor.extract %arg0[%19, %20, %26, %22] : tensor<?x2x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x?x?xf32>
  %3 = arith.index_cast %dim_0 : index to i64
  %4 = arith.subi %3, %c2_i64 : i64
  %5 = arith.index_cast %4 : i64 to index
  %6 = arith.index_cast %0 : index to i64
  %7 = arith.subi %6, %c2_i64 : i64
  %8 = arith.index_cast %7 : i64 to index
  %9 = tensor.empty(%dim_1, %8, %5) : tensor<?x2x?x?xf32>
  %10 = linalg.fill ins(%cst : f32) outs(%9 : tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
  %11 = tensor.empty() : tensor<3x3xf32>
  %12 = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%2, %11 : tensor<?x2x?x?xf32>, tensor<3x3xf32>) outs(%10 : tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
  %13 = arith.addi %dim, %c1 : index
  %14 = arith.addi %dim_0, %c-2 : index
  %extracted_slice = tensor.extract_slice %2[0, 0, 0, 0] [%dim_1, 2, %13, %14] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  %15 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12, %extracted_slice : tensor<?x2x?x?xf32>, tensor<?x2x?x?xf32>) outs(%9 : tensor<?x2x?x?xf32>) {
  ^bb0(%in: f32, %in_3: f32, %out: f32):
    %19 = arith.addf %in, %in_3 : f32
    linalg.yield %19 : f32
  } -> tensor<?x2x?x?xf32>
  %16 = arith.minsi %4, %c1_i64 : i64
  %17 = arith.index_cast %16 : i64 to index
  %18 = arith.maxsi %17, %c0 : index
  %extracted_slice_2 = tensor.extract_slice %15[0, 0, 0, %17] [%dim_1, 2, %8, %18] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  return %extracted_slice_2 : tensor<?x2x?x?xf32>
}
