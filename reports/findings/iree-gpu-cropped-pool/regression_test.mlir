// RUN: iree-compile %s -o %t.vmfb \
// RUN:   --iree-hal-target-device=cuda \
// RUN:   --iree-cuda-target=sm_75 \
// RUN:   --iree-input-demote-f64-to-f32=false

// A lit test for IREE's tests/e2e/regression. List it in that folder's `iree_lit_test_suite`.
// Its command was run, without lit, on IREE 3.14.0, and fails there.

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
  %0 = arith.cmpi sgt, %dim, %c0 : index
  cf.assert %0, "only the batch may be empty"
  %dim_1 = tensor.dim %arg0, %c0 : tensor<?x2x?x?xf32>
  %1 = arith.addi %dim, %c3 : index
  %2 = tensor.empty(%dim_1, %1, %dim_0) : tensor<?x2x?x?xf32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%2 : tensor<?x2x?x?xf32>) {
  ^bb0(%out: f32):
    %35 = linalg.index 0 : index
    %36 = linalg.index 1 : index
    %37 = linalg.index 2 : index
    %38 = linalg.index 3 : index
    %39 = arith.subi %37, %c2 : index
    %40 = arith.subi %c2, %37 : index
    %41 = arith.maxsi %39, %40 : index
    %42 = arith.addi %dim, %dim : index
    %43 = arith.addi %42, %c-2 : index
    %44 = arith.subi %43, %41 : index
    %45 = arith.minsi %41, %44 : index
    %extracted = tensor.extract %arg0[%35, %36, %45, %38] : tensor<?x2x?x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x?x?xf32>
  %4 = arith.index_cast %dim_0 : index to i64
  %5 = arith.subi %4, %c2_i64 : i64
  %6 = arith.index_cast %5 : i64 to index
  %7 = arith.index_cast %1 : index to i64
  %8 = arith.subi %7, %c2_i64 : i64
  %9 = arith.index_cast %8 : i64 to index
  %10 = tensor.empty(%dim_1, %9, %6) : tensor<?x2x?x?xf32>
  %11 = linalg.fill ins(%cst : f32) outs(%10 : tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
  %12 = tensor.empty() : tensor<3x3xf32>
  %13 = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%3, %12 : tensor<?x2x?x?xf32>, tensor<3x3xf32>) outs(%11 : tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
  %14 = arith.minsi %7, %c2_i64 : i64
  %15 = arith.index_cast %14 : i64 to index
  %16 = arith.subi %1, %15 : index
  %17 = arith.maxsi %16, %c0 : index
  %extracted_slice = tensor.extract_slice %3[0, 0, %15, 0] [%dim_1, 2, %17, %dim_0] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  %18 = arith.minsi %4, %c0_i64 : i64
  %19 = arith.index_cast %18 : i64 to index
  %20 = arith.addi %dim_0, %c-2 : index
  %21 = arith.cmpi slt, %20, %c0 : index
  %22 = arith.select %21, %c-1, %20 : index
  %23 = arith.minsi %22, %dim_0 : index
  %24 = arith.subi %23, %19 : index
  %25 = arith.maxsi %24, %c0 : index
  %extracted_slice_2 = tensor.extract_slice %extracted_slice[0, 0, 0, %19] [%dim_1, 2, %17, %25] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  %26 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%13, %extracted_slice_2 : tensor<?x2x?x?xf32>, tensor<?x2x?x?xf32>) outs(%10 : tensor<?x2x?x?xf32>) {
  ^bb0(%in: f32, %in_5: f32, %out: f32):
    %35 = arith.addf %in, %in_5 : f32
    linalg.yield %35 : f32
  } -> tensor<?x2x?x?xf32>
  %27 = arith.minsi %8, %c1_i64 : i64
  %28 = arith.index_cast %27 : i64 to index
  %29 = arith.subi %9, %28 : index
  %30 = arith.maxsi %29, %c0 : index
  %extracted_slice_3 = tensor.extract_slice %26[0, 0, %28, 0] [%dim_1, 2, %30, %6] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  %31 = arith.minsi %5, %c1_i64 : i64
  %32 = arith.index_cast %31 : i64 to index
  %33 = arith.subi %6, %32 : index
  %34 = arith.maxsi %33, %c0 : index
  %extracted_slice_4 = tensor.extract_slice %extracted_slice_3[0, 0, 0, %32] [%dim_1, 2, %30, %34] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  return %extracted_slice_4 : tensor<?x2x?x?xf32>
}
