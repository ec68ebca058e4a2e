// RUN: iree-run-mlir %s \
// RUN:   --Xcompiler,--iree-hal-target-device=cuda \
// RUN:   --Xcompiler,--iree-cuda-target=sm_75 \
// RUN:   --Xcompiler,--iree-input-demote-f64-to-f32=false \
// RUN:   --function=main --device=cuda --input=1x2x4x5xf32=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40 \
// RUN:   | FileCheck %s

// For IREE's tests/e2e/regression. List it in that folder's `iree_lit_test_suite`.
// It fails on IREE 3.14.0. The wheels have no iree-run-mlir, so that was seen with
// iree-compile and iree-run-module in its place.

// CHECK-LABEL: EXEC @main
// CHECK{LITERAL}: 1x2x4x2xf32=[[[64 74][84 94][134 144][144 154]][[264 274][284 294][334 344][344 354]]]
func.func @main(%arg0: tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32> {
  %c1_i64 = arith.constant 1 : i64
  %c-2 = arith.constant -2 : index
  %c-1 = arith.constant -1 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %c0_i64 = arith.constant 0 : i64
  %c2_i64 = arith.constant 2 : i64
  %dim = tensor.dim %arg0, %c2 : tensor<?x2x?x?xf32>
  %dim_0 = tensor.dim %arg0, %c3 : tensor<?x2x?x?xf32>
  %dim_1 = tensor.dim %arg0, %c0 : tensor<?x2x?x?xf32>
  %0 = arith.addi %dim, %c3 : index
  %1 = tensor.empty(%dim_1, %0, %dim_0) : tensor<?x2x?x?xf32>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%1 : tensor<?x2x?x?xf32>) {
  ^bb0(%out: f32):
    %33 = linalg.index 0 : index
    %34 = linalg.index 1 : index
    %35 = linalg.index 2 : index
    %36 = linalg.index 3 : index
    %37 = arith.subi %35, %c2 : index
    %38 = arith.subi %c2, %35 : index
    %39 = arith.maxsi %37, %38 : index
    %40 = arith.addi %dim, %dim : index
    %41 = arith.addi %40, %c-2 : index
    %42 = arith.subi %41, %39 : index
    %43 = arith.minsi %39, %42 : index
    %extracted = tensor.extract %arg0[%33, %34, %43, %36] : tensor<?x2x?x?xf32>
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
  %13 = arith.index_cast %c2_i64 : i64 to index
  %14 = arith.subi %0, %13 : index
  %15 = arith.maxsi %14, %c0 : index
  %extracted_slice = tensor.extract_slice %2[0, 0, %13, 0] [%dim_1, 2, %15, %dim_0] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  %16 = arith.minsi %3, %c0_i64 : i64
  %17 = arith.index_cast %16 : i64 to index
  %18 = arith.addi %dim_0, %c-2 : index
  %19 = arith.cmpi slt, %18, %c0 : index
  %20 = arith.select %19, %c-1, %18 : index
  %21 = arith.minsi %20, %dim_0 : index
  %22 = arith.subi %21, %17 : index
  %23 = arith.maxsi %22, %c0 : index
  %extracted_slice_2 = tensor.extract_slice %extracted_slice[0, 0, 0, %17] [%dim_1, 2, %15, %23] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  %24 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12, %extracted_slice_2 : tensor<?x2x?x?xf32>, tensor<?x2x?x?xf32>) outs(%9 : tensor<?x2x?x?xf32>) {
  ^bb0(%in: f32, %in_5: f32, %out: f32):
    %33 = arith.addf %in, %in_5 : f32
    linalg.yield %33 : f32
  } -> tensor<?x2x?x?xf32>
  %25 = arith.minsi %7, %c1_i64 : i64
  %26 = arith.index_cast %25 : i64 to index
  %27 = arith.subi %8, %26 : index
  %28 = arith.maxsi %27, %c0 : index
  %extracted_slice_3 = tensor.extract_slice %24[0, 0, %26, 0] [%dim_1, 2, %28, %5] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  %29 = arith.minsi %4, %c1_i64 : i64
  %30 = arith.index_cast %29 : i64 to index
  %31 = arith.subi %5, %30 : index
  %32 = arith.maxsi %31, %c0 : index
  %extracted_slice_4 = tensor.extract_slice %extracted_slice_3[0, 0, 0, %30] [%dim_1, 2, %28, %32] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  return %extracted_slice_4 : tensor<?x2x?x?xf32>
}
