// For IREE's tests/e2e/regression. List it in an `iree_check_single_backend_test_suite` with:
//   TARGET_BACKEND cuda
//   DRIVER cuda
//   COMPILER_FLAGS
//     --iree-cuda-target=sm_75
//     --iree-input-demote-f64-to-f32=false
// It fails on IREE 3.14.0. The wheels have no iree-check-module, so that was seen by
// compiling it, and by running it with a return in place of the check.
// Its check was seen to pass with a @subject that returns the expected values as a constant.

func.func @test_iree_gpu_cropped_pool() {
  %input = flow.tensor.dynamic_constant dense<[[[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0, 60.0, 61.0, 62.0, 63.0, 64.0, 65.0, 66.0, 67.0, 68.0, 69.0], [70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0, 78.0, 79.0, 80.0, 81.0, 82.0, 83.0, 84.0, 85.0, 86.0, 87.0, 88.0, 89.0, 90.0, 91.0, 92.0, 93.0, 94.0, 95.0, 96.0, 97.0, 98.0, 99.0, 100.0, 101.0, 102.0, 103.0, 104.0, 105.0, 106.0, 107.0, 108.0, 109.0, 110.0, 111.0, 112.0, 113.0, 114.0, 115.0, 116.0, 117.0, 118.0, 119.0, 120.0, 121.0, 122.0, 123.0, 124.0, 125.0, 126.0, 127.0, 128.0, 129.0, 130.0, 131.0, 132.0, 133.0, 134.0, 135.0, 136.0, 137.0, 138.0], [139.0, 140.0, 141.0, 142.0, 143.0, 144.0, 145.0, 146.0, 147.0, 148.0, 149.0, 150.0, 151.0, 152.0, 153.0, 154.0, 155.0, 156.0, 157.0, 158.0, 159.0, 160.0, 161.0, 162.0, 163.0, 164.0, 165.0, 166.0, 167.0, 168.0, 169.0, 170.0, 171.0, 172.0, 173.0, 174.0, 175.0, 176.0, 177.0, 178.0, 179.0, 180.0, 181.0, 182.0, 183.0, 184.0, 185.0, 186.0, 187.0, 188.0, 189.0, 190.0, 191.0, 192.0, 193.0, 194.0, 195.0, 196.0, 197.0, 198.0, 199.0, 200.0, 201.0, 202.0, 203.0, 204.0, 205.0, 206.0, 207.0], [208.0, 209.0, 210.0, 211.0, 212.0, 213.0, 214.0, 215.0, 216.0, 217.0, 218.0, 219.0, 220.0, 221.0, 222.0, 223.0, 224.0, 225.0, 226.0, 227.0, 228.0, 229.0, 230.0, 231.0, 232.0, 233.0, 234.0, 235.0, 236.0, 237.0, 238.0, 239.0, 240.0, 241.0, 242.0, 243.0, 244.0, 245.0, 246.0, 247.0, 248.0, 249.0, 250.0, 251.0, 252.0, 253.0, 254.0, 255.0, 256.0, 257.0, 258.0, 259.0, 260.0, 261.0, 262.0, 263.0, 264.0, 265.0, 266.0, 267.0, 268.0, 269.0, 270.0, 271.0, 272.0, 273.0, 274.0, 275.0, 276.0]], [[277.0, 278.0, 279.0, 280.0, 281.0, 282.0, 283.0, 284.0, 285.0, 286.0, 287.0, 288.0, 289.0, 290.0, 291.0, 292.0, 293.0, 294.0, 295.0, 296.0, 297.0, 298.0, 299.0, 300.0, 301.0, 302.0, 303.0, 304.0, 305.0, 306.0, 307.0, 308.0, 309.0, 310.0, 311.0, 312.0, 313.0, 314.0, 315.0, 316.0, 317.0, 318.0, 319.0, 320.0, 321.0, 322.0, 323.0, 324.0, 325.0, 326.0, 327.0, 328.0, 329.0, 330.0, 331.0, 332.0, 333.0, 334.0, 335.0, 336.0, 337.0, 338.0, 339.0, 340.0, 341.0, 342.0, 343.0, 344.0, 345.0], [346.0, 347.0, 348.0, 349.0, 350.0, 351.0, 352.0, 353.0, 354.0, 355.0, 356.0, 357.0, 358.0, 359.0, 360.0, 361.0, 362.0, 363.0, 364.0, 365.0, 366.0, 367.0, 368.0, 369.0, 370.0, 371.0, 372.0, 373.0, 374.0, 375.0, 376.0, 377.0, 378.0, 379.0, 380.0, 381.0, 382.0, 383.0, 384.0, 385.0, 386.0, 387.0, 388.0, 389.0, 390.0, 391.0, 392.0, 393.0, 394.0, 395.0, 396.0, 397.0, 398.0, 399.0, 400.0, 401.0, 402.0, 403.0, 404.0, 405.0, 406.0, 407.0, 408.0, 409.0, 410.0, 411.0, 412.0, 413.0, 414.0], [415.0, 416.0, 417.0, 418.0, 419.0, 420.0, 421.0, 422.0, 423.0, 424.0, 425.0, 426.0, 427.0, 428.0, 429.0, 430.0, 431.0, 432.0, 433.0, 434.0, 435.0, 436.0, 437.0, 438.0, 439.0, 440.0, 441.0, 442.0, 443.0, 444.0, 445.0, 446.0, 447.0, 448.0, 449.0, 450.0, 451.0, 452.0, 453.0, 454.0, 455.0, 456.0, 457.0, 458.0, 459.0, 460.0, 461.0, 462.0, 463.0, 464.0, 465.0, 466.0, 467.0, 468.0, 469.0, 470.0, 471.0, 472.0, 473.0, 474.0, 475.0, 476.0, 477.0, 478.0, 479.0, 480.0, 481.0, 482.0, 483.0], [484.0, 485.0, 486.0, 487.0, 488.0, 489.0, 490.0, 491.0, 492.0, 493.0, 494.0, 495.0, 496.0, 497.0, 498.0, 499.0, 500.0, 501.0, 502.0, 503.0, 504.0, 505.0, 506.0, 507.0, 508.0, 509.0, 510.0, 511.0, 512.0, 513.0, 514.0, 515.0, 516.0, 517.0, 518.0, 519.0, 520.0, 521.0, 522.0, 523.0, 524.0, 525.0, 526.0, 527.0, 528.0, 529.0, 530.0, 531.0, 532.0, 533.0, 534.0, 535.0, 536.0, 537.0, 538.0, 539.0, 540.0, 541.0, 542.0, 543.0, 544.0, 545.0, 546.0, 547.0, 548.0, 549.0, 550.0, 551.0, 552.0]]]]> : tensor<1x2x4x69xf32> -> tensor<?x2x?x?xf32>
  %dynamic = func.call @subject(%input) : (tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32>
  %opaque = util.optimization_barrier %dynamic : tensor<?x2x?x?xf32>
  %result = tensor.cast %opaque : tensor<?x2x?x?xf32> to tensor<1x2x5x1xf32>
  %expected = util.unfoldable_constant dense<[[[[650.0], [1340.0], [1616.0], [1478.0], [788.0]], [[3410.0], [4100.0], [4376.0], [4238.0], [3548.0]]]]> : tensor<1x2x5x1xf32>
  check.expect_eq(%result, %expected) : tensor<1x2x5x1xf32>
  return
}

func.func private @subject(%arg0: tensor<?x2x?x?xf32>) -> tensor<?x2x?x?xf32> {
  %c1 = arith.constant 1 : index
  %c1_i64 = arith.constant 1 : i64
  %c-2 = arith.constant -2 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %c2_i64 = arith.constant 2 : i64
  %dim = tensor.dim %arg0, %c2 : tensor<?x2x?x?xf32>
  %dim_0 = tensor.dim %arg0, %c3 : tensor<?x2x?x?xf32>
  %dim_1 = tensor.dim %arg0, %c0 : tensor<?x2x?x?xf32>
  %0 = arith.addi %dim, %c3 : index
  %1 = tensor.empty(%dim_1, %0, %dim_0) : tensor<?x2x?x?xf32>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%1 : tensor<?x2x?x?xf32>) {
  ^bb0(%out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %21 = linalg.index 2 : index
    %22 = linalg.index 3 : index
    %23 = arith.addi %dim, %dim : index
    %24 = arith.addi %23, %c-2 : index
    %25 = arith.subi %24, %21 : index
    %26 = arith.minsi %21, %25 : index
    %extracted = tensor.extract %arg0[%19, %20, %26, %22] : tensor<?x2x?x?xf32>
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
  %13 = arith.addi %dim, %c1 : index
  %14 = arith.addi %dim_0, %c-2 : index
  %extracted_slice = tensor.extract_slice %2[0, 0, 0, 0] [%dim_1, 2, %13, %14] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  %15 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12, %extracted_slice : tensor<?x2x?x?xf32>, tensor<?x2x?x?xf32>) outs(%9 : tensor<?x2x?x?xf32>) {
  ^bb0(%in: f32, %in_3: f32, %out: f32):
    %19 = arith.addf %in, %in_3 : f32
    linalg.yield %19 : f32
  } -> tensor<?x2x?x?xf32>
  %16 = arith.minsi %4, %c1_i64 : i64
  %17 = arith.index_cast %16 : i64 to index
  %18 = arith.maxsi %17, %c0 : index
  %extracted_slice_2 = tensor.extract_slice %15[0, 0, 0, %17] [%dim_1, 2, %8, %18] [1, 1, 1, 1] : tensor<?x2x?x?xf32> to tensor<?x2x?x?xf32>
  return %extracted_slice_2 : tensor<?x2x?x?xf32>
}
