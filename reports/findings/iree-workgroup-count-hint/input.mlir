#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<?x1x?x?xf32>) -> tensor<?x1x?x?xf32> {
    %c1 = arith.constant 1 : index
    %c-2 = arith.constant -2 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 2.000000e+00 : f32
    %dim = tensor.dim %arg0, %c2 : tensor<?x1x?x?xf32>
    %0 = arith.index_cast %dim : index to i64
    %dim_2 = tensor.dim %arg0, %c3 : tensor<?x1x?x?xf32>
    %1 = arith.index_cast %dim_2 : index to i64
    %2 = arith.sitofp %0 : i64 to f32
    %3 = arith.mulf %2, %cst_1 : f32
    %4 = math.floor %3 : f32
    %5 = arith.fptosi %4 : f32 to i64
    %6 = arith.sitofp %1 : i64 to f32
    %7 = arith.mulf %6, %cst_1 : f32
    %8 = math.floor %7 : f32
    %9 = arith.fptosi %8 : f32 to i64
    %dim_3 = tensor.dim %arg0, %c0 : tensor<?x1x?x?xf32>
    %10 = arith.index_cast %5 : i64 to index
    %11 = arith.index_cast %9 : i64 to index
    %12 = tensor.empty(%dim_3, %10, %11) : tensor<?x1x?x?xf32>
    %13 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%12 : tensor<?x1x?x?xf32>) {
    ^bb0(%out: f32):
      %20 = linalg.index 0 : index
      %21 = linalg.index 2 : index
      %22 = linalg.index 3 : index
      %23 = arith.index_cast %21 : index to i64
      %24 = arith.sitofp %23 : i64 to f32
      %25 = arith.divf %24, %cst_1 : f32
      %26 = math.floor %25 : f32
      %27 = arith.subf %2, %cst : f32
      %28 = arith.maximumf %26, %cst_0 : f32
      %29 = arith.minimumf %28, %27 : f32
      %30 = arith.fptosi %29 : f32 to i64
      %31 = arith.index_cast %30 : i64 to index
      %32 = arith.index_cast %22 : index to i64
      %33 = arith.sitofp %32 : i64 to f32
      %34 = arith.divf %33, %cst_1 : f32
      %35 = math.floor %34 : f32
      %36 = arith.subf %6, %cst : f32
      %37 = arith.maximumf %35, %cst_0 : f32
      %38 = arith.minimumf %37, %36 : f32
      %39 = arith.fptosi %38 : f32 to i64
      %40 = arith.index_cast %39 : i64 to index
      %extracted = tensor.extract %arg0[%20, %c0, %31, %40] : tensor<?x1x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x1x?x?xf32>
    %14 = arith.cmpi sgt, %10, %c0 : index
    cf.assert %14, "only the batch may be empty"
    %15 = arith.cmpi sgt, %11, %c0 : index
    cf.assert %15, "only the batch may be empty"
    %16 = arith.cmpi sgt, %10, %c1 : index
    cf.assert %16, "padding too large"
    %17 = arith.addi %10, %c1 : index
    %18 = tensor.empty(%dim_3, %17, %11) : tensor<?x1x?x?xf32>
    %19 = arith.addi %10, %c-2 : index
    %extracted_slice = tensor.extract_slice %13[0, 0, 0, 0] [%dim_3, 1, %10, %11] [1, 1, 1, 1] : tensor<?x1x?x?xf32> to tensor<?x1x?x?xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %18[0, 0, 0, 0] [%dim_3, 1, %10, %11] [1, 1, 1, 1] : tensor<?x1x?x?xf32> into tensor<?x1x?x?xf32>
    %extracted_slice_4 = tensor.extract_slice %13[0, 0, %19, 0] [%dim_3, 1, 1, %11] [1, 1, -1, 1] : tensor<?x1x?x?xf32> to tensor<?x1x1x?xf32>
    %inserted_slice_5 = tensor.insert_slice %extracted_slice_4 into %inserted_slice[0, 0, %10, 0] [%dim_3, 1, 1, %11] [1, 1, 1, 1] : tensor<?x1x1x?xf32> into tensor<?x1x?x?xf32>
    return %inserted_slice_5 : tensor<?x1x?x?xf32>
  }
}
