#ifndef REKINDLE_THC_THCTENSORINDEX_H
#define REKINDLE_THC_THCTENSORINDEX_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THC.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THCudaByteTensor_indexSelect(THCState *state, THCudaByteTensor *r, THCudaByteTensor *source, int32_t dim, THCudaLongTensor *index);
void THCudaCharTensor_indexSelect(THCState *state, THCudaCharTensor *r, THCudaCharTensor *source, int32_t dim, THCudaLongTensor *index);
void THCudaShortTensor_indexSelect(THCState *state, THCudaShortTensor *r, THCudaShortTensor *source, int32_t dim, THCudaLongTensor *index);
void THCudaIntTensor_indexSelect(THCState *state, THCudaIntTensor *r, THCudaIntTensor *source, int32_t dim, THCudaLongTensor *index);
void THCudaLongTensor_indexSelect(THCState *state, THCudaLongTensor *r, THCudaLongTensor *source, int32_t dim, THCudaLongTensor *index);
void THCudaHalfTensor_indexSelect(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *source, int32_t dim, THCudaLongTensor *index);
void THCudaTensor_indexSelect(THCState *state, THCudaTensor *r, THCudaTensor *source, int32_t dim, THCudaLongTensor *index);
void THCudaFloatTensor_indexSelect(THCState *state, THCudaTensor *r, THCudaTensor *source, int32_t dim, THCudaLongTensor *index);
void THCudaDoubleTensor_indexSelect(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *source, int32_t dim, THCudaLongTensor *index);
void THCudaByteTensor_indexCopy(THCState *state, THCudaByteTensor *t, int32_t dim, THCudaLongTensor *index, THCudaByteTensor *source);
void THCudaCharTensor_indexCopy(THCState *state, THCudaCharTensor *t, int32_t dim, THCudaLongTensor *index, THCudaCharTensor *source);
void THCudaShortTensor_indexCopy(THCState *state, THCudaShortTensor *t, int32_t dim, THCudaLongTensor *index, THCudaShortTensor *source);
void THCudaIntTensor_indexCopy(THCState *state, THCudaIntTensor *t, int32_t dim, THCudaLongTensor *index, THCudaIntTensor *source);
void THCudaLongTensor_indexCopy(THCState *state, THCudaLongTensor *t, int32_t dim, THCudaLongTensor *index, THCudaLongTensor *source);
void THCudaHalfTensor_indexCopy(THCState *state, THCudaHalfTensor *t, int32_t dim, THCudaLongTensor *index, THCudaHalfTensor *source);
void THCudaTensor_indexCopy(THCState *state, THCudaTensor *t, int32_t dim, THCudaLongTensor *index, THCudaTensor *source);
void THCudaFloatTensor_indexCopy(THCState *state, THCudaTensor *t, int32_t dim, THCudaLongTensor *index, THCudaTensor *source);
void THCudaDoubleTensor_indexCopy(THCState *state, THCudaDoubleTensor *t, int32_t dim, THCudaLongTensor *index, THCudaDoubleTensor *source);
void THCudaByteTensor_indexAdd(THCState *state, THCudaByteTensor *t, int32_t dim, THCudaLongTensor *index, THCudaByteTensor *source);
void THCudaCharTensor_indexAdd(THCState *state, THCudaCharTensor *t, int32_t dim, THCudaLongTensor *index, THCudaCharTensor *source);
void THCudaShortTensor_indexAdd(THCState *state, THCudaShortTensor *t, int32_t dim, THCudaLongTensor *index, THCudaShortTensor *source);
void THCudaIntTensor_indexAdd(THCState *state, THCudaIntTensor *t, int32_t dim, THCudaLongTensor *index, THCudaIntTensor *source);
void THCudaLongTensor_indexAdd(THCState *state, THCudaLongTensor *t, int32_t dim, THCudaLongTensor *index, THCudaLongTensor *source);
void THCudaHalfTensor_indexAdd(THCState *state, THCudaHalfTensor *t, int32_t dim, THCudaLongTensor *index, THCudaHalfTensor *source);
void THCudaTensor_indexAdd(THCState *state, THCudaTensor *t, int32_t dim, THCudaLongTensor *index, THCudaTensor *source);
void THCudaFloatTensor_indexAdd(THCState *state, THCudaTensor *t, int32_t dim, THCudaLongTensor *index, THCudaTensor *source);
void THCudaDoubleTensor_indexAdd(THCState *state, THCudaDoubleTensor *t, int32_t dim, THCudaLongTensor *index, THCudaDoubleTensor *source);
void THCudaByteTensor_indexFill(THCState *state, THCudaByteTensor *t, int32_t dim, THCudaLongTensor *index, uint8_t value);
void THCudaCharTensor_indexFill(THCState *state, THCudaCharTensor *t, int32_t dim, THCudaLongTensor *index, int8_t value);
void THCudaShortTensor_indexFill(THCState *state, THCudaShortTensor *t, int32_t dim, THCudaLongTensor *index, int16_t value);
void THCudaIntTensor_indexFill(THCState *state, THCudaIntTensor *t, int32_t dim, THCudaLongTensor *index, int32_t value);
void THCudaLongTensor_indexFill(THCState *state, THCudaLongTensor *t, int32_t dim, THCudaLongTensor *index, int64_t value);
void THCudaHalfTensor_indexFill(THCState *state, THCudaHalfTensor *t, int32_t dim, THCudaLongTensor *index, half value);
void THCudaTensor_indexFill(THCState *state, THCudaTensor *t, int32_t dim, THCudaLongTensor *index, float value);
void THCudaFloatTensor_indexFill(THCState *state, THCudaTensor *t, int32_t dim, THCudaLongTensor *index, float value);
void THCudaDoubleTensor_indexFill(THCState *state, THCudaDoubleTensor *t, int32_t dim, THCudaLongTensor *index, double value);
/**
 * Indices count elements in row-major order, from the end if they are negative.
 */
void THCudaByteTensor_take(THCState *state, THCudaByteTensor *r, THCudaByteTensor *source, THCudaLongTensor *index);
/**
 * Indices count elements in row-major order, from the end if they are negative.
 */
void THCudaCharTensor_take(THCState *state, THCudaCharTensor *r, THCudaCharTensor *source, THCudaLongTensor *index);
/**
 * Indices count elements in row-major order, from the end if they are negative.
 */
void THCudaShortTensor_take(THCState *state, THCudaShortTensor *r, THCudaShortTensor *source, THCudaLongTensor *index);
/**
 * Indices count elements in row-major order, from the end if they are negative.
 */
void THCudaIntTensor_take(THCState *state, THCudaIntTensor *r, THCudaIntTensor *source, THCudaLongTensor *index);
/**
 * Indices count elements in row-major order, from the end if they are negative.
 */
void THCudaLongTensor_take(THCState *state, THCudaLongTensor *r, THCudaLongTensor *source, THCudaLongTensor *index);
/**
 * Indices count elements in row-major order, from the end if they are negative.
 */
void THCudaHalfTensor_take(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *source, THCudaLongTensor *index);
/**
 * Indices count elements in row-major order, from the end if they are negative.
 */
void THCudaTensor_take(THCState *state, THCudaTensor *r, THCudaTensor *source, THCudaLongTensor *index);
/**
 * Indices count elements in row-major order, from the end if they are negative.
 */
void THCudaFloatTensor_take(THCState *state, THCudaTensor *r, THCudaTensor *source, THCudaLongTensor *index);
/**
 * Indices count elements in row-major order, from the end if they are negative.
 */
void THCudaDoubleTensor_take(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *source, THCudaLongTensor *index);
void THCudaByteTensor_put(THCState *state, THCudaByteTensor *t, THCudaLongTensor *index, THCudaByteTensor *source, int32_t accumulate);
void THCudaCharTensor_put(THCState *state, THCudaCharTensor *t, THCudaLongTensor *index, THCudaCharTensor *source, int32_t accumulate);
void THCudaShortTensor_put(THCState *state, THCudaShortTensor *t, THCudaLongTensor *index, THCudaShortTensor *source, int32_t accumulate);
void THCudaIntTensor_put(THCState *state, THCudaIntTensor *t, THCudaLongTensor *index, THCudaIntTensor *source, int32_t accumulate);
void THCudaLongTensor_put(THCState *state, THCudaLongTensor *t, THCudaLongTensor *index, THCudaLongTensor *source, int32_t accumulate);
void THCudaHalfTensor_put(THCState *state, THCudaHalfTensor *t, THCudaLongTensor *index, THCudaHalfTensor *source, int32_t accumulate);
void THCudaTensor_put(THCState *state, THCudaTensor *t, THCudaLongTensor *index, THCudaTensor *source, int32_t accumulate);
void THCudaFloatTensor_put(THCState *state, THCudaTensor *t, THCudaLongTensor *index, THCudaTensor *source, int32_t accumulate);
void THCudaDoubleTensor_put(THCState *state, THCudaDoubleTensor *t, THCudaLongTensor *index, THCudaDoubleTensor *source, int32_t accumulate);
void THCudaByteTensor_indexSelect_long(THCState *state, THCudaByteTensor *r, THCudaByteTensor *source, int32_t dim, THLongTensor *index);
void THCudaCharTensor_indexSelect_long(THCState *state, THCudaCharTensor *r, THCudaCharTensor *source, int32_t dim, THLongTensor *index);
void THCudaShortTensor_indexSelect_long(THCState *state, THCudaShortTensor *r, THCudaShortTensor *source, int32_t dim, THLongTensor *index);
void THCudaIntTensor_indexSelect_long(THCState *state, THCudaIntTensor *r, THCudaIntTensor *source, int32_t dim, THLongTensor *index);
void THCudaLongTensor_indexSelect_long(THCState *state, THCudaLongTensor *r, THCudaLongTensor *source, int32_t dim, THLongTensor *index);
void THCudaHalfTensor_indexSelect_long(THCState *state, THCudaHalfTensor *r, THCudaHalfTensor *source, int32_t dim, THLongTensor *index);
void THCudaTensor_indexSelect_long(THCState *state, THCudaTensor *r, THCudaTensor *source, int32_t dim, THLongTensor *index);
void THCudaFloatTensor_indexSelect_long(THCState *state, THCudaTensor *r, THCudaTensor *source, int32_t dim, THLongTensor *index);
void THCudaDoubleTensor_indexSelect_long(THCState *state, THCudaDoubleTensor *r, THCudaDoubleTensor *source, int32_t dim, THLongTensor *index);
void THCudaByteTensor_indexCopy_long(THCState *state, THCudaByteTensor *t, int32_t dim, THLongTensor *index, THCudaByteTensor *source);
void THCudaCharTensor_indexCopy_long(THCState *state, THCudaCharTensor *t, int32_t dim, THLongTensor *index, THCudaCharTensor *source);
void THCudaShortTensor_indexCopy_long(THCState *state, THCudaShortTensor *t, int32_t dim, THLongTensor *index, THCudaShortTensor *source);
void THCudaIntTensor_indexCopy_long(THCState *state, THCudaIntTensor *t, int32_t dim, THLongTensor *index, THCudaIntTensor *source);
void THCudaLongTensor_indexCopy_long(THCState *state, THCudaLongTensor *t, int32_t dim, THLongTensor *index, THCudaLongTensor *source);
void THCudaHalfTensor_indexCopy_long(THCState *state, THCudaHalfTensor *t, int32_t dim, THLongTensor *index, THCudaHalfTensor *source);
void THCudaTensor_indexCopy_long(THCState *state, THCudaTensor *t, int32_t dim, THLongTensor *index, THCudaTensor *source);
void THCudaFloatTensor_indexCopy_long(THCState *state, THCudaTensor *t, int32_t dim, THLongTensor *index, THCudaTensor *source);
void THCudaDoubleTensor_indexCopy_long(THCState *state, THCudaDoubleTensor *t, int32_t dim, THLongTensor *index, THCudaDoubleTensor *source);
void THCudaByteTensor_indexAdd_long(THCState *state, THCudaByteTensor *t, int32_t dim, THLongTensor *index, THCudaByteTensor *source);
void THCudaCharTensor_indexAdd_long(THCState *state, THCudaCharTensor *t, int32_t dim, THLongTensor *index, THCudaCharTensor *source);
void THCudaShortTensor_indexAdd_long(THCState *state, THCudaShortTensor *t, int32_t dim, THLongTensor *index, THCudaShortTensor *source);
void THCudaIntTensor_indexAdd_long(THCState *state, THCudaIntTensor *t, int32_t dim, THLongTensor *index, THCudaIntTensor *source);
void THCudaLongTensor_indexAdd_long(THCState *state, THCudaLongTensor *t, int32_t dim, THLongTensor *index, THCudaLongTensor *source);
void THCudaHalfTensor_indexAdd_long(THCState *state, THCudaHalfTensor *t, int32_t dim, THLongTensor *index, THCudaHalfTensor *source);
void THCudaTensor_indexAdd_long(THCState *state, THCudaTensor *t, int32_t dim, THLongTensor *index, THCudaTensor *source);
void THCudaFloatTensor_indexAdd_long(THCState *state, THCudaTensor *t, int32_t dim, THLongTensor *index, THCudaTensor *source);
void THCudaDoubleTensor_indexAdd_long(THCState *state, THCudaDoubleTensor *t, int32_t dim, THLongTensor *index, THCudaDoubleTensor *source);
void THCudaByteTensor_indexFill_long(THCState *state, THCudaByteTensor *t, int32_t dim, THLongTensor *index, uint8_t value);
void THCudaCharTensor_indexFill_long(THCState *state, THCudaCharTensor *t, int32_t dim, THLongTensor *index, int8_t value);
void THCudaShortTensor_indexFill_long(THCState *state, THCudaShortTensor *t, int32_t dim, THLongTensor *index, int16_t value);
void THCudaIntTensor_indexFill_long(THCState *state, THCudaIntTensor *t, int32_t dim, THLongTensor *index, int32_t value);
void THCudaLongTensor_indexFill_long(THCState *state, THCudaLongTensor *t, int32_t dim, THLongTensor *index, int64_t value);
void THCudaHalfTensor_indexFill_long(THCState *state, THCudaHalfTensor *t, int32_t dim, THLongTensor *index, half value);
void THCudaTensor_indexFill_long(THCState *state, THCudaTensor *t, int32_t dim, THLongTensor *index, float value);
void THCudaFloatTensor_indexFill_long(THCState *state, THCudaTensor *t, int32_t dim, THLongTensor *index, float value);
void THCudaDoubleTensor_indexFill_long(THCState *state, THCudaDoubleTensor *t, int32_t dim, THLongTensor *index, double value);
/**
 * `indexers` has one entry for each dimension of `indexed`, which is null where the whole
 * dimension is taken.
 */
void THCudaByteTensor_calculateAdvancedIndexingOffsets(THCState *state, THCudaLongTensor *r, THCudaByteTensor *indexed, ptrdiff_t base, THCudaLongTensor **indexers);
/**
 * `indexers` has one entry for each dimension of `indexed`, which is null where the whole
 * dimension is taken.
 */
void THCudaCharTensor_calculateAdvancedIndexingOffsets(THCState *state, THCudaLongTensor *r, THCudaCharTensor *indexed, ptrdiff_t base, THCudaLongTensor **indexers);
/**
 * `indexers` has one entry for each dimension of `indexed`, which is null where the whole
 * dimension is taken.
 */
void THCudaShortTensor_calculateAdvancedIndexingOffsets(THCState *state, THCudaLongTensor *r, THCudaShortTensor *indexed, ptrdiff_t base, THCudaLongTensor **indexers);
/**
 * `indexers` has one entry for each dimension of `indexed`, which is null where the whole
 * dimension is taken.
 */
void THCudaIntTensor_calculateAdvancedIndexingOffsets(THCState *state, THCudaLongTensor *r, THCudaIntTensor *indexed, ptrdiff_t base, THCudaLongTensor **indexers);
/**
 * `indexers` has one entry for each dimension of `indexed`, which is null where the whole
 * dimension is taken.
 */
void THCudaLongTensor_calculateAdvancedIndexingOffsets(THCState *state, THCudaLongTensor *r, THCudaLongTensor *indexed, ptrdiff_t base, THCudaLongTensor **indexers);
/**
 * `indexers` has one entry for each dimension of `indexed`, which is null where the whole
 * dimension is taken.
 */
void THCudaHalfTensor_calculateAdvancedIndexingOffsets(THCState *state, THCudaLongTensor *r, THCudaHalfTensor *indexed, ptrdiff_t base, THCudaLongTensor **indexers);
/**
 * `indexers` has one entry for each dimension of `indexed`, which is null where the whole
 * dimension is taken.
 */
void THCudaTensor_calculateAdvancedIndexingOffsets(THCState *state, THCudaLongTensor *r, THCudaTensor *indexed, ptrdiff_t base, THCudaLongTensor **indexers);
/**
 * `indexers` has one entry for each dimension of `indexed`, which is null where the whole
 * dimension is taken.
 */
void THCudaFloatTensor_calculateAdvancedIndexingOffsets(THCState *state, THCudaLongTensor *r, THCudaTensor *indexed, ptrdiff_t base, THCudaLongTensor **indexers);
/**
 * `indexers` has one entry for each dimension of `indexed`, which is null where the whole
 * dimension is taken.
 */
void THCudaDoubleTensor_calculateAdvancedIndexingOffsets(THCState *state, THCudaLongTensor *r, THCudaDoubleTensor *indexed, ptrdiff_t base, THCudaLongTensor **indexers);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_THC_THCTENSORINDEX_H */
