// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite`
// with the driver local-sync and these flags:
//   --iree-hal-target-device=local
//   --iree-hal-local-target-device-backends=llvm-cpu
//   --iree-llvmcpu-target-cpu=generic
//   --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.8.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.

func.func @test_iree_cpu_dynamic_leftover_cast() {
  %input = flow.tensor.dynamic_constant dense<[[[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0, 60.0, 61.0, 62.0, 63.0, 64.0, 65.0, 66.0, 67.0], [68.0, 69.0, 70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0, 78.0, 79.0, 80.0, 81.0, 82.0, 83.0, 84.0, 85.0, 86.0, 87.0, 88.0, 89.0, 90.0, 91.0, 92.0, 93.0, 94.0, 95.0, 96.0, 97.0, 98.0, 99.0, 100.0, 101.0, 102.0, 103.0, 104.0, 105.0, 106.0, 107.0, 108.0, 109.0, 110.0, 111.0, 112.0, 113.0, 114.0, 115.0, 116.0, 117.0, 118.0, 119.0, 120.0, 121.0, 122.0, 123.0, 124.0, 125.0, 126.0, 127.0, 128.0, 129.0, 130.0, 131.0, 132.0, 133.0, 134.0], [135.0, 136.0, 137.0, 138.0, 139.0, 140.0, 141.0, 142.0, 143.0, 144.0, 145.0, 146.0, 147.0, 148.0, 149.0, 150.0, 151.0, 152.0, 153.0, 154.0, 155.0, 156.0, 157.0, 158.0, 159.0, 160.0, 161.0, 162.0, 163.0, 164.0, 165.0, 166.0, 167.0, 168.0, 169.0, 170.0, 171.0, 172.0, 173.0, 174.0, 175.0, 176.0, 177.0, 178.0, 179.0, 180.0, 181.0, 182.0, 183.0, 184.0, 185.0, 186.0, 187.0, 188.0, 189.0, 190.0, 191.0, 192.0, 193.0, 194.0, 195.0, 196.0, 197.0, 198.0, 199.0, 200.0, 201.0]], [[202.0, 203.0, 204.0, 205.0, 206.0, 207.0, 208.0, 209.0, 210.0, 211.0, 212.0, 213.0, 214.0, 215.0, 216.0, 217.0, 218.0, 219.0, 220.0, 221.0, 222.0, 223.0, 224.0, 225.0, 226.0, 227.0, 228.0, 229.0, 230.0, 231.0, 232.0, 233.0, 234.0, 235.0, 236.0, 237.0, 238.0, 239.0, 240.0, 241.0, 242.0, 243.0, 244.0, 245.0, 246.0, 247.0, 248.0, 249.0, 250.0, 251.0, 252.0, 253.0, 254.0, 255.0, 256.0, 257.0, 258.0, 259.0, 260.0, 261.0, 262.0, 263.0, 264.0, 265.0, 266.0, 267.0, 268.0], [269.0, 270.0, 271.0, 272.0, 273.0, 274.0, 275.0, 276.0, 277.0, 278.0, 279.0, 280.0, 281.0, 282.0, 283.0, 284.0, 285.0, 286.0, 287.0, 288.0, 289.0, 290.0, 291.0, 292.0, 293.0, 294.0, 295.0, 296.0, 297.0, 298.0, 299.0, 300.0, 301.0, 302.0, 303.0, 304.0, 305.0, 306.0, 307.0, 308.0, 309.0, 310.0, 311.0, 312.0, 313.0, 314.0, 315.0, 316.0, 317.0, 318.0, 319.0, 320.0, 321.0, 322.0, 323.0, 324.0, 325.0, 326.0, 327.0, 328.0, 329.0, 330.0, 331.0, 332.0, 333.0, 334.0, 335.0], [336.0, 337.0, 338.0, 339.0, 340.0, 341.0, 342.0, 343.0, 344.0, 345.0, 346.0, 347.0, 348.0, 349.0, 350.0, 351.0, 352.0, 353.0, 354.0, 355.0, 356.0, 357.0, 358.0, 359.0, 360.0, 361.0, 362.0, 363.0, 364.0, 365.0, 366.0, 367.0, 368.0, 369.0, 370.0, 371.0, 372.0, 373.0, 374.0, 375.0, 376.0, 377.0, 378.0, 379.0, 380.0, 381.0, 382.0, 383.0, 384.0, 385.0, 386.0, 387.0, 388.0, 389.0, 390.0, 391.0, 392.0, 393.0, 394.0, 395.0, 396.0, 397.0, 398.0, 399.0, 400.0, 401.0, 402.0]]]]> : tensor<1x2x3x67xf32> -> tensor<?x2x?x?xf32>
  %dynamic = func.call @subject(%input) : (tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
  %opaque = util.optimization_barrier %dynamic : tensor<?x2x?x?xf32>
  %result = tensor.cast %opaque : tensor<?x2x?x?xf32> to tensor<1x2x5x69xf32>
  %expected = util.unfoldable_constant dense<[[[[69.0, 68.0, 69.0, 70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0, 78.0, 79.0, 80.0, 81.0, 82.0, 83.0, 84.0, 85.0, 86.0, 87.0, 88.0, 89.0, 90.0, 91.0, 92.0, 93.0, 94.0, 95.0, 96.0, 97.0, 98.0, 99.0, 100.0, 101.0, 102.0, 103.0, 104.0, 105.0, 106.0, 107.0, 108.0, 109.0, 110.0, 111.0, 112.0, 113.0, 114.0, 115.0, 116.0, 117.0, 118.0, 119.0, 120.0, 121.0, 122.0, 123.0, 124.0, 125.0, 126.0, 127.0, 128.0, 129.0, 130.0, 131.0, 132.0, 133.0, 134.0, 133.0], [2.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0, 60.0, 61.0, 62.0, 63.0, 64.0, 65.0, 66.0, 67.0, 66.0], [69.0, 68.0, 69.0, 70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0, 78.0, 79.0, 80.0, 81.0, 82.0, 83.0, 84.0, 85.0, 86.0, 87.0, 88.0, 89.0, 90.0, 91.0, 92.0, 93.0, 94.0, 95.0, 96.0, 97.0, 98.0, 99.0, 100.0, 101.0, 102.0, 103.0, 104.0, 105.0, 106.0, 107.0, 108.0, 109.0, 110.0, 111.0, 112.0, 113.0, 114.0, 115.0, 116.0, 117.0, 118.0, 119.0, 120.0, 121.0, 122.0, 123.0, 124.0, 125.0, 126.0, 127.0, 128.0, 129.0, 130.0, 131.0, 132.0, 133.0, 134.0, 133.0], [136.0, 135.0, 136.0, 137.0, 138.0, 139.0, 140.0, 141.0, 142.0, 143.0, 144.0, 145.0, 146.0, 147.0, 148.0, 149.0, 150.0, 151.0, 152.0, 153.0, 154.0, 155.0, 156.0, 157.0, 158.0, 159.0, 160.0, 161.0, 162.0, 163.0, 164.0, 165.0, 166.0, 167.0, 168.0, 169.0, 170.0, 171.0, 172.0, 173.0, 174.0, 175.0, 176.0, 177.0, 178.0, 179.0, 180.0, 181.0, 182.0, 183.0, 184.0, 185.0, 186.0, 187.0, 188.0, 189.0, 190.0, 191.0, 192.0, 193.0, 194.0, 195.0, 196.0, 197.0, 198.0, 199.0, 200.0, 201.0, 200.0], [69.0, 68.0, 69.0, 70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0, 78.0, 79.0, 80.0, 81.0, 82.0, 83.0, 84.0, 85.0, 86.0, 87.0, 88.0, 89.0, 90.0, 91.0, 92.0, 93.0, 94.0, 95.0, 96.0, 97.0, 98.0, 99.0, 100.0, 101.0, 102.0, 103.0, 104.0, 105.0, 106.0, 107.0, 108.0, 109.0, 110.0, 111.0, 112.0, 113.0, 114.0, 115.0, 116.0, 117.0, 118.0, 119.0, 120.0, 121.0, 122.0, 123.0, 124.0, 125.0, 126.0, 127.0, 128.0, 129.0, 130.0, 131.0, 132.0, 133.0, 134.0, 133.0]], [[270.0, 269.0, 270.0, 271.0, 272.0, 273.0, 274.0, 275.0, 276.0, 277.0, 278.0, 279.0, 280.0, 281.0, 282.0, 283.0, 284.0, 285.0, 286.0, 287.0, 288.0, 289.0, 290.0, 291.0, 292.0, 293.0, 294.0, 295.0, 296.0, 297.0, 298.0, 299.0, 300.0, 301.0, 302.0, 303.0, 304.0, 305.0, 306.0, 307.0, 308.0, 309.0, 310.0, 311.0, 312.0, 313.0, 314.0, 315.0, 316.0, 317.0, 318.0, 319.0, 320.0, 321.0, 322.0, 323.0, 324.0, 325.0, 326.0, 327.0, 328.0, 329.0, 330.0, 331.0, 332.0, 333.0, 334.0, 335.0, 334.0], [203.0, 202.0, 203.0, 204.0, 205.0, 206.0, 207.0, 208.0, 209.0, 210.0, 211.0, 212.0, 213.0, 214.0, 215.0, 216.0, 217.0, 218.0, 219.0, 220.0, 221.0, 222.0, 223.0, 224.0, 225.0, 226.0, 227.0, 228.0, 229.0, 230.0, 231.0, 232.0, 233.0, 234.0, 235.0, 236.0, 237.0, 238.0, 239.0, 240.0, 241.0, 242.0, 243.0, 244.0, 245.0, 246.0, 247.0, 248.0, 249.0, 250.0, 251.0, 252.0, 253.0, 254.0, 255.0, 256.0, 257.0, 258.0, 259.0, 260.0, 261.0, 262.0, 263.0, 264.0, 265.0, 266.0, 267.0, 268.0, 267.0], [270.0, 269.0, 270.0, 271.0, 272.0, 273.0, 274.0, 275.0, 276.0, 277.0, 278.0, 279.0, 280.0, 281.0, 282.0, 283.0, 284.0, 285.0, 286.0, 287.0, 288.0, 289.0, 290.0, 291.0, 292.0, 293.0, 294.0, 295.0, 296.0, 297.0, 298.0, 299.0, 300.0, 301.0, 302.0, 303.0, 304.0, 305.0, 306.0, 307.0, 308.0, 309.0, 310.0, 311.0, 312.0, 313.0, 314.0, 315.0, 316.0, 317.0, 318.0, 319.0, 320.0, 321.0, 322.0, 323.0, 324.0, 325.0, 326.0, 327.0, 328.0, 329.0, 330.0, 331.0, 332.0, 333.0, 334.0, 335.0, 334.0], [337.0, 336.0, 337.0, 338.0, 339.0, 340.0, 341.0, 342.0, 343.0, 344.0, 345.0, 346.0, 347.0, 348.0, 349.0, 350.0, 351.0, 352.0, 353.0, 354.0, 355.0, 356.0, 357.0, 358.0, 359.0, 360.0, 361.0, 362.0, 363.0, 364.0, 365.0, 366.0, 367.0, 368.0, 369.0, 370.0, 371.0, 372.0, 373.0, 374.0, 375.0, 376.0, 377.0, 378.0, 379.0, 380.0, 381.0, 382.0, 383.0, 384.0, 385.0, 386.0, 387.0, 388.0, 389.0, 390.0, 391.0, 392.0, 393.0, 394.0, 395.0, 396.0, 397.0, 398.0, 399.0, 400.0, 401.0, 402.0, 401.0], [270.0, 269.0, 270.0, 271.0, 272.0, 273.0, 274.0, 275.0, 276.0, 277.0, 278.0, 279.0, 280.0, 281.0, 282.0, 283.0, 284.0, 285.0, 286.0, 287.0, 288.0, 289.0, 290.0, 291.0, 292.0, 293.0, 294.0, 295.0, 296.0, 297.0, 298.0, 299.0, 300.0, 301.0, 302.0, 303.0, 304.0, 305.0, 306.0, 307.0, 308.0, 309.0, 310.0, 311.0, 312.0, 313.0, 314.0, 315.0, 316.0, 317.0, 318.0, 319.0, 320.0, 321.0, 322.0, 323.0, 324.0, 325.0, 326.0, 327.0, 328.0, 329.0, 330.0, 331.0, 332.0, 333.0, 334.0, 335.0, 334.0]]]]> : tensor<1x2x5x69xf32>
  check.expect_eq(%result, %expected) : tensor<1x2x5x69xf32>
  return
}

func.func private @subject(%arg0: tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %cst = arith.constant 0.000000e+00 : f32
  %dim = tensor.dim %arg0, %c0 : tensor<?x2x?x?xf32>
  %dim_0 = tensor.dim %arg0, %c2 : tensor<?x2x?x?xf32>
  %dim_1 = tensor.dim %arg0, %c3 : tensor<?x2x?x?xf32>
  %0 = arith.cmpi sge, %dim_1, %c1 : index
  cf.assert %0, "Left padding too large"
  cf.assert %0, "Right padding too large"
  %1 = arith.cmpi sge, %dim_0, %c1 : index
  cf.assert %1, "Top padding too large"
  cf.assert %1, "Bottom padding too large"
  %2 = arith.addi %dim_0, %c2 : index
  %3 = arith.addi %dim_1, %c2 : index
  %4 = tensor.empty(%dim, %2, %3) : tensor<?x2x?x?xf32>
  %5 = linalg.fill ins(%cst : f32) outs(%4 : tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
  %6 = arith.subi %dim_1, %c2 : index
  %7 = arith.subi %dim_0, %c2 : index
  %8 = arith.addi %dim_1, %c1 : index
  %9 = arith.addi %dim_0, %c1 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 1, 1] [%dim, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x1x1xf32>
  %10 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<?x2x1x1xf32>) outs(%extracted_slice : tensor<?x2x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %18 = linalg.index 0 : index
    %19 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice[%18, %19, %c0, %c0] : tensor<?x2x1x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x1x1xf32>
  %inserted_slice = tensor.insert_slice %10 into %5[0, 0, 0, 0] [%dim, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2x1x1xf32> into tensor<?x2x?x?xf32>
  %extracted_slice_2 = tensor.extract_slice %arg0[0, 0, 1, %6] [%dim, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x1x1xf32>
  %11 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_2 : tensor<?x2x1x1xf32>) outs(%extracted_slice_2 : tensor<?x2x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %18 = linalg.index 0 : index
    %19 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice_2[%18, %19, %c0, %c0] : tensor<?x2x1x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x1x1xf32>
  %inserted_slice_3 = tensor.insert_slice %11 into %inserted_slice[0, 0, 0, %8] [%dim, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2x1x1xf32> into tensor<?x2x?x?xf32>
  %extracted_slice_4 = tensor.extract_slice %arg0[0, 0, 1, 0] [%dim, 2, 1, %dim_1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x1x?xf32>
  %12 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_4 : tensor<?x2x1x?xf32>) outs(%extracted_slice_4 : tensor<?x2x1x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %18 = linalg.index 0 : index
    %19 = linalg.index 1 : index
    %20 = linalg.index 3 : index
    %extracted = tensor.extract %extracted_slice_4[%18, %19, %c0, %20] : tensor<?x2x1x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x1x?xf32>
  %inserted_slice_5 = tensor.insert_slice %12 into %inserted_slice_3[0, 0, 0, 1] [%dim, 2, 1, %dim_1] [1, 1, 1, 1] : tensor<?x2x1x?xf32> into tensor<?x2x?x?xf32>
  %extracted_slice_6 = tensor.extract_slice %arg0[0, 0, %7, 1] [%dim, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x1x1xf32>
  %13 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_6 : tensor<?x2x1x1xf32>) outs(%extracted_slice_6 : tensor<?x2x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %18 = linalg.index 0 : index
    %19 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice_6[%18, %19, %c0, %c0] : tensor<?x2x1x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x1x1xf32>
  %inserted_slice_7 = tensor.insert_slice %13 into %inserted_slice_5[0, 0, %9, 0] [%dim, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2x1x1xf32> into tensor<?x2x?x?xf32>
  %extracted_slice_8 = tensor.extract_slice %arg0[0, 0, %7, %6] [%dim, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x1x1xf32>
  %14 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_8 : tensor<?x2x1x1xf32>) outs(%extracted_slice_8 : tensor<?x2x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %18 = linalg.index 0 : index
    %19 = linalg.index 1 : index
    %extracted = tensor.extract %extracted_slice_8[%18, %19, %c0, %c0] : tensor<?x2x1x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x1x1xf32>
  %inserted_slice_9 = tensor.insert_slice %14 into %inserted_slice_7[0, 0, %9, %8] [%dim, 2, 1, 1] [1, 1, 1, 1] : tensor<?x2x1x1xf32> into tensor<?x2x?x?xf32>
  %extracted_slice_10 = tensor.extract_slice %arg0[0, 0, %7, 0] [%dim, 2, 1, %dim_1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x1x?xf32>
  %15 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_10 : tensor<?x2x1x?xf32>) outs(%extracted_slice_10 : tensor<?x2x1x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %18 = linalg.index 0 : index
    %19 = linalg.index 1 : index
    %20 = linalg.index 3 : index
    %extracted = tensor.extract %extracted_slice_10[%18, %19, %c0, %20] : tensor<?x2x1x?xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x1x?xf32>
  %inserted_slice_11 = tensor.insert_slice %15 into %inserted_slice_9[0, 0, %9, 1] [%dim, 2, 1, %dim_1] [1, 1, 1, 1] : tensor<?x2x1x?xf32> into tensor<?x2x?x?xf32>
  %extracted_slice_12 = tensor.extract_slice %arg0[0, 0, 0, 1] [%dim, 2, %dim_0, 1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x1xf32>
  %16 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_12 : tensor<?x2x?x1xf32>) outs(%extracted_slice_12 : tensor<?x2x?x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %18 = linalg.index 0 : index
    %19 = linalg.index 1 : index
    %20 = linalg.index 2 : index
    %extracted = tensor.extract %extracted_slice_12[%18, %19, %20, %c0] : tensor<?x2x?x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x?x1xf32>
  %inserted_slice_13 = tensor.insert_slice %16 into %inserted_slice_11[0, 0, 1, 0] [%dim, 2, %dim_0, 1] [1, 1, 1, 1] : tensor<?x2x?x1xf32> into tensor<?x2x?x?xf32>
  %extracted_slice_14 = tensor.extract_slice %arg0[0, 0, 0, %6] [%dim, 2, %dim_0, 1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x1xf32>
  %17 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_14 : tensor<?x2x?x1xf32>) outs(%extracted_slice_14 : tensor<?x2x?x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %18 = linalg.index 0 : index
    %19 = linalg.index 1 : index
    %20 = linalg.index 2 : index
    %extracted = tensor.extract %extracted_slice_14[%18, %19, %20, %c0] : tensor<?x2x?x1xf32>
    linalg.yield %extracted : f32
  } -> tensor<?x2x?x1xf32>
  %inserted_slice_15 = tensor.insert_slice %17 into %inserted_slice_13[0, 0, 1, %8] [%dim, 2, %dim_0, 1] [1, 1, 1, 1] : tensor<?x2x?x1xf32> into tensor<?x2x?x?xf32>
  %extracted_slice_16 = tensor.extract_slice %arg0[0, 0, 0, 0] [%dim, 2, %dim_0, %dim_1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  %inserted_slice_17 = tensor.insert_slice %extracted_slice_16 into %inserted_slice_15[0, 0, 1, 1] [%dim, 2, %dim_0, %dim_1] [1, 1, 1, 1] : tensor<?x2x?x?xf32> into tensor<?x2x?x?xf32>
  return %inserted_slice_17 : tensor<?x2x?x?xf32>
}
