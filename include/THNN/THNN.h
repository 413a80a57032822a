#ifndef REKINDLE_THNN_THNN_H
#define REKINDLE_THNN_THNN_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THNN_types.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * `eps` is ignored.
 */
void THNN_FloatSqrt_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, double eps);
/**
 * `eps` is ignored.
 */
void THNN_DoubleSqrt_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, double eps);
void THNN_FloatLogSigmoid_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *buffer);
void THNN_DoubleLogSigmoid_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *buffer);
void THNN_FloatLogSigmoid_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *buffer);
void THNN_DoubleLogSigmoid_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *buffer);
void THNN_FloatSoftMax_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int64_t dim);
void THNN_DoubleSoftMax_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int64_t dim);
void THNN_FloatSoftMax_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *output, int64_t dim);
void THNN_DoubleSoftMax_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *output, int64_t dim);
void THNN_FloatLogSoftMax_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int64_t dim);
void THNN_DoubleLogSoftMax_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int64_t dim);
void THNN_FloatLogSoftMax_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *output, int64_t dim);
void THNN_DoubleLogSoftMax_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *output, int64_t dim);
void THNN_FloatBCECriterion_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *output, bool sizeAverage, THFloatTensor *weights, bool reduce);
void THNN_DoubleBCECriterion_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *output, bool sizeAverage, THDoubleTensor *weights, bool reduce);
void THNN_FloatLookupTable_accGradParameters(THNNState *state, THLongTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THIntTensor *count, THFloatTensor *sorted, THLongTensor *indices, bool scaleGradByFreq, int32_t paddingValue, double scale);
void THNN_DoubleLookupTable_accGradParameters(THNNState *state, THLongTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THIntTensor *count, THDoubleTensor *sorted, THLongTensor *indices, bool scaleGradByFreq, int32_t paddingValue, double scale);
void THNN_FloatHardShrink_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, double lambda);
void THNN_DoubleHardShrink_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, double lambda);
void THNN_FloatHardShrink_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, double lambda);
void THNN_DoubleHardShrink_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, double lambda);
/**
 * Only training needs `generator`.
 */
void THNN_FloatRReLU_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *noise, double lower, double upper, bool train, bool inplace, THGenerator *generator);
/**
 * Only training needs `generator`.
 */
void THNN_DoubleRReLU_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *noise, double lower, double upper, bool train, bool inplace, THGenerator *generator);
void THNN_FloatRReLU_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *noise, double lower, double upper, bool train, bool inplace);
void THNN_DoubleRReLU_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *noise, double lower, double upper, bool train, bool inplace);
void THNN_FloatLinear_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *addBuffer);
void THNN_DoubleLinear_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *addBuffer);
void THNN_FloatLinear_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight);
void THNN_DoubleLinear_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight);
/**
 * Without a `bias`, `gradBias` is left alone.
 */
void THNN_FloatLinear_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *addBuffer, double scale);
/**
 * Without a `bias`, `gradBias` is left alone.
 */
void THNN_DoubleLinear_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *addBuffer, double scale);
void THNN_FloatSparseLinear_zeroGradParameters(THNNState *state, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *lastInput);
void THNN_DoubleSparseLinear_zeroGradParameters(THNNState *state, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *lastInput);
void THNN_FloatSparseLinear_updateParameters(THNNState *state, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *lastInput, double learningRate);
void THNN_DoubleSparseLinear_updateParameters(THNNState *state, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *lastInput, double learningRate);
void THNN_FloatSparseLinear_legacyZeroGradParameters(THNNState *state, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *lastInput);
void THNN_DoubleSparseLinear_legacyZeroGradParameters(THNNState *state, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *lastInput);
void THNN_FloatSparseLinear_legacyUpdateParameters(THNNState *state, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *lastInput, double learningRate);
void THNN_DoubleSparseLinear_legacyUpdateParameters(THNNState *state, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *lastInput, double learningRate);
void THNN_FloatTemporalSubSampling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, int32_t kW, int32_t dW, int32_t inputFrameSize);
void THNN_DoubleTemporalSubSampling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, int32_t kW, int32_t dW, int32_t inputFrameSize);
void THNN_FloatTemporalSubSampling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, int32_t kW, int32_t dW);
void THNN_DoubleTemporalSubSampling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, int32_t kW, int32_t dW);
void THNN_FloatTemporalSubSampling_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, int32_t kW, int32_t dW, double scale);
void THNN_DoubleTemporalSubSampling_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, int32_t kW, int32_t dW, double scale);
void THNN_FloatSpatialConvolutionMap_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH);
void THNN_DoubleSpatialConvolutionMap_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH);
void THNN_FloatSpatialConvolutionMap_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH);
void THNN_DoubleSpatialConvolutionMap_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH);
void THNN_FloatSpatialConvolutionMap_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH, double scale);
void THNN_DoubleSpatialConvolutionMap_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH, double scale);
void THNN_FloatSpatialFullConvolutionMap_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH);
void THNN_DoubleSpatialFullConvolutionMap_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH);
void THNN_FloatSpatialFullConvolutionMap_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH);
void THNN_DoubleSpatialFullConvolutionMap_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH);
void THNN_FloatSpatialFullConvolutionMap_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH, double scale);
void THNN_DoubleSpatialFullConvolutionMap_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *connTable, int32_t nInputPlane, int32_t nOutputPlane, int32_t dW, int32_t dH, double scale);
void THNN_FloatVolumetricConvolutionMM_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t pT, int32_t pW, int32_t pH);
void THNN_DoubleVolumetricConvolutionMM_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t pT, int32_t pW, int32_t pH);
void THNN_FloatVolumetricConvolutionMM_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t pT, int32_t pW, int32_t pH);
void THNN_DoubleVolumetricConvolutionMM_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t pT, int32_t pW, int32_t pH);
void THNN_FloatVolumetricConvolutionMM_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t pT, int32_t pW, int32_t pH, double scale);
void THNN_DoubleVolumetricConvolutionMM_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t pT, int32_t pW, int32_t pH, double scale);
void THNN_Floatunfolded_copy(THFloatTensor *finput, THFloatTensor *input, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t nInputPlane, int32_t inputWidth, int32_t inputHeight, int32_t outputWidth, int32_t outputHeight);
void THNN_Doubleunfolded_copy(THDoubleTensor *finput, THDoubleTensor *input, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t nInputPlane, int32_t inputWidth, int32_t inputHeight, int32_t outputWidth, int32_t outputHeight);
void THNN_Floatunfolded_acc(THFloatTensor *finput, THFloatTensor *input, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t nInputPlane, int32_t inputWidth, int32_t inputHeight, int32_t outputWidth, int32_t outputHeight);
void THNN_Doubleunfolded_acc(THDoubleTensor *finput, THDoubleTensor *input, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t nInputPlane, int32_t inputWidth, int32_t inputHeight, int32_t outputWidth, int32_t outputHeight);
void THNN_FloatAbs_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output);
void THNN_DoubleAbs_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output);
void THNN_FloatAbs_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput);
void THNN_DoubleAbs_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput);
void THNN_FloatSquare_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output);
void THNN_DoubleSquare_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output);
void THNN_FloatSquare_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput);
void THNN_DoubleSquare_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput);
void THNN_FloatSqrt_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *output);
void THNN_DoubleSqrt_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *output);
void THNN_FloatSigmoid_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output);
void THNN_DoubleSigmoid_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output);
void THNN_FloatSigmoid_updateGradInput(THNNState *state, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *output);
void THNN_DoubleSigmoid_updateGradInput(THNNState *state, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *output);
void THNN_FloatTanh_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output);
void THNN_DoubleTanh_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output);
void THNN_FloatTanh_updateGradInput(THNNState *state, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *output);
void THNN_DoubleTanh_updateGradInput(THNNState *state, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *output);
void THNN_FloatELU_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, double alpha, double scale, bool inplace);
void THNN_DoubleELU_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, double alpha, double scale, bool inplace);
void THNN_FloatELU_updateGradInput(THNNState *state, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *output, double alpha, double scale);
void THNN_DoubleELU_updateGradInput(THNNState *state, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *output, double alpha, double scale);
void THNN_FloatHardTanh_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, double low, double high, bool inplace);
void THNN_DoubleHardTanh_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, double low, double high, bool inplace);
void THNN_FloatHardTanh_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, double low, double high, bool inplace);
void THNN_DoubleHardTanh_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, double low, double high, bool inplace);
void THNN_FloatThreshold_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, double threshold, double value, bool inplace);
void THNN_DoubleThreshold_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, double threshold, double value, bool inplace);
void THNN_FloatThreshold_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, double threshold, double value, bool inplace);
void THNN_DoubleThreshold_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, double threshold, double value, bool inplace);
void THNN_FloatLeakyReLU_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, double slope, bool inplace);
void THNN_DoubleLeakyReLU_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, double slope, bool inplace);
void THNN_FloatLeakyReLU_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, double slope, bool inplace);
void THNN_DoubleLeakyReLU_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, double slope, bool inplace);
void THNN_FloatSoftShrink_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, double lambda);
void THNN_DoubleSoftShrink_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, double lambda);
void THNN_FloatSoftShrink_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, double lambda);
void THNN_DoubleSoftShrink_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, double lambda);
void THNN_FloatSoftPlus_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, double beta, double threshold);
void THNN_DoubleSoftPlus_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, double beta, double threshold);
void THNN_FloatSoftPlus_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *output, double beta, double threshold);
void THNN_DoubleSoftPlus_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *output, double beta, double threshold);
void THNN_FloatPReLU_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight);
void THNN_DoublePReLU_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight);
void THNN_FloatPReLU_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight);
void THNN_DoublePReLU_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight);
void THNN_FloatPReLU_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *gradWeight, double scale);
void THNN_DoublePReLU_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *gradWeight, double scale);
void THNN_FloatGatedLinear_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t dim);
void THNN_DoubleGatedLinear_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t dim);
void THNN_FloatGatedLinear_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, int32_t dim);
void THNN_DoubleGatedLinear_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, int32_t dim);
void THNN_FloatTemporalConvolution_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, int32_t kW, int32_t dW, int32_t inputFrameSize, int32_t outputFrameSize);
void THNN_DoubleTemporalConvolution_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, int32_t kW, int32_t dW, int32_t inputFrameSize, int32_t outputFrameSize);
void THNN_FloatTemporalConvolution_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, int32_t kW, int32_t dW);
void THNN_DoubleTemporalConvolution_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, int32_t kW, int32_t dW);
void THNN_FloatTemporalConvolution_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, int32_t kW, int32_t dW, double scale);
void THNN_DoubleTemporalConvolution_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, int32_t kW, int32_t dW, double scale);
void THNN_FloatTemporalRowConvolution_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst);
void THNN_DoubleTemporalRowConvolution_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst);
void THNN_FloatTemporalRowConvolution_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst);
void THNN_DoubleTemporalRowConvolution_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst);
void THNN_FloatTemporalRowConvolution_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst, double scale);
void THNN_DoubleTemporalRowConvolution_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kW, int32_t dW, int32_t padW, bool featFirst, double scale);
void THNN_FloatSpatialConvolutionMM_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *columns, THFloatTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_DoubleSpatialConvolutionMM_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_FloatSpatialConvolutionMM_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *columns, THFloatTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_DoubleSpatialConvolutionMM_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH);
void THNN_FloatSpatialConvolutionMM_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *columns, THFloatTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, double scale);
void THNN_DoubleSpatialConvolutionMM_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, double scale);
void THNN_FloatSpatialDilatedConvolution_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *columns, THFloatTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_DoubleSpatialDilatedConvolution_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_FloatSpatialDilatedConvolution_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_DoubleSpatialDilatedConvolution_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH);
void THNN_FloatSpatialDilatedConvolution_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *columns, THFloatTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, double scale);
void THNN_DoubleSpatialDilatedConvolution_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, double scale);
void THNN_FloatSpatialFullConvolution_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *columns, THFloatTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH);
void THNN_DoubleSpatialFullConvolution_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH);
void THNN_FloatSpatialFullConvolution_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH);
void THNN_DoubleSpatialFullConvolution_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH);
void THNN_FloatSpatialFullConvolution_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *columns, THFloatTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH, double scale);
void THNN_DoubleSpatialFullConvolution_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t adjW, int32_t adjH, double scale);
void THNN_FloatSpatialFullDilatedConvolution_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *columns, THFloatTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH);
void THNN_DoubleSpatialFullDilatedConvolution_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH);
void THNN_FloatSpatialFullDilatedConvolution_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH);
void THNN_DoubleSpatialFullDilatedConvolution_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *columns, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH);
void THNN_FloatSpatialFullDilatedConvolution_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *columns, THFloatTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH, double scale);
void THNN_DoubleSpatialFullDilatedConvolution_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int32_t dilationW, int32_t dilationH, int32_t adjW, int32_t adjH, double scale);
void THNN_FloatSpatialConvolutionLocal_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight);
void THNN_DoubleSpatialConvolutionLocal_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight);
void THNN_FloatSpatialConvolutionLocal_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight);
void THNN_DoubleSpatialConvolutionLocal_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight);
void THNN_FloatSpatialConvolutionLocal_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight, double scale);
void THNN_DoubleSpatialConvolutionLocal_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kW, int32_t kH, int32_t dW, int32_t dH, int32_t padW, int32_t padH, int64_t inputWidth, int64_t inputHeight, int64_t outputWidth, int64_t outputHeight, double scale);
void THNN_FloatVolumetricConvolution_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH);
void THNN_DoubleVolumetricConvolution_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH);
void THNN_FloatVolumetricConvolution_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *finput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH);
void THNN_DoubleVolumetricConvolution_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *finput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH);
void THNN_FloatVolumetricConvolution_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, double scale);
void THNN_DoubleVolumetricConvolution_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, double scale);
void THNN_FloatVolumetricDilatedConvolution_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *columns, THFloatTensor *ones, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH);
void THNN_DoubleVolumetricDilatedConvolution_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH);
void THNN_FloatVolumetricDilatedConvolution_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *columns, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH);
void THNN_DoubleVolumetricDilatedConvolution_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *columns, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH);
void THNN_FloatVolumetricDilatedConvolution_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *columns, THFloatTensor *ones, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, double scale);
void THNN_DoubleVolumetricDilatedConvolution_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *columns, THDoubleTensor *ones, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, double scale);
void THNN_FloatVolumetricFullConvolution_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_DoubleVolumetricFullConvolution_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_FloatVolumetricFullConvolution_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_DoubleVolumetricFullConvolution_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_FloatVolumetricFullConvolution_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH, double scale);
void THNN_DoubleVolumetricFullConvolution_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t adjT, int32_t adjW, int32_t adjH, double scale);
void THNN_FloatVolumetricFullDilatedConvolution_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_DoubleVolumetricFullDilatedConvolution_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_FloatVolumetricFullDilatedConvolution_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *weight, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_DoubleVolumetricFullDilatedConvolution_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *weight, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH);
void THNN_FloatVolumetricFullDilatedConvolution_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *finput, THFloatTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH, double scale);
void THNN_DoubleVolumetricFullDilatedConvolution_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *finput, THDoubleTensor *fgradInput, int32_t kT, int32_t kW, int32_t kH, int32_t dT, int32_t dW, int32_t dH, int32_t padT, int32_t padW, int32_t padH, int32_t dilationT, int32_t dilationW, int32_t dilationH, int32_t adjT, int32_t adjW, int32_t adjH, double scale);
void THNN_FloatIm2Col_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_DoubleIm2Col_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_FloatIm2Col_updateGradInput(THNNState *state, THFloatTensor *gradOutput, THFloatTensor *gradInput, int32_t inputHeight, int32_t inputWidth, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_DoubleIm2Col_updateGradInput(THNNState *state, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, int32_t inputHeight, int32_t inputWidth, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_FloatCol2Im_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t outputHeight, int32_t outputWidth, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_DoubleCol2Im_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t outputHeight, int32_t outputWidth, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_FloatCol2Im_updateGradInput(THNNState *state, THFloatTensor *gradOutput, THFloatTensor *gradInput, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_DoubleCol2Im_updateGradInput(THNNState *state, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, int32_t kH, int32_t kW, int32_t dH, int32_t dW, int32_t padH, int32_t padW, int32_t sH, int32_t sW);
void THNN_FloatLookupTable_renorm(THNNState *state, THLongTensor *idx, THFloatTensor *weight, double maxNorm, double normType);
void THNN_DoubleLookupTable_renorm(THNNState *state, THLongTensor *idx, THDoubleTensor *weight, double maxNorm, double normType);
/**
 * Each row of `input` is (sample, feature, value), counting from 1. `output` must have its size
 * already.
 */
void THNN_FloatSparseLinear_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias);
/**
 * Each row of `input` is (sample, feature, value), counting from 1. `output` must have its size
 * already.
 */
void THNN_DoubleSparseLinear_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias);
void THNN_FloatSparseLinear_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *weight, THFloatTensor *bias, double weightDecay, double scale);
void THNN_DoubleSparseLinear_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *weight, THDoubleTensor *bias, double weightDecay, double scale);
/**
 * `input` is samples x entries x (feature, value), counting from 1.
 */
void THNN_FloatSparseLinear_legacyUpdateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias);
/**
 * `input` is samples x entries x (feature, value), counting from 1.
 */
void THNN_DoubleSparseLinear_legacyUpdateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias);
void THNN_FloatSparseLinear_legacyAccGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *weight, THFloatTensor *bias, double weightDecay, double scale);
void THNN_DoubleSparseLinear_legacyAccGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *weight, THDoubleTensor *bias, double weightDecay, double scale);
void THNN_FloatIndexLinear_updateOutput(THNNState *state, THLongTensor *keys, int64_t keysOffset, THFloatTensor *values, THLongTensor *sizes, THLongTensor *cumSumSizes, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *normalizedValues, int32_t train);
void THNN_DoubleIndexLinear_updateOutput(THNNState *state, THLongTensor *keys, int64_t keysOffset, THDoubleTensor *values, THLongTensor *sizes, THLongTensor *cumSumSizes, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *normalizedValues, int32_t train);
/**
 * `gradWeight` is overwritten with one row for each key.
 */
void THNN_FloatIndexLinear_accGradParameters(THNNState *state, THLongTensor *keys, int64_t keysOffset, THFloatTensor *values, THLongTensor *sizes, THLongTensor *cumSumSizes, THFloatTensor *gradOutput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *valuesBuffer, double weightDecay, double scale);
/**
 * `gradWeight` is overwritten with one row for each key.
 */
void THNN_DoubleIndexLinear_accGradParameters(THNNState *state, THLongTensor *keys, int64_t keysOffset, THDoubleTensor *values, THLongTensor *sizes, THLongTensor *cumSumSizes, THDoubleTensor *gradOutput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *valuesBuffer, double weightDecay, double scale);
void THNN_FloatIndexLinear_accUpdateGradParameters(THNNState *state, THLongTensor *keys, int64_t keysOffset, THFloatTensor *values, THLongTensor *sizes, THLongTensor *cumSumSizes, THFloatTensor *gradOutput, THFloatTensor *weight, THFloatTensor *bias, double weightDecay, double scale);
void THNN_DoubleIndexLinear_accUpdateGradParameters(THNNState *state, THLongTensor *keys, int64_t keysOffset, THDoubleTensor *values, THLongTensor *sizes, THLongTensor *cumSumSizes, THDoubleTensor *gradOutput, THDoubleTensor *weight, THDoubleTensor *bias, double weightDecay, double scale);
void THNN_FloatIndexLinear_updateParameters(THNNState *state, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *weight, THFloatTensor *bias, THLongTensor *runningKeys, THLongTensor *cumSumSizes, int64_t keysOffset, double weightDecay, double learningRate);
void THNN_DoubleIndexLinear_updateParameters(THNNState *state, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *weight, THDoubleTensor *bias, THLongTensor *runningKeys, THLongTensor *cumSumSizes, int64_t keysOffset, double weightDecay, double learningRate);
void THNN_FloatAbsCriterion_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *output, bool sizeAverage, bool reduce);
void THNN_DoubleAbsCriterion_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *output, bool sizeAverage, bool reduce);
void THNN_FloatAbsCriterion_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *gradOutput, THFloatTensor *gradInput, bool sizeAverage, bool reduce);
void THNN_DoubleAbsCriterion_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, bool sizeAverage, bool reduce);
void THNN_FloatMSECriterion_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *output, bool sizeAverage, bool reduce);
void THNN_DoubleMSECriterion_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *output, bool sizeAverage, bool reduce);
void THNN_FloatMSECriterion_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *gradOutput, THFloatTensor *gradInput, bool sizeAverage, bool reduce);
void THNN_DoubleMSECriterion_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, bool sizeAverage, bool reduce);
void THNN_FloatSmoothL1Criterion_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *output, bool sizeAverage, bool reduce);
void THNN_DoubleSmoothL1Criterion_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *output, bool sizeAverage, bool reduce);
void THNN_FloatSmoothL1Criterion_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *gradOutput, THFloatTensor *gradInput, bool sizeAverage, bool reduce);
void THNN_DoubleSmoothL1Criterion_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, bool sizeAverage, bool reduce);
void THNN_FloatSoftMarginCriterion_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *output, bool sizeAverage, bool reduce);
void THNN_DoubleSoftMarginCriterion_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *output, bool sizeAverage, bool reduce);
void THNN_FloatSoftMarginCriterion_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *gradOutput, THFloatTensor *gradInput, bool sizeAverage, bool reduce);
void THNN_DoubleSoftMarginCriterion_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, bool sizeAverage, bool reduce);
void THNN_FloatDistKLDivCriterion_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *output, bool sizeAverage, bool reduce);
void THNN_DoubleDistKLDivCriterion_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *output, bool sizeAverage, bool reduce);
void THNN_FloatDistKLDivCriterion_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *gradOutput, THFloatTensor *gradInput, bool sizeAverage, bool reduce);
void THNN_DoubleDistKLDivCriterion_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, bool sizeAverage, bool reduce);
void THNN_FloatBCECriterion_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *gradOutput, THFloatTensor *gradInput, bool sizeAverage, THFloatTensor *weights, bool reduce);
void THNN_DoubleBCECriterion_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, bool sizeAverage, THDoubleTensor *weights, bool reduce);
void THNN_FloatMarginCriterion_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *output, bool sizeAverage, double margin);
void THNN_DoubleMarginCriterion_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *output, bool sizeAverage, double margin);
void THNN_FloatMarginCriterion_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *target, THFloatTensor *gradInput, bool sizeAverage, double margin);
void THNN_DoubleMarginCriterion_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *target, THDoubleTensor *gradInput, bool sizeAverage, double margin);
void THNN_FloatL1Cost_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output);
void THNN_DoubleL1Cost_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output);
void THNN_FloatL1Cost_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput);
void THNN_DoubleL1Cost_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput);
void THNN_FloatClassNLLCriterion_updateOutput(THNNState *state, THFloatTensor *input, THLongTensor *target, THFloatTensor *output, bool sizeAverage, THFloatTensor *weights, THFloatTensor *total_weight, int64_t ignore_index, bool reduce);
void THNN_DoubleClassNLLCriterion_updateOutput(THNNState *state, THDoubleTensor *input, THLongTensor *target, THDoubleTensor *output, bool sizeAverage, THDoubleTensor *weights, THDoubleTensor *total_weight, int64_t ignore_index, bool reduce);
void THNN_FloatClassNLLCriterion_updateGradInput(THNNState *state, THFloatTensor *input, THLongTensor *target, THFloatTensor *gradOutput, THFloatTensor *gradInput, bool sizeAverage, THFloatTensor *weights, THFloatTensor *total_weight, int64_t ignore_index, bool reduce);
void THNN_DoubleClassNLLCriterion_updateGradInput(THNNState *state, THDoubleTensor *input, THLongTensor *target, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, bool sizeAverage, THDoubleTensor *weights, THDoubleTensor *total_weight, int64_t ignore_index, bool reduce);
void THNN_FloatSpatialClassNLLCriterion_updateOutput(THNNState *state, THFloatTensor *input, THLongTensor *target, THFloatTensor *output, bool sizeAverage, THFloatTensor *weights, THFloatTensor *total_weight, int64_t ignore_index, bool reduce);
void THNN_DoubleSpatialClassNLLCriterion_updateOutput(THNNState *state, THDoubleTensor *input, THLongTensor *target, THDoubleTensor *output, bool sizeAverage, THDoubleTensor *weights, THDoubleTensor *total_weight, int64_t ignore_index, bool reduce);
void THNN_FloatSpatialClassNLLCriterion_updateGradInput(THNNState *state, THFloatTensor *input, THLongTensor *target, THFloatTensor *gradOutput, THFloatTensor *gradInput, bool sizeAverage, THFloatTensor *weights, THFloatTensor *total_weight, int64_t ignore_index, bool reduce);
void THNN_DoubleSpatialClassNLLCriterion_updateGradInput(THNNState *state, THDoubleTensor *input, THLongTensor *target, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, bool sizeAverage, THDoubleTensor *weights, THDoubleTensor *total_weight, int64_t ignore_index, bool reduce);
void THNN_FloatMultiMarginCriterion_updateOutput(THNNState *state, THFloatTensor *input, THLongTensor *target, THFloatTensor *output, bool sizeAverage, int32_t p, THFloatTensor *weights, double margin, bool reduce);
void THNN_DoubleMultiMarginCriterion_updateOutput(THNNState *state, THDoubleTensor *input, THLongTensor *target, THDoubleTensor *output, bool sizeAverage, int32_t p, THDoubleTensor *weights, double margin, bool reduce);
void THNN_FloatMultiMarginCriterion_updateGradInput(THNNState *state, THFloatTensor *input, THLongTensor *target, THFloatTensor *gradOutput, THFloatTensor *gradInput, bool sizeAverage, int32_t p, THFloatTensor *weights, double margin, bool reduce);
void THNN_DoubleMultiMarginCriterion_updateGradInput(THNNState *state, THDoubleTensor *input, THLongTensor *target, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, bool sizeAverage, int32_t p, THDoubleTensor *weights, double margin, bool reduce);
void THNN_FloatMultiLabelMarginCriterion_updateOutput(THNNState *state, THFloatTensor *input, THLongTensor *target, THFloatTensor *output, THFloatTensor *istarget, bool sizeAverage, bool reduce);
void THNN_DoubleMultiLabelMarginCriterion_updateOutput(THNNState *state, THDoubleTensor *input, THLongTensor *target, THDoubleTensor *output, THDoubleTensor *istarget, bool sizeAverage, bool reduce);
void THNN_FloatMultiLabelMarginCriterion_updateGradInput(THNNState *state, THFloatTensor *input, THLongTensor *target, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *istarget, bool sizeAverage, bool reduce);
void THNN_DoubleMultiLabelMarginCriterion_updateGradInput(THNNState *state, THDoubleTensor *input, THLongTensor *target, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *istarget, bool sizeAverage, bool reduce);
/**
 * `saveStd` gets the inverse of the batch's deviation. `runningVar` follows the unbiased variance.
 */
void THNN_FloatBatchNormalization_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, THFloatTensor *runningMean, THFloatTensor *runningVar, THFloatTensor *saveMean, THFloatTensor *saveStd, bool train, double momentum, double eps);
/**
 * `saveStd` gets the inverse of the batch's deviation. `runningVar` follows the unbiased variance.
 */
void THNN_DoubleBatchNormalization_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, THDoubleTensor *runningMean, THDoubleTensor *runningVar, THDoubleTensor *saveMean, THDoubleTensor *saveStd, bool train, double momentum, double eps);
void THNN_FloatBatchNormalization_backward(THNNState *state, THFloatTensor *input, THFloatTensor *gradOutput, THFloatTensor *gradInput, THFloatTensor *gradWeight, THFloatTensor *gradBias, THFloatTensor *weight, THFloatTensor *runningMean, THFloatTensor *runningVar, THFloatTensor *saveMean, THFloatTensor *saveStd, bool train, double scale, double eps);
void THNN_DoubleBatchNormalization_backward(THNNState *state, THDoubleTensor *input, THDoubleTensor *gradOutput, THDoubleTensor *gradInput, THDoubleTensor *gradWeight, THDoubleTensor *gradBias, THDoubleTensor *weight, THDoubleTensor *runningMean, THDoubleTensor *runningVar, THDoubleTensor *saveMean, THDoubleTensor *saveStd, bool train, double scale, double eps);
void THNN_FloatTemporalMaxPooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THLongTensor *indices, int32_t kw, int32_t dw);
void THNN_DoubleTemporalMaxPooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THLongTensor *indices, int32_t kw, int32_t dw);
void THNN_FloatTemporalMaxPooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, THLongTensor *indices, int32_t kw, int32_t dw);
void THNN_DoubleTemporalMaxPooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, THLongTensor *indices, int32_t kw, int32_t dw);
void THNN_FloatSpatialMaxPooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_DoubleSpatialMaxPooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_FloatSpatialMaxPooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, THLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_DoubleSpatialMaxPooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, THLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_FloatSpatialDilatedMaxPooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_DoubleSpatialDilatedMaxPooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_FloatSpatialDilatedMaxPooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, THLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_DoubleSpatialDilatedMaxPooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, THLongTensor *indices, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_FloatVolumetricMaxPooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_DoubleVolumetricMaxPooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_FloatVolumetricMaxPooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, THLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_DoubleVolumetricMaxPooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, THLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode);
void THNN_FloatVolumetricDilatedMaxPooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, int32_t dilation_t, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_DoubleVolumetricDilatedMaxPooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, int32_t dilation_t, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_FloatVolumetricDilatedMaxPooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, THLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, int32_t dilation_t, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_DoubleVolumetricDilatedMaxPooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, THLongTensor *indices, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, int32_t dilation_t, int32_t dilation_w, int32_t dilation_h, bool ceil_mode);
void THNN_FloatSpatialAveragePooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_DoubleSpatialAveragePooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_FloatSpatialAveragePooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_DoubleSpatialAveragePooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t kw, int32_t kh, int32_t dw, int32_t dh, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_FloatVolumetricAveragePooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_DoubleVolumetricAveragePooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_FloatVolumetricAveragePooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_DoubleVolumetricAveragePooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t kt, int32_t kw, int32_t kh, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h, bool ceil_mode, bool count_include_pad);
void THNN_FloatSpatialAdaptiveMaxPooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_DoubleSpatialAdaptiveMaxPooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_FloatSpatialAdaptiveMaxPooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, THLongTensor *indices);
void THNN_DoubleSpatialAdaptiveMaxPooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, THLongTensor *indices);
void THNN_FloatSpatialAdaptiveAveragePooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t output_w, int32_t output_h);
void THNN_DoubleSpatialAdaptiveAveragePooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t output_w, int32_t output_h);
void THNN_FloatSpatialAdaptiveAveragePooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input);
void THNN_DoubleSpatialAdaptiveAveragePooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input);
void THNN_FloatVolumetricAdaptiveMaxPooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h);
void THNN_DoubleVolumetricAdaptiveMaxPooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h);
void THNN_FloatVolumetricAdaptiveMaxPooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, THLongTensor *indices);
void THNN_DoubleVolumetricAdaptiveMaxPooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, THLongTensor *indices);
void THNN_FloatVolumetricAdaptiveAveragePooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t output_t, int32_t output_w, int32_t output_h);
void THNN_DoubleVolumetricAdaptiveAveragePooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t output_t, int32_t output_w, int32_t output_h);
void THNN_FloatVolumetricAdaptiveAveragePooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input);
void THNN_DoubleVolumetricAdaptiveAveragePooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input);
void THNN_FloatSpatialFractionalMaxPooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t output_w, int32_t output_h, int32_t kw, int32_t kh, THLongTensor *indices, THFloatTensor *random_samples);
void THNN_DoubleSpatialFractionalMaxPooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t output_w, int32_t output_h, int32_t kw, int32_t kh, THLongTensor *indices, THDoubleTensor *random_samples);
void THNN_FloatSpatialFractionalMaxPooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t output_w, int32_t output_h, int32_t kw, int32_t kh, THLongTensor *indices);
void THNN_DoubleSpatialFractionalMaxPooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t output_w, int32_t output_h, int32_t kw, int32_t kh, THLongTensor *indices);
/**
 * Unlike the other volumetric layers, this one is laid out height, width, time.
 */
void THNN_FloatVolumetricFractionalMaxPooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t output_t, int32_t output_w, int32_t output_h, int32_t kt, int32_t kw, int32_t kh, THLongTensor *indices, THFloatTensor *random_samples);
/**
 * Unlike the other volumetric layers, this one is laid out height, width, time.
 */
void THNN_DoubleVolumetricFractionalMaxPooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t output_t, int32_t output_w, int32_t output_h, int32_t kt, int32_t kw, int32_t kh, THLongTensor *indices, THDoubleTensor *random_samples);
void THNN_FloatVolumetricFractionalMaxPooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t output_t, int32_t output_w, int32_t output_h, int32_t kt, int32_t kw, int32_t kh, THLongTensor *indices);
void THNN_DoubleVolumetricFractionalMaxPooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t output_t, int32_t output_w, int32_t output_h, int32_t kt, int32_t kw, int32_t kh, THLongTensor *indices);
void THNN_FloatFeatureLPPooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, double power, int32_t width, int32_t stride, bool batch_mode);
void THNN_DoubleFeatureLPPooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, double power, int32_t width, int32_t stride, bool batch_mode);
void THNN_FloatFeatureLPPooling_updateGradInput(THNNState *state, THFloatTensor *grad_output, THFloatTensor *input, THFloatTensor *output, THFloatTensor *grad_input, double power, int32_t width, int32_t stride, bool batch_mode);
void THNN_DoubleFeatureLPPooling_updateGradInput(THNNState *state, THDoubleTensor *grad_output, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *grad_input, double power, int32_t width, int32_t stride, bool batch_mode);
void THNN_FloatSpatialSubSampling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THFloatTensor *weight, THFloatTensor *bias, int32_t kw, int32_t kh, int32_t dw, int32_t dh);
void THNN_DoubleSpatialSubSampling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THDoubleTensor *weight, THDoubleTensor *bias, int32_t kw, int32_t kh, int32_t dw, int32_t dh);
void THNN_FloatSpatialSubSampling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, THFloatTensor *weight, int32_t kw, int32_t kh, int32_t dw, int32_t dh);
void THNN_DoubleSpatialSubSampling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, THDoubleTensor *weight, int32_t kw, int32_t kh, int32_t dw, int32_t dh);
void THNN_FloatSpatialSubSampling_accGradParameters(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_weight, THFloatTensor *grad_bias, int32_t kw, int32_t kh, int32_t dw, int32_t dh, double scale);
void THNN_DoubleSpatialSubSampling_accGradParameters(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_weight, THDoubleTensor *grad_bias, int32_t kw, int32_t kh, int32_t dw, int32_t dh, double scale);
void THNN_FloatSpatialMaxUnpooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_DoubleSpatialMaxUnpooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_FloatSpatialMaxUnpooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, THLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_DoubleSpatialMaxUnpooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, THLongTensor *indices, int32_t output_w, int32_t output_h);
void THNN_FloatVolumetricMaxUnpooling_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, THLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h);
void THNN_DoubleVolumetricMaxUnpooling_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, THLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h);
void THNN_FloatVolumetricMaxUnpooling_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, THLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h);
void THNN_DoubleVolumetricMaxUnpooling_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, THLongTensor *indices, int32_t output_t, int32_t output_w, int32_t output_h, int32_t dt, int32_t dw, int32_t dh, int32_t pad_t, int32_t pad_w, int32_t pad_h);
/**
 * `storage` must hold five values for each one of `hx`.
 */
void THNN_FloatGRUFused_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *hidden, THFloatTensor *bias1, THFloatTensor *bias2, THFloatTensor *hx, THFloatTensor *hy, THFloatTensor *storage);
/**
 * `storage` must hold five values for each one of `hx`.
 */
void THNN_DoubleGRUFused_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *hidden, THDoubleTensor *bias1, THDoubleTensor *bias2, THDoubleTensor *hx, THDoubleTensor *hy, THDoubleTensor *storage);
void THNN_FloatGRUFused_updateGradInput(THNNState *state, THFloatTensor *gradInInput, THFloatTensor *gradInHidden, THFloatTensor *gradOutput, THFloatTensor *gradInputHx, THFloatTensor *storage);
void THNN_DoubleGRUFused_updateGradInput(THNNState *state, THDoubleTensor *gradInInput, THDoubleTensor *gradInHidden, THDoubleTensor *gradOutput, THDoubleTensor *gradInputHx, THDoubleTensor *storage);
/**
 * Overwrites `input` with what the backward pass takes as `storage`.
 */
void THNN_FloatLSTMFused_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *hidden, THFloatTensor *bias1, THFloatTensor *bias2, THFloatTensor *prevC, THFloatTensor *hy, THFloatTensor *cy);
/**
 * Overwrites `input` with what the backward pass takes as `storage`.
 */
void THNN_DoubleLSTMFused_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *hidden, THDoubleTensor *bias1, THDoubleTensor *bias2, THDoubleTensor *prevC, THDoubleTensor *hy, THDoubleTensor *cy);
void THNN_FloatLSTMFused_updateGradInput(THNNState *state, THFloatTensor *storage, THFloatTensor *gradInGates, THFloatTensor *prevC, THFloatTensor *cy, THFloatTensor *gradOutput, THFloatTensor *gradOutputCell, THFloatTensor *gradInputCx);
void THNN_DoubleLSTMFused_updateGradInput(THNNState *state, THDoubleTensor *storage, THDoubleTensor *gradInGates, THDoubleTensor *prevC, THDoubleTensor *cy, THDoubleTensor *gradOutput, THDoubleTensor *gradOutputCell, THDoubleTensor *gradInputCx);
void THNN_FloatTemporalReflectionPadding_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t left, int32_t right);
void THNN_DoubleTemporalReflectionPadding_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t left, int32_t right);
void THNN_FloatTemporalReflectionPadding_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t left, int32_t right);
void THNN_DoubleTemporalReflectionPadding_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t left, int32_t right);
void THNN_FloatSpatialReflectionPadding_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_DoubleSpatialReflectionPadding_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_FloatSpatialReflectionPadding_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_DoubleSpatialReflectionPadding_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_FloatTemporalReplicationPadding_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t left, int32_t right);
void THNN_DoubleTemporalReplicationPadding_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t left, int32_t right);
void THNN_FloatTemporalReplicationPadding_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t left, int32_t right);
void THNN_DoubleTemporalReplicationPadding_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t left, int32_t right);
void THNN_FloatSpatialReplicationPadding_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_DoubleSpatialReplicationPadding_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_FloatSpatialReplicationPadding_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_DoubleSpatialReplicationPadding_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom);
void THNN_FloatVolumetricReplicationPadding_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom, int32_t front, int32_t back);
void THNN_DoubleVolumetricReplicationPadding_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t left, int32_t right, int32_t top, int32_t bottom, int32_t front, int32_t back);
void THNN_FloatVolumetricReplicationPadding_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom, int32_t front, int32_t back);
void THNN_DoubleVolumetricReplicationPadding_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t left, int32_t right, int32_t top, int32_t bottom, int32_t front, int32_t back);
void THNN_FloatTemporalUpSamplingNearest_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t scale_factor);
void THNN_DoubleTemporalUpSamplingNearest_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t scale_factor);
void THNN_FloatTemporalUpSamplingNearest_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t scale_factor);
void THNN_DoubleTemporalUpSamplingNearest_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t scale_factor);
void THNN_FloatSpatialUpSamplingNearest_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t scale_factor);
void THNN_DoubleSpatialUpSamplingNearest_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t scale_factor);
void THNN_FloatSpatialUpSamplingNearest_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t scale_factor);
void THNN_DoubleSpatialUpSamplingNearest_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t scale_factor);
void THNN_FloatVolumetricUpSamplingNearest_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t scale_factor);
void THNN_DoubleVolumetricUpSamplingNearest_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t scale_factor);
void THNN_FloatVolumetricUpSamplingNearest_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t scale_factor);
void THNN_DoubleVolumetricUpSamplingNearest_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t scale_factor);
void THNN_FloatTemporalUpSamplingLinear_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t output_w);
void THNN_DoubleTemporalUpSamplingLinear_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t output_w);
void THNN_FloatTemporalUpSamplingLinear_updateGradInput(THNNState *state, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t batch, int32_t channels, int32_t input_w, int32_t output_w);
void THNN_DoubleTemporalUpSamplingLinear_updateGradInput(THNNState *state, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t batch, int32_t channels, int32_t input_w, int32_t output_w);
void THNN_FloatSpatialUpSamplingBilinear_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t output_h, int32_t output_w);
void THNN_DoubleSpatialUpSamplingBilinear_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t output_h, int32_t output_w);
void THNN_FloatSpatialUpSamplingBilinear_updateGradInput(THNNState *state, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t batch, int32_t channels, int32_t input_h, int32_t input_w, int32_t output_h, int32_t output_w);
void THNN_DoubleSpatialUpSamplingBilinear_updateGradInput(THNNState *state, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t batch, int32_t channels, int32_t input_h, int32_t input_w, int32_t output_h, int32_t output_w);
void THNN_FloatVolumetricUpSamplingTrilinear_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *output, int32_t output_d, int32_t output_h, int32_t output_w);
void THNN_DoubleVolumetricUpSamplingTrilinear_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *output, int32_t output_d, int32_t output_h, int32_t output_w);
void THNN_FloatVolumetricUpSamplingTrilinear_updateGradInput(THNNState *state, THFloatTensor *grad_output, THFloatTensor *grad_input, int32_t batch, int32_t channels, int32_t input_d, int32_t input_h, int32_t input_w, int32_t output_d, int32_t output_h, int32_t output_w);
void THNN_DoubleVolumetricUpSamplingTrilinear_updateGradInput(THNNState *state, THDoubleTensor *grad_output, THDoubleTensor *grad_input, int32_t batch, int32_t channels, int32_t input_d, int32_t input_h, int32_t input_w, int32_t output_d, int32_t output_h, int32_t output_w);
void THNN_FloatSpatialGridSamplerBilinear_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *grid, THFloatTensor *output, int32_t padding_mode);
void THNN_DoubleSpatialGridSamplerBilinear_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grid, THDoubleTensor *output, int32_t padding_mode);
void THNN_FloatSpatialGridSamplerBilinear_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_input, THFloatTensor *grid, THFloatTensor *grad_grid, THFloatTensor *grad_output, int32_t padding_mode);
void THNN_DoubleSpatialGridSamplerBilinear_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_input, THDoubleTensor *grid, THDoubleTensor *grad_grid, THDoubleTensor *grad_output, int32_t padding_mode);
void THNN_FloatVolumetricGridSamplerBilinear_updateOutput(THNNState *state, THFloatTensor *input, THFloatTensor *grid, THFloatTensor *output, int32_t padding_mode);
void THNN_DoubleVolumetricGridSamplerBilinear_updateOutput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grid, THDoubleTensor *output, int32_t padding_mode);
void THNN_FloatVolumetricGridSamplerBilinear_updateGradInput(THNNState *state, THFloatTensor *input, THFloatTensor *grad_input, THFloatTensor *grid, THFloatTensor *grad_grid, THFloatTensor *grad_output, int32_t padding_mode);
void THNN_DoubleVolumetricGridSamplerBilinear_updateGradInput(THNNState *state, THDoubleTensor *input, THDoubleTensor *grad_input, THDoubleTensor *grid, THDoubleTensor *grad_grid, THDoubleTensor *grad_output, int32_t padding_mode);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THNN_THNN_H */
