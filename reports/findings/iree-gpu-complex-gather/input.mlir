func.func @main(%arg0: tensor<2x?x?xcomplex<f32>>) -> tensor<2x?x?xcomplex<f32>> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %cst = arith.constant 0.000000e+00 : f32
  %dim = tensor.dim %arg0, %c1 : tensor<2x?x?xcomplex<f32>>
  %dim_0 = tensor.dim %arg0, %c2 : tensor<2x?x?xcomplex<f32>>
  %0 = arith.addi %dim, %c1 : index
  %1 = arith.addi %dim_0, %c2 : index
  %2 = tensor.empty(%0, %1) : tensor<2x?x?xcomplex<f32>>
  %3 = complex.create %cst, %cst : complex<f32>
  %4 = linalg.fill ins(%3 : complex<f32>) outs(%2 : tensor<2x?x?xcomplex<f32>>) -> tensor<2x?x?xcomplex<f32>>
  %5 = arith.subi %dim, %c2 : index
  %extracted_slice = tensor.extract_slice %arg0[0, %5, 1] [2, 1, 2] [1, 1, 1] : tensor<2x?x?xcomplex<f32>> to tensor<2x1x2xcomplex<f32>>
  %6 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<2x1x2xcomplex<f32>>) outs(%extracted_slice : tensor<2x1x2xcomplex<f32>>) {
  ^bb0(%in: complex<f32>, %out: complex<f32>):
    %7 = linalg.index 0 : index
    %8 = linalg.index 2 : index
    %9 = arith.subi %c1, %8 : index
    %extracted = tensor.extract %extracted_slice[%7, %c0, %9] : tensor<2x1x2xcomplex<f32>>
    linalg.yield %extracted : complex<f32>
  } -> tensor<2x1x2xcomplex<f32>>
  %inserted_slice = tensor.insert_slice %6 into %4[0, %dim, 0] [2, 1, 2] [1, 1, 1] : tensor<2x1x2xcomplex<f32>> into tensor<2x?x?xcomplex<f32>>
  %extracted_slice_1 = tensor.extract_slice %arg0[0, %5, 0] [2, 1, %dim_0] [1, 1, 1] : tensor<2x?x?xcomplex<f32>> to tensor<2x1x?xcomplex<f32>>
  %extracted_slice_2 = tensor.extract_slice %arg0[0, 0, 1] [2, %dim, 2] [1, 1, 1] : tensor<2x?x?xcomplex<f32>> to tensor<2x?x2xcomplex<f32>>
  %inserted_slice_3 = tensor.insert_slice %extracted_slice_2 into %inserted_slice[0, 0, 0] [2, %dim, 2] [1, 1, 1] : tensor<2x?x2xcomplex<f32>> into tensor<2x?x?xcomplex<f32>>
  %extracted_slice_4 = tensor.extract_slice %arg0[0, 0, 0] [2, %dim, %dim_0] [1, 1, 1] : tensor<2x?x?xcomplex<f32>> to tensor<2x?x?xcomplex<f32>>
  %inserted_slice_5 = tensor.insert_slice %extracted_slice_4 into %inserted_slice_3[0, 0, 2] [2, %dim, %dim_0] [1, 1, 1] : tensor<2x?x?xcomplex<f32>> into tensor<2x?x?xcomplex<f32>>
  return %inserted_slice_5 : tensor<2x?x?xcomplex<f32>>
}
