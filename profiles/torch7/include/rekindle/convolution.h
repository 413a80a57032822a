#ifndef REKINDLE_REKINDLE_CONVOLUTION_H
#define REKINDLE_REKINDLE_CONVOLUTION_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "../THC/THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The weights are outputs x (inputs / groups) x kH x kW. The bias may be null.
 */
void THNN_CudaHalfSpatialGroupedConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t groups);
/**
 * The weights are outputs x (inputs / groups) x kH x kW. The bias may be null.
 */
void THNN_CudaSpatialGroupedConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t groups);
/**
 * The weights are outputs x (inputs / groups) x kH x kW. The bias may be null.
 */
void THNN_CudaDoubleSpatialGroupedConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t groups);
void THNN_CudaHalfSpatialGroupedConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t groups);
void THNN_CudaSpatialGroupedConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t groups);
void THNN_CudaDoubleSpatialGroupedConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t groups);
/**
 * Adds to whichever gradients are not null.
 */
void THNN_CudaHalfSpatialGroupedConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t groups, float scale);
/**
 * Adds to whichever gradients are not null.
 */
void THNN_CudaSpatialGroupedConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t groups, float scale);
/**
 * Adds to whichever gradients are not null.
 */
void THNN_CudaDoubleSpatialGroupedConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t groups, double scale);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_REKINDLE_CONVOLUTION_H */
