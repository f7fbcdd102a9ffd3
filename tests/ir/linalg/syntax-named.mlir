// RUN: pleat-opt %s > %t.custom
// RUN: pleat-opt %s --mlir-print-op-generic | pleat-opt | diff - %t.custom
// Each row of the table of named ops has mlir-opt's syntax, maps, loops and body.
// RUN: mlir-opt %s | diff - %t.custom
// RUN: pleat-opt %s --mlir-print-op-generic > %t.generic
// RUN: mlir-opt %s --mlir-print-op-generic | diff - %t.generic
// RUN: pleat-opt %s --linalg-generalize-named-ops > %t.general
// RUN: mlir-opt %s --linalg-generalize-named-ops | diff - %t.general

!i1 = memref<?xi8>
!i2 = memref<?x?xi8>
!i3 = memref<?x?x?xi8>
!i4 = memref<?x?x?x?xi8>
!i5 = memref<?x?x?x?x?xi8>
!i6 = memref<?x?x?x?x?x?xi8>
!o0 = memref<i32>
!o1 = memref<?xi32>
!o2 = memref<?x?xi32>
!o3 = memref<?x?x?xi32>
!o4 = memref<?x?x?x?xi32>
!o5 = memref<?x?x?x?x?xi32>
!o6 = memref<?x?x?x?x?x?xi32>
!f = memref<?x?xf32>

func.func @named(%i1: !i1, %i2: !i2, %i3: !i3, %i4: !i4, %i5: !i5, %i6: !i6,
                 %o0: !o0, %o1: !o1, %o2: !o2, %o3: !o3, %o4: !o4, %o5: !o5, %o6: !o6,
                 %f: !f, %flags: memref<?x?xi1>, %byte: i8, %seed: i32, %real: f64) {
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%i2 : !i2) outs(%o2 : !o2)
  linalg.fill ins(%seed : i32) outs(%o2 : !o2)
  linalg.fill_rng_2d ins(%real, %real, %seed : f64, f64, i32) outs(%f : !f)
  linalg.abs ins(%f : !f) outs(%f : !f)
  linalg.add ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.ceil ins(%f : !f) outs(%f : !f)
  linalg.div ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.div_unsigned ins(%o2, %o2 : !o2, !o2) outs(%o2 : !o2)
  linalg.erf ins(%f : !f) outs(%f : !f)
  linalg.exp ins(%f : !f) outs(%f : !f)
  linalg.floor ins(%f : !f) outs(%f : !f)
  linalg.log ins(%f : !f) outs(%f : !f)
  linalg.max ins(%o2, %o2 : !o2, !o2) outs(%o2 : !o2)
  linalg.min ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.mul ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.negf ins(%f : !f) outs(%f : !f)
  linalg.powf ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.reciprocal ins(%f : !f) outs(%f : !f)
  linalg.round ins(%f : !f) outs(%f : !f)
  linalg.rsqrt ins(%f : !f) outs(%f : !f)
  linalg.select ins(%flags, %f, %f : memref<?x?xi1>, !f, !f) outs(%f : !f)
  linalg.sqrt ins(%f : !f) outs(%f : !f)
  linalg.square ins(%f : !f) outs(%f : !f)
  linalg.sub ins(%o2, %o2 : !o2, !o2) outs(%o2 : !o2)
  linalg.tanh ins(%f : !f) outs(%f : !f)
  linalg.batch_matvec ins(%i3, %i2 : !i3, !i2) outs(%o2 : !o2)
  linalg.batch_mmt4d ins(%i5, %i5 : !i5, !i5) outs(%o5 : !o5)
  linalg.batch_vecmat ins(%i2, %i3 : !i2, !i3) outs(%o2 : !o2)
  linalg.dot ins(%i1, %i1 : !i1, !i1) outs(%o0 : !o0)
  linalg.matvec ins(%i2, %i1 : !i2, !i1) outs(%o1 : !o1)
  linalg.mmt4d ins(%i4, %i4 : !i4, !i4) outs(%o4 : !o4)
  linalg.quantized_batch_matmul ins(%i3, %i3, %byte, %byte : !i3, !i3, i8, i8) outs(%o3 : !o3)
  linalg.quantized_matmul ins(%i2, %i2, %byte, %byte : !i2, !i2, i8, i8) outs(%o2 : !o2)
  linalg.vecmat ins(%i1, %i2 : !i1, !i2) outs(%o1 : !o1)
  linalg.conv_1d ins(%i1, %i1 : !i1, !i1) outs(%o1 : !o1)
  linalg.conv_2d ins(%i2, %i2 : !i2, !i2) outs(%o2 : !o2)
  linalg.conv_3d ins(%i3, %i3 : !i3, !i3) outs(%o3 : !o3)
  linalg.conv_1d_ncw_fcw {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i3 : !i3, !i3) outs(%o3 : !o3)
  linalg.conv_1d_nwc_wcf {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i3 : !i3, !i3) outs(%o3 : !o3)
  linalg.conv_2d_nchw_fchw {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i4 : !i4, !i4) outs(%o4 : !o4)
  linalg.conv_2d_nchw_fchw_q {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i4, %byte, %byte : !i4, !i4, i8, i8) outs(%o4 : !o4)
  linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i5, %i5 : !i5, !i5) outs(%o5 : !o5)
  linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i5, %i5 : !i5, !i5) outs(%o5 : !o5)
  linalg.conv_2d_ngchw_gfchw_q {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i5, %i5, %byte, %byte : !i5, !i5, i8, i8) outs(%o5 : !o5)
  linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i4 : !i4, !i4) outs(%o4 : !o4)
  linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i4, %byte, %byte : !i4, !i4, i8, i8) outs(%o4 : !o4)
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i4 : !i4, !i4) outs(%o4 : !o4)
  linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i4, %byte, %byte : !i4, !i4, i8, i8) outs(%o4 : !o4)
  linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i5, %i5 : !i5, !i5) outs(%o5 : !o5)
  linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i5, %i5, %byte, %byte : !i5, !i5, i8, i8) outs(%o5 : !o5)
  linalg.conv_3d_ncdhw_fcdhw {strides = dense<[2, 3, 4]> : tensor<3xi64>,
      dilations = dense<[5, 6, 7]> : tensor<3xi64>}
      ins(%i5, %i5 : !i5, !i5) outs(%o5 : !o5)
  linalg.conv_3d_ndhwc_dhwcf {strides = dense<[2, 3, 4]> : tensor<3xi64>,
      dilations = dense<[5, 6, 7]> : tensor<3xi64>}
      ins(%i5, %i5 : !i5, !i5) outs(%o5 : !o5)
  linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[2, 3, 4]> : tensor<3xi64>,
      dilations = dense<[5, 6, 7]> : tensor<3xi64>}
      ins(%i5, %i5, %byte, %byte : !i5, !i5, i8, i8) outs(%o5 : !o5)
  linalg.depthwise_conv_1d_ncw_cw {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i2 : !i3, !i2) outs(%o3 : !o3)
  linalg.depthwise_conv_1d_nwc_wc {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i2 : !i3, !i2) outs(%o3 : !o3)
  linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i3 : !i3, !i3) outs(%o4 : !o4)
  linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i3 : !i4, !i3) outs(%o4 : !o4)
  linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i3 : !i4, !i3) outs(%o4 : !o4)
  linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i3, %byte, %byte : !i4, !i3, i8, i8) outs(%o4 : !o4)
  linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i4 : !i4, !i4) outs(%o5 : !o5)
  linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i4, %byte, %byte : !i4, !i4, i8, i8) outs(%o5 : !o5)
  linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[2, 3, 4]> : tensor<3xi64>,
      dilations = dense<[5, 6, 7]> : tensor<3xi64>}
      ins(%i5, %i4 : !i5, !i4) outs(%o5 : !o5)
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[2, 3, 4]> : tensor<3xi64>,
      dilations = dense<[5, 6, 7]> : tensor<3xi64>}
      ins(%i5, %i4 : !i5, !i4) outs(%o5 : !o5)
  linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[2, 3, 4]> : tensor<3xi64>,
      dilations = dense<[5, 6, 7]> : tensor<3xi64>}
      ins(%i5, %i5 : !i5, !i5) outs(%o6 : !o6)
  linalg.pooling_nchw_max {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i2 : !i4, !i2) outs(%o4 : !o4)
  linalg.pooling_nchw_sum {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i2 : !i4, !i2) outs(%o4 : !o4)
  linalg.pooling_ncw_max {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i1 : !i3, !i1) outs(%o3 : !o3)
  linalg.pooling_ncw_sum {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i1 : !i3, !i1) outs(%o3 : !o3)
  linalg.pooling_ndhwc_max {strides = dense<[2, 3, 4]> : tensor<3xi64>,
      dilations = dense<[5, 6, 7]> : tensor<3xi64>}
      ins(%i5, %i3 : !i5, !i3) outs(%o5 : !o5)
  linalg.pooling_ndhwc_min {strides = dense<[2, 3, 4]> : tensor<3xi64>,
      dilations = dense<[5, 6, 7]> : tensor<3xi64>}
      ins(%i5, %i3 : !i5, !i3) outs(%o5 : !o5)
  linalg.pooling_ndhwc_sum {strides = dense<[2, 3, 4]> : tensor<3xi64>,
      dilations = dense<[5, 6, 7]> : tensor<3xi64>}
      ins(%i5, %i3 : !i5, !i3) outs(%o5 : !o5)
  linalg.pooling_nhwc_max {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i2 : !i4, !i2) outs(%o4 : !o4)
  linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i2 : !i4, !i2) outs(%o4 : !o4)
  linalg.pooling_nhwc_min {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i2 : !i4, !i2) outs(%o4 : !o4)
  linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i2 : !i4, !i2) outs(%o4 : !o4)
  linalg.pooling_nhwc_sum {strides = dense<[2, 3]> : tensor<2xi64>,
      dilations = dense<[5, 6]> : tensor<2xi64>}
      ins(%i4, %i2 : !i4, !i2) outs(%o4 : !o4)
  linalg.pooling_nwc_max {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i1 : !i3, !i1) outs(%o3 : !o3)
  linalg.pooling_nwc_max_unsigned {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i1 : !i3, !i1) outs(%o3 : !o3)
  linalg.pooling_nwc_min {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i1 : !i3, !i1) outs(%o3 : !o3)
  linalg.pooling_nwc_min_unsigned {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i1 : !i3, !i1) outs(%o3 : !o3)
  linalg.pooling_nwc_sum {strides = dense<[2]> : tensor<1xi64>,
      dilations = dense<[5]> : tensor<1xi64>}
      ins(%i3, %i1 : !i3, !i1) outs(%o3 : !o3)
  return
}
