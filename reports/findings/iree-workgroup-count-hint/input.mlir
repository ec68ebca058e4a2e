func.func @main(%arg0: tensor<?x1x?x?xf32>) -> tensor<?x1x?x?xf32> {
  %c1 = arith.constant 1 : index
  %c-2 = arith.constant -2 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg0, %c2 : tensor<?x1x?x?xf32>
  %0 = arith.index_cast %dim : index to i64
  %dim_0 = tensor.dim %arg0, %c3 : tensor<?x1x?x?xf32>
  %1 = arith.index_cast %dim_0 : index to i64
  %2 = arith.sitofp %0 : i64 to f32
  %3 = math.floor %2 : f32
  %4 = arith.fptosi %3 : f32 to i64
  %5 = arith.sitofp %1 : i64 to f32
  %6 = arith.fptosi %5 : f32 to i64
  %dim_1 = tensor.dim %arg0, %c0 : tensor<?x1x?x?xf32>
  %7 = arith.index_cast %4 : i64 to index
  %8 = arith.index_cast %6 : i64 to index
  %9 = tensor.empty(%dim_1, %7, %8) : tensor<?x1x?x?xf32>
  %10 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%9 : tensor<?x1x?x?xf32>) {
  ^bb0(%out: f32):
    %14 = linalg.index 0 : index
    %15 = linalg.index 2 : index
    %16 = linalg.index 3 : index
    %17 = arith.index_cast %15 : index to i64
    %18 = arith.sitofp %17 : i64 to f32
    %19 = arith.fptosi %18 : f32 to i64
    %20 = arith.index_cast %19 : i64 to index
    %21 = arith.index_cast %16 : index to i64
    %22 = arith.sitofp %21 : i64 to f32
    %23 = arith.fptosi %22 : f32 to i64
    %24 = arith.index_cast %23 : i64 to index
    %extracted = tensor.extract %arg0[%14, %c0, %20, %24] : tensor<?x1x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x1x?x?xf32>
  %11 = arith.addi %7, %c1 : index
  %12 = tensor.empty(%dim_1, %11, %8) : tensor<?x1x?x?xf32>
  %13 = arith.addi %7, %c-2 : index
  %extracted_slice = tensor.extract_slice %10[0, 0, 0, 0] [%dim_1, 1, %7, %8] [1, 1, 1, 1] : tensor<?x1x?x?xf32> to tensor<?x1x?x?xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %12[0, 0, 0, 0] [%dim_1, 1, %7, %8] [1, 1, 1, 1] : tensor<?x1x?x?xf32> into tensor<?x1x?x?xf32>
  %extracted_slice_2 = tensor.extract_slice %10[0, 0, %13, 0] [%dim_1, 1, 1, %8] [1, 1, -1, 1] : tensor<?x1x?x?xf32> to tensor<?x1x1x?xf32>
  %inserted_slice_3 = tensor.insert_slice %extracted_slice_2 into %inserted_slice[0, 0, %7, 0] [%dim_1, 1, 1, %8] [1, 1, 1, 1] : tensor<?x1x1x?xf32> into tensor<?x1x?x?xf32>
  return %inserted_slice_3 : tensor<?x1x?x?xf32>
}
