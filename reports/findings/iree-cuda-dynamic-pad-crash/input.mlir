func.func @main(%arg0: tensor<?x48x?x?xf32>) -> tensor<?x48x?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %cst = arith.constant 0.000000e+00 : f32
  %dim = tensor.dim %arg0, %c0 : tensor<?x48x?x?xf32>
  %dim_0 = tensor.dim %arg0, %c2 : tensor<?x48x?x?xf32>
  %dim_1 = tensor.dim %arg0, %c3 : tensor<?x48x?x?xf32>
  %0 = arith.cmpi sge, %dim_1, %c1 : index
  cf.assert %0, "Left padding too large"
  cf.assert %0, "Right padding too large"
  %1 = arith.cmpi sge, %dim_0, %c1 : index
  cf.assert %1, "Top padding too large"
  cf.assert %1, "Bottom padding too large"
  %2 = arith.addi %dim_0, %c2 : index
  %3 = arith.addi %dim_1, %c2 : index
  %4 = tensor.empty(%dim, %2, %3) : tensor<?x48x?x?xf32>
  %5 = linalg.fill ins(%cst : f32) outs(%4 : tensor<?x48x?x?xf32>) -> tensor<?x48x?x?xf32>
  %6 = arith.subi %dim_1, %c2 : index
  %7 = arith.subi %dim_0, %c2 : index
  %8 = arith.addi %dim_1, %c1 : index
  %9 = arith.addi %dim_0, %c1 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 1, 1] [%dim, 48, 1, 1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> to tensor<?x48x1x1xf32>
  %10 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<?x48x1x1xf32>) outs(%extracted_slice : tensor<?x48x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice[%19, %20, %c0, %c0] : tensor<?x48x1x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x48x1x1xf32>
  %inserted_slice = tensor.insert_slice %10 into %5[0, 0, 0, 0] [%dim, 48, 1, 1] [1, 1, 1, 1] : tensor<?x48x1x1xf32> into tensor<?x48x?x?xf32>
  %extracted_slice_2 = tensor.extract_slice %arg0[0, 0, 1, %6] [%dim, 48, 1, 1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> to tensor<?x48x1x1xf32>
  %11 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_2 : tensor<?x48x1x1xf32>) outs(%extracted_slice_2 : tensor<?x48x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice_2[%19, %20, %c0, %c0] : tensor<?x48x1x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x48x1x1xf32>
  %inserted_slice_3 = tensor.insert_slice %11 into %inserted_slice[0, 0, 0, %8] [%dim, 48, 1, 1] [1, 1, 1, 1] : tensor<?x48x1x1xf32> into tensor<?x48x?x?xf32>
  %extracted_slice_4 = tensor.extract_slice %arg0[0, 0, 1, 0] [%dim, 48, 1, %dim_1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> to tensor<?x48x1x?xf32>
  %12 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_4 : tensor<?x48x1x?xf32>) outs(%extracted_slice_4 : tensor<?x48x1x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %21 = linalg.index 3 : index
    %extracted = tensor.extract %extracted_slice_4[%19, %20, %c0, %21] : tensor<?x48x1x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x48x1x?xf32>
  %inserted_slice_5 = tensor.insert_slice %12 into %inserted_slice_3[0, 0, 0, 1] [%dim, 48, 1, %dim_1] [1, 1, 1, 1] : tensor<?x48x1x?xf32> into tensor<?x48x?x?xf32>
  %extracted_slice_6 = tensor.extract_slice %arg0[0, 0, %7, 1] [%dim, 48, 1, 1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> to tensor<?x48x1x1xf32>
  %13 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_6 : tensor<?x48x1x1xf32>) outs(%extracted_slice_6 : tensor<?x48x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice_6[%19, %20, %c0, %c0] : tensor<?x48x1x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x48x1x1xf32>
  %inserted_slice_7 = tensor.insert_slice %13 into %inserted_slice_5[0, 0, %9, 0] [%dim, 48, 1, 1] [1, 1, 1, 1] : tensor<?x48x1x1xf32> into tensor<?x48x?x?xf32>
  %extracted_slice_8 = tensor.extract_slice %arg0[0, 0, %7, %6] [%dim, 48, 1, 1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> to tensor<?x48x1x1xf32>
  %14 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_8 : tensor<?x48x1x1xf32>) outs(%extracted_slice_8 : tensor<?x48x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice_8[%19, %20, %c0, %c0] : tensor<?x48x1x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x48x1x1xf32>
  %inserted_slice_9 = tensor.insert_slice %14 into %inserted_slice_7[0, 0, %9, %8] [%dim, 48, 1, 1] [1, 1, 1, 1] : tensor<?x48x1x1xf32> into tensor<?x48x?x?xf32>
  %extracted_slice_10 = tensor.extract_slice %arg0[0, 0, %7, 0] [%dim, 48, 1, %dim_1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> to tensor<?x48x1x?xf32>
  %15 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_10 : tensor<?x48x1x?xf32>) outs(%extracted_slice_10 : tensor<?x48x1x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %21 = linalg.index 3 : index
    %extracted = tensor.extract %extracted_slice_10[%19, %20, %c0, %21] : tensor<?x48x1x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x48x1x?xf32>
  %inserted_slice_11 = tensor.insert_slice %15 into %inserted_slice_9[0, 0, %9, 1] [%dim, 48, 1, %dim_1] [1, 1, 1, 1] : tensor<?x48x1x?xf32> into tensor<?x48x?x?xf32>
  %extracted_slice_12 = tensor.extract_slice %arg0[0, 0, 0, 1] [%dim, 48, %dim_0, 1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> to tensor<?x48x?x1xf32>
  %16 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_12 : tensor<?x48x?x1xf32>) outs(%extracted_slice_12 : tensor<?x48x?x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %21 = linalg.index 2 : index
    %extracted = tensor.extract %extracted_slice_12[%19, %20, %21, %c0] : tensor<?x48x?x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x48x?x1xf32>
  %inserted_slice_13 = tensor.insert_slice %16 into %inserted_slice_11[0, 0, 1, 0] [%dim, 48, %dim_0, 1] [1, 1, 1, 1] : tensor<?x48x?x1xf32> into tensor<?x48x?x?xf32>
  %extracted_slice_14 = tensor.extract_slice %arg0[0, 0, 0, %6] [%dim, 48, %dim_0, 1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> to tensor<?x48x?x1xf32>
  %17 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_14 : tensor<?x48x?x1xf32>) outs(%extracted_slice_14 : tensor<?x48x?x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %21 = linalg.index 2 : index
    %extracted = tensor.extract %extracted_slice_14[%19, %20, %21, %c0] : tensor<?x48x?x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x48x?x1xf32>
  %inserted_slice_15 = tensor.insert_slice %17 into %inserted_slice_13[0, 0, 1, %8] [%dim, 48, %dim_0, 1] [1, 1, 1, 1] : tensor<?x48x?x1xf32> into tensor<?x48x?x?xf32>
  %extracted_slice_16 = tensor.extract_slice %arg0[0, 0, 0, 0] [%dim, 48, %dim_0, %dim_1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> to tensor<?x48x?x?xf32>
  %18 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_16 : tensor<?x48x?x?xf32>) outs(%extracted_slice_16 : tensor<?x48x?x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %21 = linalg.index 2 : index
    %22 = linalg.index 3 : index
    %extracted = tensor.extract %extracted_slice_16[%19, %20, %21, %22] : tensor<?x48x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x48x?x?xf32>
  %inserted_slice_17 = tensor.insert_slice %18 into %inserted_slice_15[0, 0, 1, 1] [%dim, 48, %dim_0, %dim_1] [1, 1, 1, 1] : tensor<?x48x?x?xf32> into tensor<?x48x?x?xf32>
  return %inserted_slice_17 : tensor<?x48x?x?xf32>
}
