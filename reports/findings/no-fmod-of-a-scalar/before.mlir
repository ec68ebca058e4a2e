#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
#map3 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map4 = affine_map<(d0, d1, d2, d3) -> (0, 0, d2, d3)>
module {
  func.func @main(%arg0: tensor<1x1x2x2xf32>) -> tensor<1x1x2x3xf32> {
    %float1.000000e00 = torch.constant.float 1.000000e+00
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<f32>
    %cst_1 = arith.constant dense_resource<torch_tensor_1_2_3_2_torch.float32> : tensor<1x2x3x2xf32>
    %cst_2 = arith.constant 5.000000e-01 : f32
    %c1_i8 = arith.constant 1 : i8
    %cst_3 = arith.constant 0.000000e+00 : f32
    %cst_4 = arith.constant 1.000000e+00 : f32
    %cst_5 = arith.constant 2.000000e+00 : f32
    %cst_6 = arith.constant dense<0> : tensor<i64>
    %0 = torch_c.from_builtin_tensor %arg0 : tensor<1x1x2x2xf32> -> !torch.vtensor<[1,1,2,2],f32>
    %1 = torch_c.to_builtin_tensor %0 : !torch.vtensor<[1,1,2,2],f32> -> tensor<1x1x2x2xf32>
    %expanded = tensor.expand_shape %cst_1 [[0], [1, 2], [3], [4]] output_shape [1, 1, 2, 3, 2] : tensor<1x2x3x2xf32> into tensor<1x1x2x3x2xf32>
    %2 = tensor.empty() : tensor<1xi64>
    %3 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%2 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %expanded_7 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %4 = torch_c.from_builtin_tensor %expanded_7 : tensor<1x1x1x1xi64> -> !torch.vtensor<[1,1,1,1],si64>
    %extracted_slice = tensor.extract_slice %expanded[0, 0, 0, 0, 0] [1, 1, 2, 3, 1] [1, 1, 1, 1, 1] : tensor<1x1x2x3x2xf32> to tensor<1x1x2x3x1xf32>
    %collapsed = tensor.collapse_shape %extracted_slice [[0], [1], [2], [3, 4]] : tensor<1x1x2x3x1xf32> into tensor<1x1x2x3xf32>
    %extracted_slice_8 = tensor.extract_slice %expanded[0, 0, 0, 0, 1] [1, 1, 2, 3, 1] [1, 1, 1, 1, 1] : tensor<1x1x2x3x2xf32> to tensor<1x1x2x3x1xf32>
    %collapsed_9 = tensor.collapse_shape %extracted_slice_8 [[0], [1], [2], [3, 4]] : tensor<1x1x2x3x1xf32> into tensor<1x1x2x3xf32>
    %5 = tensor.empty() : tensor<1x1x2x3xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%collapsed : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.mulf %in, %cst_2 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %cst_2 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.absf %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %9 = torch_c.from_builtin_tensor %8 : tensor<1x1x2x3xf32> -> !torch.vtensor<[1,1,2,3],f32>
    %10 = torch.aten.fmod.Scalar %9, %float1.000000e00 : !torch.vtensor<[1,1,2,3],f32>, !torch.float -> !torch.vtensor<[1,1,2,3],f32>
    %11 = torch_c.to_builtin_tensor %10 : !torch.vtensor<[1,1,2,3],f32> -> tensor<1x1x2x3xf32>
    %12 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.floor %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %13 = tensor.empty() : tensor<1x1x2x3xi8>
    %14 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12 : tensor<1x1x2x3xf32>) outs(%13 : tensor<1x1x2x3xi8>) {
    ^bb0(%in: f32, %out: i8):
      %113 = arith.fptosi %in : f32 to i8
      linalg.yield %113 : i8
    } -> tensor<1x1x2x3xi8>
    %15 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14 : tensor<1x1x2x3xi8>) outs(%13 : tensor<1x1x2x3xi8>) {
    ^bb0(%in: i8, %out: i8):
      %113 = arith.andi %in, %c1_i8 : i8
      linalg.yield %113 : i8
    } -> tensor<1x1x2x3xi8>
    %16 = tensor.empty() : tensor<1x1x2x3xi1>
    %17 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%15 : tensor<1x1x2x3xi8>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i8, %out: i1):
      %113 = arith.extsi %in : i8 to i64
      %114 = arith.cmpi eq, %113, %c0_i64 : i64
      linalg.yield %114 : i1
    } -> tensor<1x1x2x3xi1>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %cst_3 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %19 = linalg.generic {indexing_maps = [#map2, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %11 : tensor<f32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.subf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17, %18, %19 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: i1, %in_10: f32, %in_11: f32, %out: f32):
      %113 = arith.select %in, %in_10, %in_11 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.cmpf ult, %in, %cst_3 : f32
      %114 = arith.select %113, %cst_3, %in : f32
      %115 = arith.cmpf ugt, %114, %cst_4 : f32
      %116 = arith.select %115, %cst_4, %114 : f32
      linalg.yield %116 : f32
    } -> tensor<1x1x2x3xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%collapsed_9 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.mulf %in, %cst_2 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%22 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %cst_2 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.absf %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %25 = torch_c.from_builtin_tensor %24 : tensor<1x1x2x3xf32> -> !torch.vtensor<[1,1,2,3],f32>
    %26 = torch.aten.fmod.Scalar %25, %float1.000000e00 : !torch.vtensor<[1,1,2,3],f32>, !torch.float -> !torch.vtensor<[1,1,2,3],f32>
    %27 = torch_c.to_builtin_tensor %26 : !torch.vtensor<[1,1,2,3],f32> -> tensor<1x1x2x3xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.floor %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%28 : tensor<1x1x2x3xf32>) outs(%13 : tensor<1x1x2x3xi8>) {
    ^bb0(%in: f32, %out: i8):
      %113 = arith.fptosi %in : f32 to i8
      linalg.yield %113 : i8
    } -> tensor<1x1x2x3xi8>
    %30 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%29 : tensor<1x1x2x3xi8>) outs(%13 : tensor<1x1x2x3xi8>) {
    ^bb0(%in: i8, %out: i8):
      %113 = arith.andi %in, %c1_i8 : i8
      linalg.yield %113 : i8
    } -> tensor<1x1x2x3xi8>
    %31 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30 : tensor<1x1x2x3xi8>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i8, %out: i1):
      %113 = arith.extsi %in : i8 to i64
      %114 = arith.cmpi eq, %113, %c0_i64 : i64
      linalg.yield %114 : i1
    } -> tensor<1x1x2x3xi1>
    %32 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %cst_3 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %33 = linalg.generic {indexing_maps = [#map2, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %27 : tensor<f32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.subf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31, %32, %33 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: i1, %in_10: f32, %in_11: f32, %out: f32):
      %113 = arith.select %in, %in_10, %in_11 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.cmpf ult, %in, %cst_3 : f32
      %114 = arith.select %113, %cst_3, %in : f32
      %115 = arith.cmpf ugt, %114, %cst_4 : f32
      %116 = arith.select %115, %cst_4, %114 : f32
      linalg.yield %116 : f32
    } -> tensor<1x1x2x3xf32>
    %36 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.floor %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %37 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.floor %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %cst_4 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%37 : tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %cst_4 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %21 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.subf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39, %35 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.subf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %41 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.mulf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %43 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %36 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.subf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %44 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43, %41 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.mulf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %45 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35, %37 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.subf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %46 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %45 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.mulf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43, %45 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.mulf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36 : tensor<1x1x2x3xf32>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: f32, %out: i1):
      %113 = arith.cmpf oge, %in, %cst_3 : f32
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %49 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36 : tensor<1x1x2x3xf32>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: f32, %out: i1):
      %113 = arith.cmpf olt, %in, %cst_5 : f32
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %50 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%37 : tensor<1x1x2x3xf32>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: f32, %out: i1):
      %113 = arith.cmpf oge, %in, %cst_3 : f32
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %51 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%37 : tensor<1x1x2x3xf32>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: f32, %out: i1):
      %113 = arith.cmpf olt, %in, %cst_5 : f32
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %52 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %51 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi1>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i1, %in_10: i1, %out: i1):
      %113 = arith.andi %in, %in_10 : i1
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %53 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49, %52 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi1>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i1, %in_10: i1, %out: i1):
      %113 = arith.andi %in, %in_10 : i1
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %54 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %53 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi1>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i1, %in_10: i1, %out: i1):
      %113 = arith.andi %in, %in_10 : i1
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %55 = tensor.empty() : tensor<1x1x2x3xi64>
    %56 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36 : tensor<1x1x2x3xf32>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: f32, %out: i64):
      %113 = arith.fptosi %in : f32 to i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %57 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%37 : tensor<1x1x2x3xf32>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: f32, %out: i64):
      %113 = arith.fptosi %in : f32 to i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %58 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %56, %cst_6 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi64>, tensor<i64>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: i1, %in_10: i64, %in_11: i64, %out: i64):
      %113 = arith.select %in, %in_10, %in_11 : i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %59 = torch_c.from_builtin_tensor %58 : tensor<1x1x2x3xi64> -> !torch.vtensor<[1,1,2,3],si64>
    %60 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %57, %cst_6 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi64>, tensor<i64>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: i1, %in_10: i64, %in_11: i64, %out: i64):
      %113 = arith.select %in, %in_10, %in_11 : i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %61 = torch_c.from_builtin_tensor %60 : tensor<1x1x2x3xi64> -> !torch.vtensor<[1,1,2,3],si64>
    %62 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %42, %cst : tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<f32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: i1, %in_10: f32, %in_11: f32, %out: f32):
      %113 = arith.select %in, %in_10, %in_11 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %63 = torch_c.to_builtin_tensor %4 : !torch.vtensor<[1,1,1,1],si64> -> tensor<1x1x1x1xi64>
    %64 = torch_c.to_builtin_tensor %61 : !torch.vtensor<[1,1,2,3],si64> -> tensor<1x1x2x3xi64>
    %65 = torch_c.to_builtin_tensor %59 : !torch.vtensor<[1,1,2,3],si64> -> tensor<1x1x2x3xi64>
    %66 = linalg.generic {indexing_maps = [#map3, #map3, #map4, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %63, %64, %65 : tensor<1x1x1x1xi64>, tensor<1x1x1x1xi64>, tensor<1x1x2x3xi64>, tensor<1x1x2x3xi64>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: i64, %in_10: i64, %in_11: i64, %in_12: i64, %out: f32):
      %113 = arith.cmpi slt, %in, %c0_i64 : i64
      %114 = arith.addi %in, %c1_i64 : i64
      %115 = arith.select %113, %114, %in : i64
      %116 = arith.index_cast %115 : i64 to index
      %117 = arith.cmpi slt, %in_10, %c0_i64 : i64
      %118 = arith.addi %in_10, %c1_i64 : i64
      %119 = arith.select %117, %118, %in_10 : i64
      %120 = arith.index_cast %119 : i64 to index
      %121 = arith.cmpi slt, %in_11, %c0_i64 : i64
      %122 = arith.addi %in_11, %c2_i64 : i64
      %123 = arith.select %121, %122, %in_11 : i64
      %124 = arith.index_cast %123 : i64 to index
      %125 = arith.cmpi slt, %in_12, %c0_i64 : i64
      %126 = arith.addi %in_12, %c2_i64 : i64
      %127 = arith.select %125, %126, %in_12 : i64
      %128 = arith.index_cast %127 : i64 to index
      %extracted = tensor.extract %1[%116, %120, %124, %128] : tensor<1x1x2x2xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x1x2x3xf32>
    %67 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %62 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.mulf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %68 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38 : tensor<1x1x2x3xf32>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: f32, %out: i1):
      %113 = arith.cmpf oge, %in, %cst_3 : f32
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %69 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38 : tensor<1x1x2x3xf32>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: f32, %out: i1):
      %113 = arith.cmpf olt, %in, %cst_5 : f32
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %70 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%69, %52 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi1>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i1, %in_10: i1, %out: i1):
      %113 = arith.andi %in, %in_10 : i1
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %71 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68, %70 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi1>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i1, %in_10: i1, %out: i1):
      %113 = arith.andi %in, %in_10 : i1
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %72 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38 : tensor<1x1x2x3xf32>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: f32, %out: i64):
      %113 = arith.fptosi %in : f32 to i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %73 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %72, %cst_6 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi64>, tensor<i64>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: i1, %in_10: i64, %in_11: i64, %out: i64):
      %113 = arith.select %in, %in_10, %in_11 : i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %74 = torch_c.from_builtin_tensor %73 : tensor<1x1x2x3xi64> -> !torch.vtensor<[1,1,2,3],si64>
    %75 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %57, %cst_6 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi64>, tensor<i64>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: i1, %in_10: i64, %in_11: i64, %out: i64):
      %113 = arith.select %in, %in_10, %in_11 : i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %76 = torch_c.from_builtin_tensor %75 : tensor<1x1x2x3xi64> -> !torch.vtensor<[1,1,2,3],si64>
    %77 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %44, %cst : tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<f32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: i1, %in_10: f32, %in_11: f32, %out: f32):
      %113 = arith.select %in, %in_10, %in_11 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %78 = torch_c.to_builtin_tensor %76 : !torch.vtensor<[1,1,2,3],si64> -> tensor<1x1x2x3xi64>
    %79 = torch_c.to_builtin_tensor %74 : !torch.vtensor<[1,1,2,3],si64> -> tensor<1x1x2x3xi64>
    %80 = linalg.generic {indexing_maps = [#map3, #map3, #map4, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %63, %78, %79 : tensor<1x1x1x1xi64>, tensor<1x1x1x1xi64>, tensor<1x1x2x3xi64>, tensor<1x1x2x3xi64>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: i64, %in_10: i64, %in_11: i64, %in_12: i64, %out: f32):
      %113 = arith.cmpi slt, %in, %c0_i64 : i64
      %114 = arith.addi %in, %c1_i64 : i64
      %115 = arith.select %113, %114, %in : i64
      %116 = arith.index_cast %115 : i64 to index
      %117 = arith.cmpi slt, %in_10, %c0_i64 : i64
      %118 = arith.addi %in_10, %c1_i64 : i64
      %119 = arith.select %117, %118, %in_10 : i64
      %120 = arith.index_cast %119 : i64 to index
      %121 = arith.cmpi slt, %in_11, %c0_i64 : i64
      %122 = arith.addi %in_11, %c2_i64 : i64
      %123 = arith.select %121, %122, %in_11 : i64
      %124 = arith.index_cast %123 : i64 to index
      %125 = arith.cmpi slt, %in_12, %c0_i64 : i64
      %126 = arith.addi %in_12, %c2_i64 : i64
      %127 = arith.select %125, %126, %in_12 : i64
      %128 = arith.index_cast %127 : i64 to index
      %extracted = tensor.extract %1[%116, %120, %124, %128] : tensor<1x1x2x2xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x1x2x3xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80, %77 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.mulf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %82 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%67, %81 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.addf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %83 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39 : tensor<1x1x2x3xf32>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: f32, %out: i1):
      %113 = arith.cmpf oge, %in, %cst_3 : f32
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %84 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39 : tensor<1x1x2x3xf32>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: f32, %out: i1):
      %113 = arith.cmpf olt, %in, %cst_5 : f32
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %85 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%83, %84 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi1>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i1, %in_10: i1, %out: i1):
      %113 = arith.andi %in, %in_10 : i1
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %86 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49, %85 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi1>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i1, %in_10: i1, %out: i1):
      %113 = arith.andi %in, %in_10 : i1
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %87 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %86 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi1>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i1, %in_10: i1, %out: i1):
      %113 = arith.andi %in, %in_10 : i1
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %88 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39 : tensor<1x1x2x3xf32>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: f32, %out: i64):
      %113 = arith.fptosi %in : f32 to i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %89 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%87, %56, %cst_6 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi64>, tensor<i64>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: i1, %in_10: i64, %in_11: i64, %out: i64):
      %113 = arith.select %in, %in_10, %in_11 : i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %90 = torch_c.from_builtin_tensor %89 : tensor<1x1x2x3xi64> -> !torch.vtensor<[1,1,2,3],si64>
    %91 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%87, %88, %cst_6 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi64>, tensor<i64>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: i1, %in_10: i64, %in_11: i64, %out: i64):
      %113 = arith.select %in, %in_10, %in_11 : i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %92 = torch_c.from_builtin_tensor %91 : tensor<1x1x2x3xi64> -> !torch.vtensor<[1,1,2,3],si64>
    %93 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%87, %46, %cst : tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<f32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: i1, %in_10: f32, %in_11: f32, %out: f32):
      %113 = arith.select %in, %in_10, %in_11 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %94 = torch_c.to_builtin_tensor %92 : !torch.vtensor<[1,1,2,3],si64> -> tensor<1x1x2x3xi64>
    %95 = torch_c.to_builtin_tensor %90 : !torch.vtensor<[1,1,2,3],si64> -> tensor<1x1x2x3xi64>
    %96 = linalg.generic {indexing_maps = [#map3, #map3, #map4, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %63, %94, %95 : tensor<1x1x1x1xi64>, tensor<1x1x1x1xi64>, tensor<1x1x2x3xi64>, tensor<1x1x2x3xi64>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: i64, %in_10: i64, %in_11: i64, %in_12: i64, %out: f32):
      %113 = arith.cmpi slt, %in, %c0_i64 : i64
      %114 = arith.addi %in, %c1_i64 : i64
      %115 = arith.select %113, %114, %in : i64
      %116 = arith.index_cast %115 : i64 to index
      %117 = arith.cmpi slt, %in_10, %c0_i64 : i64
      %118 = arith.addi %in_10, %c1_i64 : i64
      %119 = arith.select %117, %118, %in_10 : i64
      %120 = arith.index_cast %119 : i64 to index
      %121 = arith.cmpi slt, %in_11, %c0_i64 : i64
      %122 = arith.addi %in_11, %c2_i64 : i64
      %123 = arith.select %121, %122, %in_11 : i64
      %124 = arith.index_cast %123 : i64 to index
      %125 = arith.cmpi slt, %in_12, %c0_i64 : i64
      %126 = arith.addi %in_12, %c2_i64 : i64
      %127 = arith.select %125, %126, %in_12 : i64
      %128 = arith.index_cast %127 : i64 to index
      %extracted = tensor.extract %1[%116, %120, %124, %128] : tensor<1x1x2x2xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x1x2x3xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96, %93 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.mulf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82, %97 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.addf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%69, %85 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi1>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i1, %in_10: i1, %out: i1):
      %113 = arith.andi %in, %in_10 : i1
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %100 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68, %99 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi1>) outs(%16 : tensor<1x1x2x3xi1>) {
    ^bb0(%in: i1, %in_10: i1, %out: i1):
      %113 = arith.andi %in, %in_10 : i1
      linalg.yield %113 : i1
    } -> tensor<1x1x2x3xi1>
    %101 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100, %72, %cst_6 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi64>, tensor<i64>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: i1, %in_10: i64, %in_11: i64, %out: i64):
      %113 = arith.select %in, %in_10, %in_11 : i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %102 = torch_c.from_builtin_tensor %101 : tensor<1x1x2x3xi64> -> !torch.vtensor<[1,1,2,3],si64>
    %103 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100, %88, %cst_6 : tensor<1x1x2x3xi1>, tensor<1x1x2x3xi64>, tensor<i64>) outs(%55 : tensor<1x1x2x3xi64>) {
    ^bb0(%in: i1, %in_10: i64, %in_11: i64, %out: i64):
      %113 = arith.select %in, %in_10, %in_11 : i64
      linalg.yield %113 : i64
    } -> tensor<1x1x2x3xi64>
    %104 = torch_c.from_builtin_tensor %103 : tensor<1x1x2x3xi64> -> !torch.vtensor<[1,1,2,3],si64>
    %105 = linalg.generic {indexing_maps = [#map1, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100, %47, %cst : tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<f32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: i1, %in_10: f32, %in_11: f32, %out: f32):
      %113 = arith.select %in, %in_10, %in_11 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %106 = torch_c.to_builtin_tensor %104 : !torch.vtensor<[1,1,2,3],si64> -> tensor<1x1x2x3xi64>
    %107 = torch_c.to_builtin_tensor %102 : !torch.vtensor<[1,1,2,3],si64> -> tensor<1x1x2x3xi64>
    %108 = linalg.generic {indexing_maps = [#map3, #map3, #map4, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %63, %106, %107 : tensor<1x1x1x1xi64>, tensor<1x1x1x1xi64>, tensor<1x1x2x3xi64>, tensor<1x1x2x3xi64>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: i64, %in_10: i64, %in_11: i64, %in_12: i64, %out: f32):
      %113 = arith.cmpi slt, %in, %c0_i64 : i64
      %114 = arith.addi %in, %c1_i64 : i64
      %115 = arith.select %113, %114, %in : i64
      %116 = arith.index_cast %115 : i64 to index
      %117 = arith.cmpi slt, %in_10, %c0_i64 : i64
      %118 = arith.addi %in_10, %c1_i64 : i64
      %119 = arith.select %117, %118, %in_10 : i64
      %120 = arith.index_cast %119 : i64 to index
      %121 = arith.cmpi slt, %in_11, %c0_i64 : i64
      %122 = arith.addi %in_11, %c2_i64 : i64
      %123 = arith.select %121, %122, %in_11 : i64
      %124 = arith.index_cast %123 : i64 to index
      %125 = arith.cmpi slt, %in_12, %c0_i64 : i64
      %126 = arith.addi %in_12, %c2_i64 : i64
      %127 = arith.select %125, %126, %in_12 : i64
      %128 = arith.index_cast %127 : i64 to index
      %extracted = tensor.extract %1[%116, %120, %124, %128] : tensor<1x1x2x2xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x1x2x3xf32>
    %109 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108, %105 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.mulf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %110 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%98, %109 : tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) outs(%5 : tensor<1x1x2x3xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %113 = arith.addf %in, %in_10 : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x2x3xf32>
    %111 = torch_c.from_builtin_tensor %110 : tensor<1x1x2x3xf32> -> !torch.vtensor<[1,1,2,3],f32>
    %112 = torch_c.to_builtin_tensor %111 : !torch.vtensor<[1,1,2,3],f32> -> tensor<1x1x2x3xf32>
    return %112 : tensor<1x1x2x3xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_1_2_3_2_torch.float32: "0x04000000000040C0000080BF000080BF000080BF0000803F000080BF000040C00000803F000080BF0000803F0000803F0000803F"
    }
  },
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(torch-finalizing-backend-type-conversion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
