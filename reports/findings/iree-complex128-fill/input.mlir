func.func @main(%arg0: tensor<1x2xcomplex<f64>>) -> tensor<1x3xcomplex<f64>> {
  %cst = arith.constant 0.000000e+00 : f64
  %0 = tensor.empty() : tensor<1x3xcomplex<f64>>
  %1 = complex.create %cst, %cst : complex<f64>
  %2 = linalg.fill ins(%1 : complex<f64>) outs(%0 : tensor<1x3xcomplex<f64>>) -> tensor<1x3xcomplex<f64>>
  return %2 : tensor<1x3xcomplex<f64>>
}
