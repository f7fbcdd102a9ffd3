// The named ops, a row each: X(name, family, what the family needs).
//
// Subscripts have a letter for each loop: "mnk: mk kn mn" has the loops m, n and k, and then gives
// what indexes each operand, the output last. A dot is a scalar. A loop that does not index the
// output is a reduction. A capital is the loop over the window that slides along the same small
// letter: in the first operand, `h` then stands for h * stride + H * dilation.
#pragma once

// clang-format off
#define LINALG_NAMED_OPS(X)                                                                        \
    X(copy, COPY, -)                                                                               \
    X(fill, FILL, -)                                                                               \
    X(fill_rng_2d, RANDOM, "mn: . . . mn")                                                         \
                                                                                                   \
    X(abs, POINTWISE, ABS)                                                                         \
    X(add, POINTWISE, ADD)                                                                         \
    X(ceil, POINTWISE, CEIL)                                                                       \
    X(div, POINTWISE, DIV)                                                                         \
    X(div_unsigned, POINTWISE, DIV_UNSIGNED)                                                       \
    X(erf, POINTWISE, ERF)                                                                         \
    X(exp, POINTWISE, EXP)                                                                         \
    X(floor, POINTWISE, FLOOR)                                                                     \
    X(log, POINTWISE, LOG)                                                                         \
    X(max, POINTWISE, MAX_SIGNED)                                                                  \
    X(min, POINTWISE, MIN_SIGNED)                                                                  \
    X(mul, POINTWISE, MUL)                                                                         \
    X(negf, POINTWISE, NEGF)                                                                       \
    X(powf, POINTWISE, POWF)                                                                       \
    X(reciprocal, POINTWISE, RECIPROCAL)                                                           \
    X(round, POINTWISE, ROUND)                                                                     \
    X(rsqrt, POINTWISE, RSQRT)                                                                     \
    X(select, POINTWISE, SELECT)                                                                   \
    X(sqrt, POINTWISE, SQRT)                                                                       \
    X(square, POINTWISE, SQUARE)                                                                   \
    X(sub, POINTWISE, SUB)                                                                         \
    X(tanh, POINTWISE, TANH)                                                                       \
                                                                                                   \
    X(batch_matvec, PRODUCT, "bmk: bmk bk bm")                                                     \
    X(batch_mmt4d, PRODUCT, "bmnkxyz: bmkxz bnkyz bmnxy")                                          \
    X(batch_vecmat, PRODUCT, "bnk: bk bkn bn")                                                     \
    X(dot, PRODUCT, "k: k k .")                                                                    \
    X(matvec, PRODUCT, "mk: mk k m")                                                               \
    X(mmt4d, PRODUCT, "mnkxyz: mkxz nkyz mnxy")                                                    \
    X(quantized_batch_matmul, PRODUCT, "bmnk: bmk bkn . . bmn")                                    \
    X(quantized_matmul, PRODUCT, "mnk: mk kn . . mn")                                              \
    X(vecmat, PRODUCT, "nk: k kn n")                                                               \
                                                                                                   \
    X(conv_1d, PRODUCT, "wW: w W w")                                                               \
    X(conv_2d, PRODUCT, "hwHW: hw HW hw")                                                          \
    X(conv_3d, PRODUCT, "dhwDHW: dhw DHW dhw")                                                     \
    X(conv_1d_ncw_fcw, CONVOLUTION, "nfwcW: ncw fcW nfw")                                          \
    X(conv_1d_nwc_wcf, CONVOLUTION, "nwfWc: nwc Wcf nwf")                                          \
    X(conv_2d_nchw_fchw, CONVOLUTION, "nfhwcHW: nchw fcHW nfhw")                                   \
    X(conv_2d_nchw_fchw_q, CONVOLUTION, "nfhwcHW: nchw fcHW . . nfhw")                             \
    X(conv_2d_ngchw_fgchw, CONVOLUTION, "ngfhwcHW: ngchw fgcHW ngfhw")                             \
    X(conv_2d_ngchw_gfchw, CONVOLUTION, "ngfhwcHW: ngchw gfcHW ngfhw")                             \
    X(conv_2d_ngchw_gfchw_q, CONVOLUTION, "ngfhwcHW: ngchw gfcHW . . ngfhw")                       \
    X(conv_2d_nhwc_fhwc, CONVOLUTION, "nhwfHWc: nhwc fHWc nhwf")                                   \
    X(conv_2d_nhwc_fhwc_q, CONVOLUTION, "nhwfHWc: nhwc fHWc . . nhwf")                             \
    X(conv_2d_nhwc_hwcf, CONVOLUTION, "nhwfHWc: nhwc HWcf nhwf")                                   \
    X(conv_2d_nhwc_hwcf_q, CONVOLUTION, "nhwfHWc: nhwc HWcf . . nhwf")                             \
    X(conv_2d_nhwgc_gfhwc, CONVOLUTION, "nhwgfHWc: nhwgc gfHWc nhwgf")                             \
    X(conv_2d_nhwgc_gfhwc_q, CONVOLUTION, "nhwgfHWc: nhwgc gfHWc . . nhwgf")                       \
    X(conv_3d_ncdhw_fcdhw, CONVOLUTION, "nfdhwcDHW: ncdhw fcDHW nfdhw")                            \
    X(conv_3d_ndhwc_dhwcf, CONVOLUTION, "ndhwfDHWc: ndhwc DHWcf ndhwf")                            \
    X(conv_3d_ndhwc_dhwcf_q, CONVOLUTION, "ndhwfDHWc: ndhwc DHWcf . . ndhwf")                      \
                                                                                                   \
    X(depthwise_conv_1d_ncw_cw, CONVOLUTION, "nwcW: ncw cW ncw")                                   \
    X(depthwise_conv_1d_nwc_wc, CONVOLUTION, "nwcW: nwc Wc nwc")                                   \
    X(depthwise_conv_1d_nwc_wcm, CONVOLUTION, "nwcmW: nwc Wcm nwcm")                               \
    X(depthwise_conv_2d_nchw_chw, CONVOLUTION, "nhwcHW: nchw cHW nchw")                            \
    X(depthwise_conv_2d_nhwc_hwc, CONVOLUTION, "nhwcHW: nhwc HWc nhwc")                            \
    X(depthwise_conv_2d_nhwc_hwc_q, CONVOLUTION, "nhwcHW: nhwc HWc . . nhwc")                      \
    X(depthwise_conv_2d_nhwc_hwcm, CONVOLUTION, "nhwcmHW: nhwc HWcm nhwcm")                        \
    X(depthwise_conv_2d_nhwc_hwcm_q, CONVOLUTION, "nhwcmHW: nhwc HWcm . . nhwcm")                  \
    X(depthwise_conv_3d_ncdhw_cdhw, CONVOLUTION, "ndhwDHWc: ncdhw cDHW ncdhw")                     \
    X(depthwise_conv_3d_ndhwc_dhwc, CONVOLUTION, "ndhwDHWc: ndhwc DHWc ndhwc")                     \
    X(depthwise_conv_3d_ndhwc_dhwcm, CONVOLUTION, "ndhwmDHWc: ndhwc DHWcm ndhwcm")                 \
                                                                                                   \
    X(pooling_nchw_max, POOLING, MAX_SIGNED, "nchwHW: nchw HW nchw")                               \
    X(pooling_nchw_sum, POOLING, ADD, "nchwHW: nchw HW nchw")                                      \
    X(pooling_ncw_max, POOLING, MAX_SIGNED, "ncwW: ncw W ncw")                                     \
    X(pooling_ncw_sum, POOLING, ADD, "ncwW: ncw W ncw")                                            \
    X(pooling_ndhwc_max, POOLING, MAX_SIGNED, "ndhwcDHW: ndhwc DHW ndhwc")                         \
    X(pooling_ndhwc_min, POOLING, MIN_SIGNED, "ndhwcDHW: ndhwc DHW ndhwc")                         \
    X(pooling_ndhwc_sum, POOLING, ADD, "ndhwcDHW: ndhwc DHW ndhwc")                                \
    X(pooling_nhwc_max, POOLING, MAX_SIGNED, "nhwcHW: nhwc HW nhwc")                               \
    X(pooling_nhwc_max_unsigned, POOLING, MAX_UNSIGNED, "nhwcHW: nhwc HW nhwc")                    \
    X(pooling_nhwc_min, POOLING, MIN_SIGNED, "nhwcHW: nhwc HW nhwc")                               \
    X(pooling_nhwc_min_unsigned, POOLING, MIN_UNSIGNED, "nhwcHW: nhwc HW nhwc")                    \
    X(pooling_nhwc_sum, POOLING, ADD, "nhwcHW: nhwc HW nhwc")                                      \
    X(pooling_nwc_max, POOLING, MAX_SIGNED, "nwcW: nwc W nwc")                                     \
    X(pooling_nwc_max_unsigned, POOLING, MAX_UNSIGNED, "nwcW: nwc W nwc")                          \
    X(pooling_nwc_min, POOLING, MIN_SIGNED, "nwcW: nwc W nwc")                                     \
    X(pooling_nwc_min_unsigned, POOLING, MIN_UNSIGNED, "nwcW: nwc W nwc")                          \
    X(pooling_nwc_sum, POOLING, ADD, "nwcW: nwc W nwc")
// clang-format on
