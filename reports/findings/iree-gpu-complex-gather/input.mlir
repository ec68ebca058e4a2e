func.func @main(%arg0: tensor<2x?x?xcomplex<f32>>) -> tensor<2x2x?xcomplex<f32>> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %cst = arith.constant 0.000000e+00 : f32
  %dim = tensor.dim %arg0, %c2 : tensor<2x?x?xcomplex<f32>>
  %0 = tensor.empty(%dim) : tensor<2x2x?xcomplex<f32>>
  %1 = complex.create %cst, %cst : complex<f32>
  %2 = linalg.fill ins(%1 : complex<f32>) outs(%0 : tensor<2x2x?xcomplex<f32>>) -> tensor<2x2x?xcomplex<f32>>
  %extracted_slice = tensor.extract_slice %arg0[0, 2, 1] [2, 1, 2] [1, 1, 1] : tensor<2x?x?xcomplex<f32>> to tensor<2x1x2xcomplex<f32>>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<2x1x2xcomplex<f32>>) outs(%extracted_slice : tensor<2x1x2xcomplex<f32>>) {
  ^bb0(%in: complex<f32>, %out: complex<f32>):
    %4 = linalg.index 0 : index
    %5 = linalg.index 2 : index
    %extracted = tensor.extract %extracted_slice[%4, %c0, %5] : tensor<2x1x2xcomplex<f32>>
    linalg.yield %extracted : complex<f32>
  } -> tensor<2x1x2xcomplex<f32>>
  %inserted_slice = tensor.insert_slice %3 into %2[0, 1, 0] [2, 1, 2] [1, 1, 1] : tensor<2x1x2xcomplex<f32>> into tensor<2x2x?xcomplex<f32>>
  return %inserted_slice : tensor<2x2x?xcomplex<f32>>
}
