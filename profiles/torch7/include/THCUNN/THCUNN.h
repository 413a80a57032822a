#ifndef REKINDLE_THCUNN_THCUNN_H
#define REKINDLE_THCUNN_THCUNN_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THCUNN_types.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THNN_CudaHalfAbs_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output);
void THNN_CudaAbs_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output);
void THNN_CudaDoubleAbs_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output);
void THNN_CudaHalfAbs_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput);
void THNN_CudaAbs_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput);
void THNN_CudaDoubleAbs_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput);
void THNN_CudaHalfSquare_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output);
void THNN_CudaSquare_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output);
void THNN_CudaDoubleSquare_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output);
void THNN_CudaHalfSquare_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput);
void THNN_CudaSquare_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput);
void THNN_CudaDoubleSquare_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput);
void THNN_CudaHalfSqrt_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *output);
void THNN_CudaSqrt_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *output);
void THNN_CudaDoubleSqrt_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *output);
void THNN_CudaHalfSigmoid_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output);
void THNN_CudaSigmoid_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output);
void THNN_CudaDoubleSigmoid_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output);
void THNN_CudaHalfTanh_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output);
void THNN_CudaTanh_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output);
void THNN_CudaDoubleTanh_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output);
void THNN_CudaHalfHardTanh_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, float low, float high, bool inplace);
void THNN_CudaHardTanh_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, float low, float high, bool inplace);
void THNN_CudaDoubleHardTanh_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, double low, double high, bool inplace);
void THNN_CudaHalfHardTanh_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, float low, float high, bool inplace);
void THNN_CudaHardTanh_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, float low, float high, bool inplace);
void THNN_CudaDoubleHardTanh_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, double low, double high, bool inplace);
void THNN_CudaHalfThreshold_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, float threshold, float value, bool inplace);
void THNN_CudaThreshold_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, float threshold, float value, bool inplace);
void THNN_CudaDoubleThreshold_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, double threshold, double value, bool inplace);
void THNN_CudaHalfThreshold_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, float threshold, float value, bool inplace);
void THNN_CudaThreshold_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, float threshold, float value, bool inplace);
void THNN_CudaDoubleThreshold_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, double threshold, double value, bool inplace);
void THNN_CudaHalfLeakyReLU_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, float slope, bool inplace);
void THNN_CudaLeakyReLU_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, float slope, bool inplace);
void THNN_CudaDoubleLeakyReLU_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, double slope, bool inplace);
void THNN_CudaHalfLeakyReLU_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, float slope, bool inplace);
void THNN_CudaLeakyReLU_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, float slope, bool inplace);
void THNN_CudaDoubleLeakyReLU_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, double slope, bool inplace);
void THNN_CudaHalfSoftShrink_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, float lambda);
void THNN_CudaSoftShrink_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, float lambda);
void THNN_CudaDoubleSoftShrink_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, double lambda);
void THNN_CudaHalfSoftShrink_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, float lambda);
void THNN_CudaSoftShrink_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, float lambda);
void THNN_CudaDoubleSoftShrink_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, double lambda);
void THNN_CudaHalfSoftPlus_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, float beta, float threshold);
void THNN_CudaSoftPlus_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, float beta, float threshold);
void THNN_CudaDoubleSoftPlus_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, double beta, double threshold);
void THNN_CudaHalfSoftPlus_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *output, float beta, float threshold);
void THNN_CudaSoftPlus_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *output, float beta, float threshold);
void THNN_CudaDoubleSoftPlus_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *output, double beta, double threshold);
void THNN_CudaHalfGatedLinear_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t dim);
void THNN_CudaGatedLinear_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t dim);
void THNN_CudaDoubleGatedLinear_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t dim);
void THNN_CudaHalfGatedLinear_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, int32_t dim);
void THNN_CudaGatedLinear_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, int32_t dim);
void THNN_CudaDoubleGatedLinear_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, int32_t dim);
void THNN_CudaHalfSqrt_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, float eps);
void THNN_CudaSqrt_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, float eps);
void THNN_CudaDoubleSqrt_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, double eps);
void THNN_CudaHalfLogSigmoid_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *buffer);
void THNN_CudaLogSigmoid_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *buffer);
void THNN_CudaDoubleLogSigmoid_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *buffer);
void THNN_CudaHalfLogSigmoid_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *buffer);
void THNN_CudaLogSigmoid_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *buffer);
void THNN_CudaDoubleLogSigmoid_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *buffer);
/**
 * Draws come from the state's generator, whatever `generator` is.
 */
void THNN_CudaHalfRReLU_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *noise, double lower, double upper, bool train, bool inplace, void *generator);
/**
 * Draws come from the state's generator, whatever `generator` is.
 */
void THNN_CudaRReLU_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *noise, double lower, double upper, bool train, bool inplace, void *generator);
/**
 * Draws come from the state's generator, whatever `generator` is.
 */
void THNN_CudaDoubleRReLU_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *noise, double lower, double upper, bool train, bool inplace, void *generator);
void THNN_CudaHalfRReLU_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *noise, double lower, double upper, bool train, bool inplace);
void THNN_CudaRReLU_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *noise, double lower, double upper, bool train, bool inplace);
void THNN_CudaDoubleRReLU_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *noise, double lower, double upper, bool train, bool inplace);
void THNN_CudaHalfTemporalConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, int32_t kW, int32_t dW, int32_t inputFrameSize, int32_t outputFrameSize);
void THNN_CudaTemporalConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, int32_t kW, int32_t dW, int32_t inputFrameSize, int32_t outputFrameSize);
void THNN_CudaDoubleTemporalConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, int32_t kW, int32_t dW, int32_t inputFrameSize, int32_t outputFrameSize);
void THNN_CudaHalfTemporalConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, int32_t kW, int32_t dW);
void THNN_CudaTemporalConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, int32_t kW, int32_t dW);
void THNN_CudaDoubleTemporalConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, int32_t kW, int32_t dW);
void THNN_CudaHalfTemporalConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, int32_t kW, int32_t dW, float scale);
void THNN_CudaTemporalConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, int32_t kW, int32_t dW, float scale);
void THNN_CudaDoubleTemporalConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, int32_t kW, int32_t dW, double scale);
void THNN_CudaHalfTemporalRowConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst);
void THNN_CudaTemporalRowConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst);
void THNN_CudaDoubleTemporalRowConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst);
void THNN_CudaHalfTemporalRowConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst);
void THNN_CudaTemporalRowConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst);
void THNN_CudaDoubleTemporalRowConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst);
void THNN_CudaHalfTemporalRowConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst, float scale);
void THNN_CudaTemporalRowConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst, float scale);
void THNN_CudaDoubleTemporalRowConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst, double scale);
void THNN_CudaHalfSpatialConvolutionMM_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_CudaSpatialConvolutionMM_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_CudaDoubleSpatialConvolutionMM_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_CudaHalfSpatialConvolutionMM_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_CudaSpatialConvolutionMM_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_CudaDoubleSpatialConvolutionMM_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_CudaHalfSpatialConvolutionMM_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, float scale);
void THNN_CudaSpatialConvolutionMM_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, float scale);
void THNN_CudaDoubleSpatialConvolutionMM_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, double scale);
void THNN_CudaHalfSpatialDilatedConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaSpatialDilatedConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaDoubleSpatialDilatedConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaHalfSpatialDilatedConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaSpatialDilatedConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaDoubleSpatialDilatedConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaHalfSpatialDilatedConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, float scale);
void THNN_CudaSpatialDilatedConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, float scale);
void THNN_CudaDoubleSpatialDilatedConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, double scale);
void THNN_CudaHalfSpatialFullConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH);
void THNN_CudaSpatialFullConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH);
void THNN_CudaDoubleSpatialFullConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH);
void THNN_CudaHalfSpatialFullConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH);
void THNN_CudaSpatialFullConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH);
void THNN_CudaDoubleSpatialFullConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH);
void THNN_CudaHalfSpatialFullConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH, float scale);
void THNN_CudaSpatialFullConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH, float scale);
void THNN_CudaDoubleSpatialFullConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH, double scale);
void THNN_CudaHalfSpatialFullDilatedConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH);
void THNN_CudaSpatialFullDilatedConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH);
void THNN_CudaDoubleSpatialFullDilatedConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH);
void THNN_CudaHalfSpatialFullDilatedConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH);
void THNN_CudaSpatialFullDilatedConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH);
void THNN_CudaDoubleSpatialFullDilatedConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH);
void THNN_CudaHalfSpatialFullDilatedConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH, float scale);
void THNN_CudaSpatialFullDilatedConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH, float scale);
void THNN_CudaDoubleSpatialFullDilatedConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH, double scale);
void THNN_CudaHalfSpatialConvolutionLocal_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight);
void THNN_CudaSpatialConvolutionLocal_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight);
void THNN_CudaDoubleSpatialConvolutionLocal_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight);
void THNN_CudaHalfSpatialConvolutionLocal_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight);
void THNN_CudaSpatialConvolutionLocal_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight);
void THNN_CudaDoubleSpatialConvolutionLocal_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight);
void THNN_CudaHalfSpatialConvolutionLocal_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight, float scale);
void THNN_CudaSpatialConvolutionLocal_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight, float scale);
void THNN_CudaDoubleSpatialConvolutionLocal_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight, double scale);
void THNN_CudaHalfVolumetricConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH);
void THNN_CudaVolumetricConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH);
void THNN_CudaDoubleVolumetricConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH);
void THNN_CudaHalfVolumetricConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *finput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH);
void THNN_CudaVolumetricConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *finput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH);
void THNN_CudaDoubleVolumetricConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *finput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH);
void THNN_CudaHalfVolumetricConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, float scale);
void THNN_CudaVolumetricConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, float scale);
void THNN_CudaDoubleVolumetricConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, double scale);
void THNN_CudaHalfVolumetricDilatedConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH);
void THNN_CudaVolumetricDilatedConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *columns, THCudaTensor *ones, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH);
void THNN_CudaDoubleVolumetricDilatedConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH);
void THNN_CudaHalfVolumetricDilatedConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *columns, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH);
void THNN_CudaVolumetricDilatedConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *columns, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH);
void THNN_CudaDoubleVolumetricDilatedConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *columns, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH);
void THNN_CudaHalfVolumetricDilatedConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, float scale);
void THNN_CudaVolumetricDilatedConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *columns, THCudaTensor *ones, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, float scale);
void THNN_CudaDoubleVolumetricDilatedConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, double scale);
void THNN_CudaHalfIm2Col_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaIm2Col_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaDoubleIm2Col_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaHalfIm2Col_updateGradInput(THCState *state, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, int32_t inputHeight, int32_t inputWidth, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaIm2Col_updateGradInput(THCState *state, THCudaTensor *gradOutput, THCudaTensor *gradInput, int32_t inputHeight, int32_t inputWidth, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaDoubleIm2Col_updateGradInput(THCState *state, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, int32_t inputHeight, int32_t inputWidth, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaHalfCol2Im_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t outputHeight, int32_t outputWidth, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaCol2Im_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t outputHeight, int32_t outputWidth, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaDoubleCol2Im_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t outputHeight, int32_t outputWidth, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaHalfCol2Im_updateGradInput(THCState *state, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaCol2Im_updateGradInput(THCState *state, THCudaTensor *gradOutput, THCudaTensor *gradInput, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaDoubleCol2Im_updateGradInput(THCState *state, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_CudaHalfSpatialDepthwiseConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaSpatialDepthwiseConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaDoubleSpatialDepthwiseConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaHalfSpatialDepthwiseConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaSpatialDepthwiseConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaDoubleSpatialDepthwiseConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaHalfSpatialDepthwiseConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaSpatialDepthwiseConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaDoubleSpatialDepthwiseConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_CudaHalfLookupTable_renorm(THCState *state, THCudaLongTensor *idx, THCudaHalfTensor *weight, float maxNorm, float normType);
void THNN_CudaLookupTable_renorm(THCState *state, THCudaLongTensor *idx, THCudaTensor *weight, float maxNorm, float normType);
void THNN_CudaDoubleLookupTable_renorm(THCState *state, THCudaLongTensor *idx, THCudaDoubleTensor *weight, double maxNorm, double normType);
/**
 * Each row of `input` is (sample, feature, value), counting from 1. `output` must have its size
 * already.
 */
void THNN_CudaHalfSparseLinear_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias);
/**
 * Each row of `input` is (sample, feature, value), counting from 1. `output` must have its size
 * already.
 */
void THNN_CudaSparseLinear_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias);
/**
 * Each row of `input` is (sample, feature, value), counting from 1. `output` must have its size
 * already.
 */
void THNN_CudaDoubleSparseLinear_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias);
void THNN_CudaHalfSparseLinear_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *weight, THCudaHalfTensor *bias, float weightDecay, float scale);
void THNN_CudaSparseLinear_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *weight, THCudaTensor *bias, float weightDecay, float scale);
void THNN_CudaDoubleSparseLinear_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, double weightDecay, double scale);
/**
 * `input` is samples x entries x (feature, value), counting from 1.
 */
void THNN_CudaHalfSparseLinear_legacyUpdateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias);
/**
 * `input` is samples x entries x (feature, value), counting from 1.
 */
void THNN_CudaSparseLinear_legacyUpdateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias);
/**
 * `input` is samples x entries x (feature, value), counting from 1.
 */
void THNN_CudaDoubleSparseLinear_legacyUpdateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias);
void THNN_CudaHalfSparseLinear_legacyAccGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *weight, THCudaHalfTensor *bias, float weightDecay, float scale);
void THNN_CudaSparseLinear_legacyAccGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *weight, THCudaTensor *bias, float weightDecay, float scale);
void THNN_CudaDoubleSparseLinear_legacyAccGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, double weightDecay, double scale);
void THNN_CudaHalfIndexLinear_updateOutput(THCState *state, THCudaLongTensor *keys, int64_t keysOffset, THCudaHalfTensor *values, THCudaLongTensor *sizes, THCudaLongTensor *cumSumSizes, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *normalizedValues, int32_t train);
void THNN_CudaIndexLinear_updateOutput(THCState *state, THCudaLongTensor *keys, int64_t keysOffset, THCudaTensor *values, THCudaLongTensor *sizes, THCudaLongTensor *cumSumSizes, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *normalizedValues, int32_t train);
void THNN_CudaDoubleIndexLinear_updateOutput(THCState *state, THCudaLongTensor *keys, int64_t keysOffset, THCudaDoubleTensor *values, THCudaLongTensor *sizes, THCudaLongTensor *cumSumSizes, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *normalizedValues, int32_t train);
/**
 * `gradWeight` is overwritten with one row for each key.
 */
void THNN_CudaHalfIndexLinear_accGradParameters(THCState *state, THCudaLongTensor *keys, int64_t keysOffset, THCudaHalfTensor *values, THCudaLongTensor *sizes, THCudaLongTensor *cumSumSizes, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *valuesBuffer, float weightDecay, float scale);
/**
 * `gradWeight` is overwritten with one row for each key.
 */
void THNN_CudaIndexLinear_accGradParameters(THCState *state, THCudaLongTensor *keys, int64_t keysOffset, THCudaTensor *values, THCudaLongTensor *sizes, THCudaLongTensor *cumSumSizes, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *valuesBuffer, float weightDecay, float scale);
/**
 * `gradWeight` is overwritten with one row for each key.
 */
void THNN_CudaDoubleIndexLinear_accGradParameters(THCState *state, THCudaLongTensor *keys, int64_t keysOffset, THCudaDoubleTensor *values, THCudaLongTensor *sizes, THCudaLongTensor *cumSumSizes, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *valuesBuffer, double weightDecay, double scale);
void THNN_CudaHalfIndexLinear_accUpdateGradParameters(THCState *state, THCudaLongTensor *keys, int64_t keysOffset, THCudaHalfTensor *values, THCudaLongTensor *sizes, THCudaLongTensor *cumSumSizes, THCudaHalfTensor *gradOutput, THCudaHalfTensor *weight, THCudaHalfTensor *bias, float weightDecay, float scale);
void THNN_CudaIndexLinear_accUpdateGradParameters(THCState *state, THCudaLongTensor *keys, int64_t keysOffset, THCudaTensor *values, THCudaLongTensor *sizes, THCudaLongTensor *cumSumSizes, THCudaTensor *gradOutput, THCudaTensor *weight, THCudaTensor *bias, float weightDecay, float scale);
void THNN_CudaDoubleIndexLinear_accUpdateGradParameters(THCState *state, THCudaLongTensor *keys, int64_t keysOffset, THCudaDoubleTensor *values, THCudaLongTensor *sizes, THCudaLongTensor *cumSumSizes, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, double weightDecay, double scale);
void THNN_CudaHalfIndexLinear_updateParameters(THCState *state, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaLongTensor *runningKeys, THCudaLongTensor *cumSumSizes, int64_t keysOffset, float weightDecay, float learningRate);
void THNN_CudaIndexLinear_updateParameters(THCState *state, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *weight, THCudaTensor *bias, THCudaLongTensor *runningKeys, THCudaLongTensor *cumSumSizes, int64_t keysOffset, float weightDecay, float learningRate);
void THNN_CudaDoubleIndexLinear_updateParameters(THCState *state, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaLongTensor *runningKeys, THCudaLongTensor *cumSumSizes, int64_t keysOffset, double weightDecay, double learningRate);
void THNN_CudaHalfLookupTable_accGradParameters(THCState *state, THCudaLongTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaLongTensor *count, THCudaLongTensor *sorted, THCudaLongTensor *indices, bool scaleGradByFreq, int32_t paddingValue, float scale);
void THNN_CudaLookupTable_accGradParameters(THCState *state, THCudaLongTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaLongTensor *count, THCudaLongTensor *sorted, THCudaLongTensor *indices, bool scaleGradByFreq, int32_t paddingValue, float scale);
void THNN_CudaDoubleLookupTable_accGradParameters(THCState *state, THCudaLongTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaLongTensor *count, THCudaLongTensor *sorted, THCudaLongTensor *indices, bool scaleGradByFreq, int32_t paddingValue, double scale);
/**
 * Mode 0 sums each bag. Mode 1 averages it, and leaves its size in `seq_length`.
 */
void THNN_CudaHalfLookupTableBag_updateOutput(THCState *state, THCudaLongTensor *input, THCudaLongTensor *offsets, THCudaHalfTensor *weight, THCudaHalfTensor *output, THCudaLongTensor *offset2bag, int32_t mode, THCudaLongTensor *seq_length);
/**
 * Mode 0 sums each bag. Mode 1 averages it, and leaves its size in `seq_length`.
 */
void THNN_CudaLookupTableBag_updateOutput(THCState *state, THCudaLongTensor *input, THCudaLongTensor *offsets, THCudaTensor *weight, THCudaTensor *output, THCudaLongTensor *offset2bag, int32_t mode, THCudaLongTensor *seq_length);
/**
 * Mode 0 sums each bag. Mode 1 averages it, and leaves its size in `seq_length`.
 */
void THNN_CudaDoubleLookupTableBag_updateOutput(THCState *state, THCudaLongTensor *input, THCudaLongTensor *offsets, THCudaDoubleTensor *weight, THCudaDoubleTensor *output, THCudaLongTensor *offset2bag, int32_t mode, THCudaLongTensor *seq_length);
void THNN_CudaHalfLookupTableBag_accGradParameters(THCState *state, THCudaLongTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaLongTensor *offset2bag, THCudaLongTensor *count, THCudaLongTensor *sortedIndices, THCudaLongTensor *origIndices, bool scaleGradByFreq, int32_t mode, THCudaLongTensor *seq_length, float scale);
void THNN_CudaLookupTableBag_accGradParameters(THCState *state, THCudaLongTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaLongTensor *offset2bag, THCudaLongTensor *count, THCudaLongTensor *sortedIndices, THCudaLongTensor *origIndices, bool scaleGradByFreq, int32_t mode, THCudaLongTensor *seq_length, float scale);
void THNN_CudaDoubleLookupTableBag_accGradParameters(THCState *state, THCudaLongTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaLongTensor *offset2bag, THCudaLongTensor *count, THCudaLongTensor *sortedIndices, THCudaLongTensor *origIndices, bool scaleGradByFreq, int32_t mode, THCudaLongTensor *seq_length, double scale);
void THNN_CudaHalfSparseLinear_zeroGradParameters(THCState *state, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *lastInput);
void THNN_CudaSparseLinear_zeroGradParameters(THCState *state, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *lastInput);
void THNN_CudaDoubleSparseLinear_zeroGradParameters(THCState *state, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *lastInput);
void THNN_CudaHalfSparseLinear_updateParameters(THCState *state, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *lastInput, float learningRate);
void THNN_CudaSparseLinear_updateParameters(THCState *state, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *lastInput, float learningRate);
void THNN_CudaDoubleSparseLinear_updateParameters(THCState *state, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *lastInput, double learningRate);
void THNN_CudaHalfMarginCriterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *output, bool sizeAverage, float margin);
void THNN_CudaMarginCriterion_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *output, bool sizeAverage, float margin);
void THNN_CudaDoubleMarginCriterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *output, bool sizeAverage, double margin);
void THNN_CudaHalfMarginCriterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *gradInput, bool sizeAverage, float margin);
void THNN_CudaMarginCriterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *gradInput, bool sizeAverage, float margin);
void THNN_CudaDoubleMarginCriterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *gradInput, bool sizeAverage, double margin);
void THNN_CudaHalfL1Cost_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output);
void THNN_CudaL1Cost_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output);
void THNN_CudaDoubleL1Cost_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output);
void THNN_CudaHalfL1Cost_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput);
void THNN_CudaL1Cost_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput);
void THNN_CudaDoubleL1Cost_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput);
/**
 * `saveStd` gets the inverse of the batch's deviation. `runningVar` follows the unbiased variance.
 */
void THNN_CudaHalfBatchNormalization_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *runningMean, THCudaHalfTensor *runningVar, THCudaHalfTensor *saveMean, THCudaHalfTensor *saveStd, bool train, double momentum, double eps);
/**
 * `saveStd` gets the inverse of the batch's deviation. `runningVar` follows the unbiased variance.
 */
void THNN_CudaBatchNormalization_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *runningMean, THCudaTensor *runningVar, THCudaTensor *saveMean, THCudaTensor *saveStd, bool train, double momentum, double eps);
/**
 * `saveStd` gets the inverse of the batch's deviation. `runningVar` follows the unbiased variance.
 */
void THNN_CudaDoubleBatchNormalization_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *runningMean, THCudaDoubleTensor *runningVar, THCudaDoubleTensor *saveMean, THCudaDoubleTensor *saveStd, bool train, double momentum, double eps);
void THNN_CudaHalfBatchNormalization_backward(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *weight, THCudaHalfTensor *runningMean, THCudaHalfTensor *runningVar, THCudaHalfTensor *saveMean, THCudaHalfTensor *saveStd, bool train, double scale, double eps);
void THNN_CudaBatchNormalization_backward(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *weight, THCudaTensor *runningMean, THCudaTensor *runningVar, THCudaTensor *saveMean, THCudaTensor *saveStd, bool train, double scale, double eps);
void THNN_CudaDoubleBatchNormalization_backward(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *weight, THCudaDoubleTensor *runningMean, THCudaDoubleTensor *runningVar, THCudaDoubleTensor *saveMean, THCudaDoubleTensor *saveStd, bool train, double scale, double eps);
void THNN_CudaHalfSpatialCrossMapLRN_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *scale, int32_t size, float alpha, float beta, float k);
void THNN_CudaSpatialCrossMapLRN_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *scale, int32_t size, float alpha, float beta, float k);
void THNN_CudaDoubleSpatialCrossMapLRN_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *scale, int32_t size, double alpha, double beta, double k);
void THNN_CudaHalfSpatialCrossMapLRN_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *scale, THCudaHalfTensor *output, int32_t size, float alpha, float beta, float k);
void THNN_CudaSpatialCrossMapLRN_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *scale, THCudaTensor *output, int32_t size, float alpha, float beta, float k);
void THNN_CudaDoubleSpatialCrossMapLRN_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *scale, THCudaDoubleTensor *output, int32_t size, double alpha, double beta, double k);
void THNN_CudaHalfTemporalMaxPooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaLongTensor *indices, int32_t kw, int32_t dw);
void THNN_CudaTemporalMaxPooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaLongTensor *indices, int32_t kw, int32_t dw);
void THNN_CudaDoubleTemporalMaxPooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaLongTensor *indices, int32_t kw, int32_t dw);
void THNN_CudaHalfTemporalMaxPooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, THCudaLongTensor *indices, int32_t kw, int32_t dw);
void THNN_CudaTemporalMaxPooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, THCudaLongTensor *indices, int32_t kw, int32_t dw);
void THNN_CudaDoubleTemporalMaxPooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, THCudaLongTensor *indices, int32_t kw, int32_t dw);
void THNN_CudaHalfSpatialMaxPooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaSpatialMaxPooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaDoubleSpatialMaxPooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaHalfSpatialMaxPooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaSpatialMaxPooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaDoubleSpatialMaxPooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaHalfSpatialDilatedMaxPooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaSpatialDilatedMaxPooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaDoubleSpatialDilatedMaxPooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaHalfSpatialDilatedMaxPooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaSpatialDilatedMaxPooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaDoubleSpatialDilatedMaxPooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, THCudaLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaHalfVolumetricMaxPooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaVolumetricMaxPooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaDoubleVolumetricMaxPooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaHalfVolumetricMaxPooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaVolumetricMaxPooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaDoubleVolumetricMaxPooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_CudaHalfVolumetricDilatedMaxPooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, int32_t dilation_t, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaVolumetricDilatedMaxPooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, int32_t dilation_t, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaDoubleVolumetricDilatedMaxPooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, int32_t dilation_t, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaHalfVolumetricDilatedMaxPooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, int32_t dilation_t, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaVolumetricDilatedMaxPooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, int32_t dilation_t, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaDoubleVolumetricDilatedMaxPooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, THCudaLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, int32_t dilation_t, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_CudaHalfSpatialAveragePooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaSpatialAveragePooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaDoubleSpatialAveragePooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaHalfSpatialAveragePooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaSpatialAveragePooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaDoubleSpatialAveragePooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaHalfVolumetricAveragePooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaVolumetricAveragePooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaDoubleVolumetricAveragePooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaHalfVolumetricAveragePooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaVolumetricAveragePooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaDoubleVolumetricAveragePooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_CudaHalfSpatialAdaptiveAveragePooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t output_w, int32_t output_h);
void THNN_CudaSpatialAdaptiveAveragePooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t output_w, int32_t output_h);
void THNN_CudaDoubleSpatialAdaptiveAveragePooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t output_w, int32_t output_h);
void THNN_CudaHalfSpatialAdaptiveAveragePooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input);
void THNN_CudaSpatialAdaptiveAveragePooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input);
void THNN_CudaDoubleSpatialAdaptiveAveragePooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input);
void THNN_CudaHalfVolumetricAdaptiveMaxPooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h);
void THNN_CudaVolumetricAdaptiveMaxPooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h);
void THNN_CudaDoubleVolumetricAdaptiveMaxPooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h);
void THNN_CudaHalfVolumetricAdaptiveMaxPooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, THCudaLongTensor *indices);
void THNN_CudaVolumetricAdaptiveMaxPooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, THCudaLongTensor *indices);
void THNN_CudaDoubleVolumetricAdaptiveMaxPooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, THCudaLongTensor *indices);
void THNN_CudaHalfVolumetricAdaptiveAveragePooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t output_t, int32_t output_w, int32_t output_h);
void THNN_CudaVolumetricAdaptiveAveragePooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t output_t, int32_t output_w, int32_t output_h);
void THNN_CudaDoubleVolumetricAdaptiveAveragePooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t output_t, int32_t output_w, int32_t output_h);
void THNN_CudaHalfVolumetricAdaptiveAveragePooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input);
void THNN_CudaVolumetricAdaptiveAveragePooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input);
void THNN_CudaDoubleVolumetricAdaptiveAveragePooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input);
void THNN_CudaHalfSpatialFractionalMaxPooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t output_w, int32_t output_h, int32_t kw, int32_t kh, THCudaLongTensor *indices, THCudaHalfTensor *random_samples);
void THNN_CudaSpatialFractionalMaxPooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t output_w, int32_t output_h, int32_t kw, int32_t kh, THCudaLongTensor *indices, THCudaTensor *random_samples);
void THNN_CudaDoubleSpatialFractionalMaxPooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t output_w, int32_t output_h, int32_t kw, int32_t kh, THCudaLongTensor *indices, THCudaDoubleTensor *random_samples);
void THNN_CudaHalfSpatialFractionalMaxPooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t output_w, int32_t output_h, int32_t kw, int32_t kh, THCudaLongTensor *indices);
void THNN_CudaSpatialFractionalMaxPooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t output_w, int32_t output_h, int32_t kw, int32_t kh, THCudaLongTensor *indices);
void THNN_CudaDoubleSpatialFractionalMaxPooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t output_w, int32_t output_h, int32_t kw, int32_t kh, THCudaLongTensor *indices);
/**
 * Unlike the other volumetric layers, this one is laid out height, width, time.
 */
void THNN_CudaHalfVolumetricFractionalMaxPooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t output_t, int32_t output_w, int32_t output_h, int32_t kt, int32_t kw, int32_t kh, THCudaLongTensor *indices, THCudaHalfTensor *random_samples);
/**
 * Unlike the other volumetric layers, this one is laid out height, width, time.
 */
void THNN_CudaVolumetricFractionalMaxPooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t output_t, int32_t output_w, int32_t output_h, int32_t kt, int32_t kw, int32_t kh, THCudaLongTensor *indices, THCudaTensor *random_samples);
/**
 * Unlike the other volumetric layers, this one is laid out height, width, time.
 */
void THNN_CudaDoubleVolumetricFractionalMaxPooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t output_t, int32_t output_w, int32_t output_h, int32_t kt, int32_t kw, int32_t kh, THCudaLongTensor *indices, THCudaDoubleTensor *random_samples);
void THNN_CudaHalfVolumetricFractionalMaxPooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t output_t, int32_t output_w, int32_t output_h, int32_t kt, int32_t kw, int32_t kh, THCudaLongTensor *indices);
void THNN_CudaVolumetricFractionalMaxPooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t output_t, int32_t output_w, int32_t output_h, int32_t kt, int32_t kw, int32_t kh, THCudaLongTensor *indices);
void THNN_CudaDoubleVolumetricFractionalMaxPooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t output_t, int32_t output_w, int32_t output_h, int32_t kt, int32_t kw, int32_t kh, THCudaLongTensor *indices);
void THNN_CudaHalfFeatureLPPooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, float power, int32_t width, int32_t stride, bool batch_mode);
void THNN_CudaFeatureLPPooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, float power, int32_t width, int32_t stride, bool batch_mode);
void THNN_CudaDoubleFeatureLPPooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, double power, int32_t width, int32_t stride, bool batch_mode);
void THNN_CudaHalfFeatureLPPooling_updateGradInput(THCState *state, THCudaHalfTensor *grad_output, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *grad_input, float power, int32_t width, int32_t stride, bool batch_mode);
void THNN_CudaFeatureLPPooling_updateGradInput(THCState *state, THCudaTensor *grad_output, THCudaTensor *input, THCudaTensor *output, THCudaTensor *grad_input, float power, int32_t width, int32_t stride, bool batch_mode);
void THNN_CudaDoubleFeatureLPPooling_updateGradInput(THCState *state, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *grad_input, double power, int32_t width, int32_t stride, bool batch_mode);
void THNN_CudaHalfSpatialSubSampling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, int32_t kw, int32_t kh, int32_t dw, int32_t dh);
void THNN_CudaSpatialSubSampling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, int32_t kw, int32_t kh, int32_t dw, int32_t dh);
void THNN_CudaDoubleSpatialSubSampling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, int32_t kw, int32_t kh, int32_t dw, int32_t dh);
void THNN_CudaHalfSpatialSubSampling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, THCudaHalfTensor *weight, int32_t kw, int32_t kh, int32_t dw, int32_t dh);
void THNN_CudaSpatialSubSampling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, THCudaTensor *weight, int32_t kw, int32_t kh, int32_t dw, int32_t dh);
void THNN_CudaDoubleSpatialSubSampling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, THCudaDoubleTensor *weight, int32_t kw, int32_t kh, int32_t dw, int32_t dh);
void THNN_CudaHalfSpatialSubSampling_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_weight, THCudaHalfTensor *grad_bias, int32_t kw, int32_t kh, int32_t dw, int32_t dh, float scale);
void THNN_CudaSpatialSubSampling_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_weight, THCudaTensor *grad_bias, int32_t kw, int32_t kh, int32_t dw, int32_t dh, float scale);
void THNN_CudaDoubleSpatialSubSampling_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_weight, THCudaDoubleTensor *grad_bias, int32_t kw, int32_t kh, int32_t dw, int32_t dh, double scale);
void THNN_CudaHalfSpatialMaxUnpooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_CudaSpatialMaxUnpooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_CudaDoubleSpatialMaxUnpooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_CudaHalfSpatialMaxUnpooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, THCudaLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_CudaSpatialMaxUnpooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, THCudaLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_CudaDoubleSpatialMaxUnpooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, THCudaLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_CudaHalfVolumetricMaxUnpooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h);
void THNN_CudaVolumetricMaxUnpooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h);
void THNN_CudaDoubleVolumetricMaxUnpooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h);
void THNN_CudaHalfVolumetricMaxUnpooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, THCudaLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h);
void THNN_CudaVolumetricMaxUnpooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, THCudaLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h);
void THNN_CudaDoubleVolumetricMaxUnpooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, THCudaLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h);
/**
 * `storage` must hold five values for each one of `hx`.
 */
void THNN_CudaHalfGRUFused_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *hidden, THCudaHalfTensor *bias1, THCudaHalfTensor *bias2, THCudaHalfTensor *hx, THCudaHalfTensor *hy, THCudaHalfTensor *storage);
/**
 * `storage` must hold five values for each one of `hx`.
 */
void THNN_CudaGRUFused_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *hidden, THCudaTensor *bias1, THCudaTensor *bias2, THCudaTensor *hx, THCudaTensor *hy, THCudaTensor *storage);
/**
 * `storage` must hold five values for each one of `hx`.
 */
void THNN_CudaDoubleGRUFused_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *hidden, THCudaDoubleTensor *bias1, THCudaDoubleTensor *bias2, THCudaDoubleTensor *hx, THCudaDoubleTensor *hy, THCudaDoubleTensor *storage);
void THNN_CudaHalfGRUFused_updateGradInput(THCState *state, THCudaHalfTensor *gradInInput, THCudaHalfTensor *gradInHidden, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInputHx, THCudaHalfTensor *storage);
void THNN_CudaGRUFused_updateGradInput(THCState *state, THCudaTensor *gradInInput, THCudaTensor *gradInHidden, THCudaTensor *gradOutput, THCudaTensor *gradInputHx, THCudaTensor *storage);
void THNN_CudaDoubleGRUFused_updateGradInput(THCState *state, THCudaDoubleTensor *gradInInput, THCudaDoubleTensor *gradInHidden, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInputHx, THCudaDoubleTensor *storage);
/**
 * Overwrites `input` with what the backward pass takes as `storage`.
 */
void THNN_CudaHalfLSTMFused_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *hidden, THCudaHalfTensor *bias1, THCudaHalfTensor *bias2, THCudaHalfTensor *prevC, THCudaHalfTensor *hy, THCudaHalfTensor *cy);
/**
 * Overwrites `input` with what the backward pass takes as `storage`.
 */
void THNN_CudaLSTMFused_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *hidden, THCudaTensor *bias1, THCudaTensor *bias2, THCudaTensor *prevC, THCudaTensor *hy, THCudaTensor *cy);
/**
 * Overwrites `input` with what the backward pass takes as `storage`.
 */
void THNN_CudaDoubleLSTMFused_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *hidden, THCudaDoubleTensor *bias1, THCudaDoubleTensor *bias2, THCudaDoubleTensor *prevC, THCudaDoubleTensor *hy, THCudaDoubleTensor *cy);
void THNN_CudaHalfLSTMFused_updateGradInput(THCState *state, THCudaHalfTensor *storage, THCudaHalfTensor *gradInGates, THCudaHalfTensor *prevC, THCudaHalfTensor *cy, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradOutputCell, THCudaHalfTensor *gradInputCx);
void THNN_CudaLSTMFused_updateGradInput(THCState *state, THCudaTensor *storage, THCudaTensor *gradInGates, THCudaTensor *prevC, THCudaTensor *cy, THCudaTensor *gradOutput, THCudaTensor *gradOutputCell, THCudaTensor *gradInputCx);
void THNN_CudaDoubleLSTMFused_updateGradInput(THCState *state, THCudaDoubleTensor *storage, THCudaDoubleTensor *gradInGates, THCudaDoubleTensor *prevC, THCudaDoubleTensor *cy, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradOutputCell, THCudaDoubleTensor *gradInputCx);
void THNN_CudaHalfTemporalReflectionPadding_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t left, int32_t right);
void THNN_CudaTemporalReflectionPadding_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t left, int32_t right);
void THNN_CudaDoubleTemporalReflectionPadding_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t left, int32_t right);
void THNN_CudaHalfTemporalReflectionPadding_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t left, int32_t right);
void THNN_CudaTemporalReflectionPadding_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t left, int32_t right);
void THNN_CudaDoubleTemporalReflectionPadding_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t left, int32_t right);
void THNN_CudaHalfSpatialReflectionPadding_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaSpatialReflectionPadding_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaDoubleSpatialReflectionPadding_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaHalfSpatialReflectionPadding_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaSpatialReflectionPadding_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaDoubleSpatialReflectionPadding_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaHalfTemporalReplicationPadding_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t left, int32_t right);
void THNN_CudaTemporalReplicationPadding_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t left, int32_t right);
void THNN_CudaDoubleTemporalReplicationPadding_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t left, int32_t right);
void THNN_CudaHalfTemporalReplicationPadding_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t left, int32_t right);
void THNN_CudaTemporalReplicationPadding_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t left, int32_t right);
void THNN_CudaDoubleTemporalReplicationPadding_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t left, int32_t right);
void THNN_CudaHalfSpatialReplicationPadding_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaSpatialReplicationPadding_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaDoubleSpatialReplicationPadding_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaHalfSpatialReplicationPadding_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaSpatialReplicationPadding_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaDoubleSpatialReplicationPadding_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_CudaHalfVolumetricReplicationPadding_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom, int32_t front, int32_t back);
void THNN_CudaVolumetricReplicationPadding_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom, int32_t front, int32_t back);
void THNN_CudaDoubleVolumetricReplicationPadding_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom, int32_t front, int32_t back);
void THNN_CudaHalfVolumetricReplicationPadding_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom, int32_t front, int32_t back);
void THNN_CudaVolumetricReplicationPadding_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom, int32_t front, int32_t back);
void THNN_CudaDoubleVolumetricReplicationPadding_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom, int32_t front, int32_t back);
void THNN_CudaHalfTemporalUpSamplingNearest_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t scale_factor);
void THNN_CudaTemporalUpSamplingNearest_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t scale_factor);
void THNN_CudaDoubleTemporalUpSamplingNearest_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t scale_factor);
void THNN_CudaHalfTemporalUpSamplingNearest_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t scale_factor);
void THNN_CudaTemporalUpSamplingNearest_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t scale_factor);
void THNN_CudaDoubleTemporalUpSamplingNearest_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t scale_factor);
void THNN_CudaHalfSpatialUpSamplingNearest_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t scale_factor);
void THNN_CudaSpatialUpSamplingNearest_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t scale_factor);
void THNN_CudaDoubleSpatialUpSamplingNearest_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t scale_factor);
void THNN_CudaHalfSpatialUpSamplingNearest_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t scale_factor);
void THNN_CudaSpatialUpSamplingNearest_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t scale_factor);
void THNN_CudaDoubleSpatialUpSamplingNearest_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t scale_factor);
void THNN_CudaHalfVolumetricUpSamplingNearest_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t scale_factor);
void THNN_CudaVolumetricUpSamplingNearest_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t scale_factor);
void THNN_CudaDoubleVolumetricUpSamplingNearest_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t scale_factor);
void THNN_CudaHalfVolumetricUpSamplingNearest_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t scale_factor);
void THNN_CudaVolumetricUpSamplingNearest_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t scale_factor);
void THNN_CudaDoubleVolumetricUpSamplingNearest_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t scale_factor);
void THNN_CudaHalfTemporalUpSamplingLinear_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t output_w);
void THNN_CudaTemporalUpSamplingLinear_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t output_w);
void THNN_CudaDoubleTemporalUpSamplingLinear_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t output_w);
void THNN_CudaHalfTemporalUpSamplingLinear_updateGradInput(THCState *state, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t batch, int32_t channels, int32_t input_w, int32_t output_w);
void THNN_CudaTemporalUpSamplingLinear_updateGradInput(THCState *state, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t batch, int32_t channels, int32_t input_w, int32_t output_w);
void THNN_CudaDoubleTemporalUpSamplingLinear_updateGradInput(THCState *state, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t batch, int32_t channels, int32_t input_w, int32_t output_w);
void THNN_CudaHalfSpatialUpSamplingBilinear_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t output_h, int32_t output_w);
void THNN_CudaSpatialUpSamplingBilinear_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t output_h, int32_t output_w);
void THNN_CudaDoubleSpatialUpSamplingBilinear_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t output_h, int32_t output_w);
void THNN_CudaHalfSpatialUpSamplingBilinear_updateGradInput(THCState *state, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t batch, int32_t channels, int32_t input_h, int32_t input_w, int32_t output_h, int32_t output_w);
void THNN_CudaSpatialUpSamplingBilinear_updateGradInput(THCState *state, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t batch, int32_t channels, int32_t input_h, int32_t input_w, int32_t output_h, int32_t output_w);
void THNN_CudaDoubleSpatialUpSamplingBilinear_updateGradInput(THCState *state, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t batch, int32_t channels, int32_t input_h, int32_t input_w, int32_t output_h, int32_t output_w);
void THNN_CudaHalfVolumetricUpSamplingTrilinear_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, int32_t output_d, int32_t output_h, int32_t output_w);
void THNN_CudaVolumetricUpSamplingTrilinear_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, int32_t output_d, int32_t output_h, int32_t output_w);
void THNN_CudaDoubleVolumetricUpSamplingTrilinear_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, int32_t output_d, int32_t output_h, int32_t output_w);
void THNN_CudaHalfVolumetricUpSamplingTrilinear_updateGradInput(THCState *state, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, int32_t batch, int32_t channels, int32_t input_d, int32_t input_h, int32_t input_w, int32_t output_d, int32_t output_h, int32_t output_w);
void THNN_CudaVolumetricUpSamplingTrilinear_updateGradInput(THCState *state, THCudaTensor *grad_output, THCudaTensor *grad_input, int32_t batch, int32_t channels, int32_t input_d, int32_t input_h, int32_t input_w, int32_t output_d, int32_t output_h, int32_t output_w);
void THNN_CudaDoubleVolumetricUpSamplingTrilinear_updateGradInput(THCState *state, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, int32_t batch, int32_t channels, int32_t input_d, int32_t input_h, int32_t input_w, int32_t output_d, int32_t output_h, int32_t output_w);
void THNN_CudaHalfSpatialGridSamplerBilinear_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grid, THCudaHalfTensor *output, int32_t padding_mode);
void THNN_CudaSpatialGridSamplerBilinear_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *grid, THCudaTensor *output, int32_t padding_mode);
void THNN_CudaDoubleSpatialGridSamplerBilinear_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grid, THCudaDoubleTensor *output, int32_t padding_mode);
void THNN_CudaHalfSpatialGridSamplerBilinear_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_input, THCudaHalfTensor *grid, THCudaHalfTensor *grad_grid, THCudaHalfTensor *grad_output, int32_t padding_mode);
void THNN_CudaSpatialGridSamplerBilinear_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_input, THCudaTensor *grid, THCudaTensor *grad_grid, THCudaTensor *grad_output, int32_t padding_mode);
void THNN_CudaDoubleSpatialGridSamplerBilinear_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_input, THCudaDoubleTensor *grid, THCudaDoubleTensor *grad_grid, THCudaDoubleTensor *grad_output, int32_t padding_mode);
void THNN_CudaHalfVolumetricGridSamplerBilinear_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grid, THCudaHalfTensor *output, int32_t padding_mode);
void THNN_CudaVolumetricGridSamplerBilinear_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *grid, THCudaTensor *output, int32_t padding_mode);
void THNN_CudaDoubleVolumetricGridSamplerBilinear_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grid, THCudaDoubleTensor *output, int32_t padding_mode);
void THNN_CudaHalfVolumetricGridSamplerBilinear_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_input, THCudaHalfTensor *grid, THCudaHalfTensor *grad_grid, THCudaHalfTensor *grad_output, int32_t padding_mode);
void THNN_CudaVolumetricGridSamplerBilinear_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_input, THCudaTensor *grid, THCudaTensor *grad_grid, THCudaTensor *grad_output, int32_t padding_mode);
void THNN_CudaDoubleVolumetricGridSamplerBilinear_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_input, THCudaDoubleTensor *grid, THCudaDoubleTensor *grad_grid, THCudaDoubleTensor *grad_output, int32_t padding_mode);
void THNN_CudaHalfSigmoid_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *output);
void THNN_CudaSigmoid_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *output);
void THNN_CudaDoubleSigmoid_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *output);
void THNN_CudaHalfTanh_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *output);
void THNN_CudaTanh_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *output);
void THNN_CudaDoubleTanh_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *output);
void THNN_CudaHalfELU_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, float alpha, bool inplace);
void THNN_CudaELU_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, float alpha, bool inplace);
void THNN_CudaDoubleELU_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, double alpha, bool inplace);
void THNN_CudaHalfELU_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *output, float alpha, bool inplace);
void THNN_CudaELU_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *output, float alpha, bool inplace);
void THNN_CudaDoubleELU_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *output, double alpha, bool inplace);
void THNN_CudaHalfPReLU_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, int64_t nOutputPlane);
void THNN_CudaPReLU_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, int64_t nOutputPlane);
void THNN_CudaDoublePReLU_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, int64_t nOutputPlane);
void THNN_CudaHalfPReLU_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, int64_t nOutputPlane);
void THNN_CudaPReLU_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, int64_t nOutputPlane);
void THNN_CudaDoublePReLU_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, int64_t nOutputPlane);
void THNN_CudaHalfPReLU_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradWeightBuf, THCudaHalfTensor *gradWeightBuf2, int64_t nOutputPlane, float scale);
void THNN_CudaPReLU_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *gradWeight, THCudaTensor *gradWeightBuf, THCudaTensor *gradWeightBuf2, int64_t nOutputPlane, float scale);
void THNN_CudaDoublePReLU_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradWeightBuf, THCudaDoubleTensor *gradWeightBuf2, int64_t nOutputPlane, double scale);
void THNN_CudaHalfSoftMax_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output);
void THNN_CudaSoftMax_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output);
void THNN_CudaDoubleSoftMax_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output);
void THNN_CudaHalfSoftMax_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *output);
void THNN_CudaSoftMax_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *output);
void THNN_CudaDoubleSoftMax_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *output);
void THNN_CudaHalfLogSoftMax_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output);
void THNN_CudaLogSoftMax_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output);
void THNN_CudaDoubleLogSoftMax_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output);
void THNN_CudaHalfLogSoftMax_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *output);
void THNN_CudaLogSoftMax_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *output);
void THNN_CudaDoubleLogSoftMax_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *output);
void THNN_CudaHalfAbsCriterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *output, bool sizeAverage);
void THNN_CudaAbsCriterion_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *output, bool sizeAverage);
void THNN_CudaDoubleAbsCriterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *output, bool sizeAverage);
void THNN_CudaHalfAbsCriterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *gradInput, bool sizeAverage);
void THNN_CudaAbsCriterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *gradInput, bool sizeAverage);
void THNN_CudaDoubleAbsCriterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *gradInput, bool sizeAverage);
void THNN_CudaHalfMSECriterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *output, bool sizeAverage);
void THNN_CudaMSECriterion_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *output, bool sizeAverage);
void THNN_CudaDoubleMSECriterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *output, bool sizeAverage);
void THNN_CudaHalfMSECriterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *gradInput, bool sizeAverage);
void THNN_CudaMSECriterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *gradInput, bool sizeAverage);
void THNN_CudaDoubleMSECriterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *gradInput, bool sizeAverage);
void THNN_CudaHalfSmoothL1Criterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *output, bool sizeAverage);
void THNN_CudaSmoothL1Criterion_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *output, bool sizeAverage);
void THNN_CudaDoubleSmoothL1Criterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *output, bool sizeAverage);
void THNN_CudaHalfSmoothL1Criterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *gradInput, bool sizeAverage);
void THNN_CudaSmoothL1Criterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *gradInput, bool sizeAverage);
void THNN_CudaDoubleSmoothL1Criterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *gradInput, bool sizeAverage);
void THNN_CudaHalfSoftMarginCriterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *output, bool sizeAverage);
void THNN_CudaSoftMarginCriterion_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *output, bool sizeAverage);
void THNN_CudaDoubleSoftMarginCriterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *output, bool sizeAverage);
void THNN_CudaHalfSoftMarginCriterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *gradInput, bool sizeAverage);
void THNN_CudaSoftMarginCriterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *gradInput, bool sizeAverage);
void THNN_CudaDoubleSoftMarginCriterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *gradInput, bool sizeAverage);
void THNN_CudaHalfDistKLDivCriterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *output, bool sizeAverage);
void THNN_CudaDistKLDivCriterion_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *output, bool sizeAverage);
void THNN_CudaDoubleDistKLDivCriterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *output, bool sizeAverage);
void THNN_CudaHalfDistKLDivCriterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *gradInput, bool sizeAverage);
void THNN_CudaDistKLDivCriterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *gradInput, bool sizeAverage);
void THNN_CudaDoubleDistKLDivCriterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *gradInput, bool sizeAverage);
void THNN_CudaHalfBCECriterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *output, bool sizeAverage, THCudaHalfTensor *weights);
void THNN_CudaBCECriterion_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *output, bool sizeAverage, THCudaTensor *weights);
void THNN_CudaDoubleBCECriterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *output, bool sizeAverage, THCudaDoubleTensor *weights);
void THNN_CudaHalfBCECriterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *target, THCudaHalfTensor *gradInput, bool sizeAverage, THCudaHalfTensor *weights);
void THNN_CudaBCECriterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *target, THCudaTensor *gradInput, bool sizeAverage, THCudaTensor *weights);
void THNN_CudaDoubleBCECriterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *target, THCudaDoubleTensor *gradInput, bool sizeAverage, THCudaDoubleTensor *weights);
void THNN_CudaHalfClassNLLCriterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaLongTensor *target, THCudaHalfTensor *output, bool sizeAverage, THCudaHalfTensor *weights, THCudaHalfTensor *total_weight, int64_t ignore_index);
void THNN_CudaClassNLLCriterion_updateOutput(THCState *state, THCudaTensor *input, THCudaLongTensor *target, THCudaTensor *output, bool sizeAverage, THCudaTensor *weights, THCudaTensor *total_weight, int64_t ignore_index);
void THNN_CudaDoubleClassNLLCriterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaLongTensor *target, THCudaDoubleTensor *output, bool sizeAverage, THCudaDoubleTensor *weights, THCudaDoubleTensor *total_weight, int64_t ignore_index);
void THNN_CudaHalfClassNLLCriterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaLongTensor *target, THCudaHalfTensor *gradInput, bool sizeAverage, THCudaHalfTensor *weights, THCudaHalfTensor *total_weight, int64_t ignore_index);
void THNN_CudaClassNLLCriterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaLongTensor *target, THCudaTensor *gradInput, bool sizeAverage, THCudaTensor *weights, THCudaTensor *total_weight, int64_t ignore_index);
void THNN_CudaDoubleClassNLLCriterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaLongTensor *target, THCudaDoubleTensor *gradInput, bool sizeAverage, THCudaDoubleTensor *weights, THCudaDoubleTensor *total_weight, int64_t ignore_index);
void THNN_CudaHalfSpatialClassNLLCriterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaLongTensor *target, THCudaHalfTensor *output, bool sizeAverage, THCudaHalfTensor *weights, THCudaHalfTensor *total_weight);
void THNN_CudaSpatialClassNLLCriterion_updateOutput(THCState *state, THCudaTensor *input, THCudaLongTensor *target, THCudaTensor *output, bool sizeAverage, THCudaTensor *weights, THCudaTensor *total_weight);
void THNN_CudaDoubleSpatialClassNLLCriterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaLongTensor *target, THCudaDoubleTensor *output, bool sizeAverage, THCudaDoubleTensor *weights, THCudaDoubleTensor *total_weight);
void THNN_CudaHalfSpatialClassNLLCriterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaLongTensor *target, THCudaHalfTensor *gradInput, bool sizeAverage, THCudaHalfTensor *weights, THCudaHalfTensor *total_weight);
void THNN_CudaSpatialClassNLLCriterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaLongTensor *target, THCudaTensor *gradInput, bool sizeAverage, THCudaTensor *weights, THCudaTensor *total_weight);
void THNN_CudaDoubleSpatialClassNLLCriterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaLongTensor *target, THCudaDoubleTensor *gradInput, bool sizeAverage, THCudaDoubleTensor *weights, THCudaDoubleTensor *total_weight);
void THNN_CudaHalfMultiMarginCriterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaLongTensor *target, THCudaHalfTensor *output, bool sizeAverage, int32_t p, THCudaHalfTensor *weights, float margin);
void THNN_CudaMultiMarginCriterion_updateOutput(THCState *state, THCudaTensor *input, THCudaLongTensor *target, THCudaTensor *output, bool sizeAverage, int32_t p, THCudaTensor *weights, float margin);
void THNN_CudaDoubleMultiMarginCriterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaLongTensor *target, THCudaDoubleTensor *output, bool sizeAverage, int32_t p, THCudaDoubleTensor *weights, double margin);
void THNN_CudaHalfMultiMarginCriterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaLongTensor *target, THCudaHalfTensor *gradInput, bool sizeAverage, int32_t p, THCudaHalfTensor *weights, float margin);
void THNN_CudaMultiMarginCriterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaLongTensor *target, THCudaTensor *gradInput, bool sizeAverage, int32_t p, THCudaTensor *weights, float margin);
void THNN_CudaDoubleMultiMarginCriterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaLongTensor *target, THCudaDoubleTensor *gradInput, bool sizeAverage, int32_t p, THCudaDoubleTensor *weights, double margin);
void THNN_CudaHalfMultiLabelMarginCriterion_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaLongTensor *target, THCudaHalfTensor *output, THCudaHalfTensor *istarget, bool sizeAverage);
void THNN_CudaMultiLabelMarginCriterion_updateOutput(THCState *state, THCudaTensor *input, THCudaLongTensor *target, THCudaTensor *output, THCudaTensor *istarget, bool sizeAverage);
void THNN_CudaDoubleMultiLabelMarginCriterion_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaLongTensor *target, THCudaDoubleTensor *output, THCudaDoubleTensor *istarget, bool sizeAverage);
void THNN_CudaHalfMultiLabelMarginCriterion_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaLongTensor *target, THCudaHalfTensor *gradInput, THCudaHalfTensor *istarget, bool sizeAverage);
void THNN_CudaMultiLabelMarginCriterion_updateGradInput(THCState *state, THCudaTensor *input, THCudaLongTensor *target, THCudaTensor *gradInput, THCudaTensor *istarget, bool sizeAverage);
void THNN_CudaDoubleMultiLabelMarginCriterion_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaLongTensor *target, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *istarget, bool sizeAverage);
/**
 * With C input planes and M filters for each, the weight is M x C x kH x kW and the bias M x C.
 */
void THNN_CudaHalfSpatialDepthWiseConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
/**
 * With C input planes and M filters for each, the weight is M x C x kH x kW and the bias M x C.
 */
void THNN_CudaSpatialDepthWiseConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
/**
 * With C input planes and M filters for each, the weight is M x C x kH x kW and the bias M x C.
 */
void THNN_CudaDoubleSpatialDepthWiseConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_CudaHalfSpatialDepthWiseConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_CudaSpatialDepthWiseConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_CudaDoubleSpatialDepthWiseConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_CudaHalfSpatialDepthWiseConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *columns, THCudaHalfTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, float scale);
void THNN_CudaSpatialDepthWiseConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *columns, THCudaTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, float scale);
void THNN_CudaDoubleSpatialDepthWiseConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *columns, THCudaDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, double scale);
void THNN_CudaHalfVolumetricFullConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaVolumetricFullConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaDoubleVolumetricFullConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaHalfVolumetricFullConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaVolumetricFullConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaDoubleVolumetricFullConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaHalfVolumetricFullConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH, float scale);
void THNN_CudaVolumetricFullConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH, float scale);
void THNN_CudaDoubleVolumetricFullConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH, double scale);
void THNN_CudaHalfVolumetricFullDilatedConvolution_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaHalfTensor *weight, THCudaHalfTensor *bias, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaVolumetricFullDilatedConvolution_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaTensor *weight, THCudaTensor *bias, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaDoubleVolumetricFullDilatedConvolution_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaDoubleTensor *weight, THCudaDoubleTensor *bias, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaHalfVolumetricFullDilatedConvolution_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradInput, THCudaHalfTensor *weight, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaVolumetricFullDilatedConvolution_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradInput, THCudaTensor *weight, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaDoubleVolumetricFullDilatedConvolution_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradInput, THCudaDoubleTensor *weight, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_CudaHalfVolumetricFullDilatedConvolution_accGradParameters(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *gradOutput, THCudaHalfTensor *gradWeight, THCudaHalfTensor *gradBias, THCudaHalfTensor *finput, THCudaHalfTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH, float scale);
void THNN_CudaVolumetricFullDilatedConvolution_accGradParameters(THCState *state, THCudaTensor *input, THCudaTensor *gradOutput, THCudaTensor *gradWeight, THCudaTensor *gradBias, THCudaTensor *finput, THCudaTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH, float scale);
void THNN_CudaDoubleVolumetricFullDilatedConvolution_accGradParameters(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *gradOutput, THCudaDoubleTensor *gradWeight, THCudaDoubleTensor *gradBias, THCudaDoubleTensor *finput, THCudaDoubleTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH, double scale);
/**
 * `indices` is 2 x the output's size: the row within each window, then the column, from 1.
 */
void THNN_CudaHalfSpatialAdaptiveMaxPooling_updateOutput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *output, THCudaLongTensor *indices, int32_t output_w, int32_t output_h);
/**
 * `indices` is 2 x the output's size: the row within each window, then the column, from 1.
 */
void THNN_CudaSpatialAdaptiveMaxPooling_updateOutput(THCState *state, THCudaTensor *input, THCudaTensor *output, THCudaLongTensor *indices, int32_t output_w, int32_t output_h);
/**
 * `indices` is 2 x the output's size: the row within each window, then the column, from 1.
 */
void THNN_CudaDoubleSpatialAdaptiveMaxPooling_updateOutput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *output, THCudaLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_CudaHalfSpatialAdaptiveMaxPooling_updateGradInput(THCState *state, THCudaHalfTensor *input, THCudaHalfTensor *grad_output, THCudaHalfTensor *grad_input, THCudaLongTensor *indices);
void THNN_CudaSpatialAdaptiveMaxPooling_updateGradInput(THCState *state, THCudaTensor *input, THCudaTensor *grad_output, THCudaTensor *grad_input, THCudaLongTensor *indices);
void THNN_CudaDoubleSpatialAdaptiveMaxPooling_updateGradInput(THCState *state, THCudaDoubleTensor *input, THCudaDoubleTensor *grad_output, THCudaDoubleTensor *grad_input, THCudaLongTensor *indices);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THCUNN_THCUNN_H */
