func.func @main(%arg0: tensor<?x1x?x?xf32>) -> tensor<?x1x?x?xf32> {
  %c1 = arith.constant 1 : index
  %c-2 = arith.constant -2 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant 2.000000e+00 : f32
  %dim = tensor.dim %arg0, %c2 : tensor<?x1x?x?xf32>
  %0 = arith.index_cast %dim : index to i64
  %dim_0 = tensor.dim %arg0, %c3 : tensor<?x1x?x?xf32>
  %1 = arith.index_cast %dim_0 : index to i64
  %2 = arith.sitofp %0 : i64 to f32
  %3 = arith.mulf %2, %cst : f32
  %4 = math.floor %3 : f32
  %5 = arith.fptosi %4 : f32 to i64
  %6 = arith.sitofp %1 : i64 to f32
  %7 = arith.fptosi %6 : f32 to i64
  %dim_1 = tensor.dim %arg0, %c0 : tensor<?x1x?x?xf32>
  %8 = arith.index_cast %5 : i64 to index
  %9 = arith.index_cast %7 : i64 to index
  %10 = tensor.empty(%dim_1, %8, %9) : tensor<?x1x?x?xf32>
  %11 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%10 : tensor<?x1x?x?xf32>) {
  ^bb0(%out: f32):
    %15 = linalg.index 0 : index
    %16 = linalg.index 2 : index
    %17 = linalg.index 3 : index
    %18 = arith.index_cast %16 : index to i64
    %19 = arith.sitofp %18 : i64 to f32
    %20 = arith.divf %19, %cst : f32
    %21 = arith.fptosi %20 : f32 to i64
    %22 = arith.index_cast %21 : i64 to index
    %23 = arith.index_cast %17 : index to i64
    %24 = arith.sitofp %23 : i64 to f32
    %25 = arith.fptosi %24 : f32 to i64
    %26 = arith.index_cast %25 : i64 to index
    %extracted = tensor.extract %arg0[%15, %c0, %22, %26] : tensor<?x1x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x?x?xf32>
  %12 = arith.addi %8, %c1 : index
  %13 = tensor.empty(%dim_1, %12, %9) : tensor<?x1x?x?xf32>
  %14 = arith.addi %8, %c-2 : index
  %extracted_slice = tensor.extract_slice %11[0, 0, 0, 0] [%dim_1, 1, %8, %9] [1, 1, 1, 1] : tensor<?x1x?x?xf32> to tensor<?x1x?x?xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %13[0, 0, 0, 0] [%dim_1, 1, %8, %9] [1, 1, 1, 1] : tensor<?x1x?x?xf32> into tensor<?x1x?x?xf32>
  %extracted_slice_2 = tensor.extract_slice %11[0, 0, %14, 0] [%dim_1, 1, 1, %9] [1, 1, -1, 1] : tensor<?x1x?x?xf32> to tensor<?x1x1x?xf32>
  %inserted_slice_3 = tensor.insert_slice %extracted_slice_2 into %inserted_slice[0, 0, %8, 0] [%dim_1, 1, 1, %9] [1, 1, 1, 1] : tensor<?x1x1x?xf32> into tensor<?x1x?x?xf32>
  return %inserted_slice_3 : tensor<?x1x?x?xf32>
}
