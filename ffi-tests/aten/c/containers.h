/* The body of containers.c, for one element type. */
#ifndef DEVICE_TYPE
#define DEVICE_TYPE TYPE
#endif
#define Storage JOIN(TH, TYPE, Storage)
#define Tensor JOIN(TH, TYPE, Tensor)
#define S(name) JOIN(Storage, _, name)
#define T(name) JOIN(Tensor, _, name)
#define DEVICE(name) JOIN(JOIN(THCuda, DEVICE_TYPE, ), name, )

static void JOIN(storages_, TYPE, )(void) {
  Storage *none = S(new)(), *one = S(newWithSize1)(ELEMENT(1)), *two = S(newWithSize2)(ELEMENT(1), ELEMENT(2));
  Storage *three = S(newWithSize3)(ELEMENT(1), ELEMENT(2), ELEMENT(3));
  Storage *four = S(newWithSize4)(ELEMENT(1), ELEMENT(2), ELEMENT(3), ELEMENT(4));
  const size_t bytes = S(elementSize)();
  CHECK(bytes == sizeof *one->data && S(size)(none) == 0 && S(data)(one) == one->data && one->allocator == &THDefaultAllocator);
  CHECK(NUMBER(one->data[0]) == 1 && NUMBER(two->data[1]) == 2 && NUMBER(three->data[2]) == 3 && NUMBER(S(get)(four, 3)) == 4);
  CHECK_REFUSED(S(set)(four, 4, ELEMENT(0)), "out of range");
  CHECK_REFUSED(S(copy)(three, four), "[3] has 3 elements and [4] has 4");
  CHECK_REFUSED(S(newWithSize)(-1), "negative");
  S(resize)(three, 4), S(set)(three, 3, ELEMENT(9)), S(copy)(four, three), S(rawCopy)(two, four->data + 2);
  CHECK(NUMBER(two->data[0]) == 3 && NUMBER(two->data[1]) == 9);
  S(retain)(one), S(swap)(one, two);
  CHECK(one->size == 2 && one->refcount == 2 && two->size == 1);
  S(free)(one), S(clearFlag)(one, TH_STORAGE_RESIZABLE);
  CHECK_REFUSED(S(resize)(one, 3), "not resizable");
  S(setFlag)(one, TH_STORAGE_RESIZABLE), S(resize)(one, 3);

  Storage *adopted = S(newWithData)(THAlloc(5 * bytes), 5), *own = S(newWithAllocator)(5, &counted, &host_blocks);
  Storage *given = S(newWithDataAndAllocator)(host_malloc(&host_blocks, bytes), 1, &counted, &host_blocks);
  S(fill)(adopted, ELEMENT(6)), S(copy)(own, adopted), S(resize)(own, 50);
  CHECK(NUMBER(own->data[4]) == 6 && host_blocks == 2);

  Storage *shared = S(newWithMapping)("mapped", 5, TH_ALLOCATOR_MAPPED_SHARED);
  S(copy)(shared, adopted);
  Storage *unshared = S(newWithMapping)("mapped", 0, TH_ALLOCATOR_MAPPED_UNLINK);
  S(set)(unshared, 0, ELEMENT(7));
  CHECK(unshared->size == 5 && NUMBER(unshared->data[4]) == 6 && NUMBER(shared->data[0]) == 6 && access("mapped", F_OK) != 0);
  CHECK_REFUSED(S(resize)(shared, 6), "not resizable");
  Storage *const all[] = {none, one, two, three, four, adopted, own, given, shared, unshared, NULL};
  for (size_t i = 0; i < sizeof all / sizeof *all; i++) S(free)(all[i]);
}

#define CHECK_COPIES_FROM(Other, value, number)                                        \
  do {                                                                                 \
    TH##Other##Storage *stored = TH##Other##Storage_newWithSize1(value);               \
    TH##Other##Tensor *from = TH##Other##Tensor_newWithStorage1d(stored, 0, 2, 0);     \
    S(copy##Other)(single, stored), T(copy##Other)(pair, from);                        \
    CHECK(NUMBER(single->data[0]) == number && NUMBER(T(get1d)(pair, 1)) == number);   \
    TH##Other##Storage_free(stored), TH##Other##Tensor_free(from);                     \
  } while (0)

static void JOIN(copies_, TYPE, )(void) {
  Storage *single = S(newWithSize)(1);
  Tensor *pair = T(newWithSize1d)(2);
  CHECK_COPIES_FROM(Byte, 1, 1);
  CHECK_COPIES_FROM(Char, 2, 2);
  CHECK_COPIES_FROM(Short, 3, 3);
  CHECK_COPIES_FROM(Int, 4, 4);
  CHECK_COPIES_FROM(Long, 5, 5);
  CHECK_COPIES_FROM(Half, TH_float2half(6), 6);
  CHECK_COPIES_FROM(Float, 7, 7);
  CHECK_COPIES_FROM(Double, 8, 8);
  S(free)(single), T(free)(pair);
}

/* Whether a tensor is described by "size, strides, offset". */
static int JOIN(has_layout_, TYPE, )(Tensor *t, const char *expected) {
  THLongStorage *size = T(newSizeOf)(t), *stride = T(newStrideOf)(t);
  snprintf(heard, sizeof heard, "%s, %s, %d", THLongStorage_sizeDesc(size).str, THLongStorage_sizeDesc(stride).str, (int)T(storageOffset)(t));
  int consistent = T(isSize)(t, size) && T(nDimension)(t) == size->size;
  THLongStorage_free(size), THLongStorage_free(stride);
  return consistent && strcmp(heard, expected) == 0;
}
#define CHECK_LAYOUT(t, expected) CHECK(JOIN(has_layout_, TYPE, )(t, expected))
#define CHECK_CHANGE(change, expected) \
  do {                                 \
    change;                            \
    CHECK_LAYOUT(t, expected);         \
  } while (0)
/* A constructor, and the call that makes an existing tensor the same. */
#define CHECK_BOTH(construct, change, expected)                       \
  do {                                                                \
    Tensor *made = construct;                                         \
    CHECK_LAYOUT(made, expected);                                     \
    CHECK_CHANGE(change, expected);                                   \
    CHECK(T(isSameSizeAs)(t, made) && T(isSetTo)(t, made) == (T(storage)(t) == T(storage)(made))); \
    T(free)(made);                                                    \
  } while (0)

static void JOIN(tensors_, TYPE, )(void) {
  Tensor *t = T(new)(), *x = T(newWithSize3d)(2, 3, 4);
  Storage *s = T(storage)(x);
  THLongStorage *size = THLongStorage_newWithSize2(6, 4), *stride = THLongStorage_newWithSize2(1, 6);
  THLongStorage *larger = THLongStorage_newWithSize4(5, 2, 3, 4);
  for (int i = 0; i < 24; i++) s->data[i] = ELEMENT(i);
  CHECK(T(nElement)(t) == 0 && T(nElement)(x) == 24 && T(size)(x, 1) == 3 && T(stride)(x, 1) == 4 && T(data)(x) == s->data);
  CHECK(IS_DESCRIBED(T(sizeDesc)(x), "[2 x 3 x 4]") && IS_DESCRIBED(T(desc)(x), "torch." QUOTE(TYPE) "Tensor of size 2x3x4"));

  CHECK_BOTH(T(newWithSize1d)(5), T(resize1d)(t, 5), "[5], [1], 0");
  CHECK_BOTH(T(newWithSize2d)(5, 2), T(resize2d)(t, 5, 2), "[5 x 2], [2 x 1], 0");
  CHECK_BOTH(T(newWithSize3d)(5, 2, 0), T(resize3d)(t, 5, 2, 0), "[5 x 2], [2 x 1], 0");
  CHECK_BOTH(T(newWithSize4d)(1, 2, 3, 4), T(resize4d)(t, 1, 2, 3, 4), "[1 x 2 x 3 x 4], [24 x 12 x 4 x 1], 0");
  CHECK_BOTH(T(newWithSize)(size, stride), T(resize)(t, size, stride), "[6 x 4], [1 x 6], 0");
  CHECK_BOTH(T(newClone)(x), T(resizeAs)(t, x), "[2 x 3 x 4], [12 x 4 x 1], 0");
  CHECK_CHANGE(T(resize5d)(t, 1, 2, 1, 3, 1), "[1 x 2 x 1 x 3 x 1], [6 x 3 x 3 x 1 x 1], 0");
  CHECK_CHANGE(T(squeeze1d)(t, NULL, 2), "[1 x 2 x 3 x 1], [6 x 3 x 1 x 1], 0");
  CHECK_CHANGE(T(squeeze)(t, t), "[2 x 3], [3 x 1], 0");
  CHECK_CHANGE(T(unsqueeze1d)(t, t, 0), "[1 x 2 x 3], [6 x 3 x 1], 0");
  CHECK_CHANGE(T(resizeNd)(t, 2, size->data, NULL), "[6 x 4], [4 x 1], 0");

  CHECK_BOTH(T(newWithStorage)(s, 0, size, stride), T(setStorage)(t, s, 0, size, stride), "[6 x 4], [1 x 6], 0");
  CHECK_BOTH(T(newWithStorage1d)(s, 1, 3, 2), T(setStorage1d)(t, s, 1, 3, 2), "[3], [2], 1");
  T(set1d)(t, 2, ELEMENT(50));
  CHECK(NUMBER(s->data[5]) == 50 && NUMBER(T(get1d)(t, 1)) == 3);
  CHECK_BOTH(T(newWithStorage2d)(s, 2, 3, 1, 2, 9), T(setStorage2d)(t, s, 2, 3, 1, 2, 9), "[3 x 2], [1 x 9], 2");
  T(set2d)(t, 2, 1, ELEMENT(51));
  CHECK(NUMBER(s->data[13]) == 51 && NUMBER(T(get2d)(t, 1, 1)) == 12);
  CHECK_BOTH(T(newWithStorage3d)(s, 0, 2, 0, 2, 7, 2, 1), T(setStorage3d)(t, s, 0, 2, 0, 2, 7, 2, 1), "[2 x 2 x 2], [0 x 7 x 1], 0");
  T(set3d)(t, 1, 1, 1, ELEMENT(52));
  CHECK(NUMBER(s->data[8]) == 52 && NUMBER(T(get3d)(t, 0, 1, 0)) == 7);
  CHECK_BOTH(T(newWithStorage4d)(s, 3, 2, 1, 2, 2, 2, 4, 2, 8), T(setStorage4d)(t, s, 3, 2, 1, 2, 2, 2, 4, 2, 8), "[2 x 2 x 2 x 2], [1 x 2 x 4 x 8], 3");
  T(set4d)(t, 1, 1, 1, 1, ELEMENT(53));
  CHECK(NUMBER(s->data[18]) == 53 && NUMBER(T(get4d)(t, 0, 1, 0, 1)) == 51);
  CHECK_BOTH(T(newView)(x, size), T(setStorageNd)(t, s, 0, 2, size->data, NULL), "[6 x 4], [4 x 1], 0");
  CHECK_BOTH(T(newWithTensor)(x), T(set)(t, x), "[2 x 3 x 4], [12 x 4 x 1], 0");
  CHECK_BOTH(T(newSelect)(x, 1, 2), T(select)(t, x, 1, 2), "[2 x 4], [12 x 1], 8");
  CHECK_BOTH(T(newNarrow)(x, 2, 1, 2), T(narrow)(t, x, 2, 1, 2), "[2 x 3 x 2], [12 x 4 x 1], 1");
  CHECK_BOTH(T(newUnfold)(x, 2, 2, 2), T(unfold)(t, x, 2, 2, 2), "[2 x 3 x 2 x 2], [12 x 4 x 2 x 1], 0");
  CHECK_BOTH(T(newExpand)(x, larger), T(expand)(t, x, larger), "[5 x 2 x 3 x 4], [0 x 12 x 4 x 1], 0");
  CHECK_BOTH(T(newTranspose)(x, 0, 2), T(transpose)(t, x, 0, 2), "[4 x 3 x 2], [1 x 4 x 12], 0");
  CHECK_REFUSED(T(narrow)(t, x, 3, 0, 1), "_narrow: dimension 3 is out of range for a tensor of size [2 x 3 x 4]");
  CHECK_REFUSED(T(expand)(t, x, size), "[6 x 4]");
  CHECK_REFUSED(T(get2d)(t, 0, 0), "[4 x 3 x 2]");
  CHECK_REFUSED(T(set)(t, NULL), "`src` is null");
  CHECK_LAYOUT(t, "[4 x 3 x 2], [1 x 4 x 12], 0");

  Tensor *packed = T(newContiguous)(t), *column = T(newWithSize2d)(3, 1);
  CHECK(!T(isContiguous)(t) && T(isContiguous)(packed) && NUMBER(packed->storage->data[1]) == 12);
  CHECK(T(newContiguous)(x) == x && x->refcount == 2);
  T(set3d)(packed, 3, 0, 0, ELEMENT(54)), T(freeCopyTo)(packed, t);
  CHECK(NUMBER(s->data[3]) == 54);
  Tensor *results[] = {t, column}, *operands[] = {column, x};
  T(expandNd)(results, operands, 2);
  CHECK_LAYOUT(t, "[2 x 3 x 4], [0 x 1 x 0], 0");
  CHECK(T(isSetTo)(column, x));
  T(copy)(t, x);

  T(clearFlag)(x, TH_TENSOR_REFCOUNTED), T(free)(x), T(setFlag)(x, TH_TENSOR_REFCOUNTED), T(retain)(x);
  CHECK(x->refcount == 3);
  T(free)(x), T(free)(x), T(free)(x), T(free)(t), T(free)(NULL);
  CHECK(s->refcount == 1);
  T(free)(column), THLongStorage_free(size), THLongStorage_free(stride), THLongStorage_free(larger);
}

static void JOIN(on_device_, TYPE, )(void) {
#undef Storage
#undef Tensor
  Counting counting;
  DEVICE(Storage) *own = DEVICE(Storage_newWithAllocator)(state, 6, start_counting(&counting), &counting);
  DEVICE(Storage_clearFlag)(state, own, TH_STORAGE_FREEMEM);
  DEVICE(Storage) *heir = DEVICE(Storage_newWithDataAndAllocator)(state, own->data, 6, &counting.allocator, &counting);
  DEVICE(Storage_free)(state, own);
  DEVICE(Tensor) *t = DEVICE(Tensor_newWithStorage2d)(state, heir, 0, 2, 3, 3, 1), *none = DEVICE(Tensor_new)(state);
  DEVICE(Storage_free)(state, heir);
  CHECK(counting.live == 1 && DEVICE(Tensor_getDevice)(state, t) == 0 && DEVICE(Tensor_checkGPU)(state, 3, t, NULL, none));
  DEVICE(Tensor_clearFlag)(state, t, TH_TENSOR_REFCOUNTED), DEVICE(Tensor_free)(state, t);
  DEVICE(Tensor_setFlag)(state, t, TH_TENSOR_REFCOUNTED);

  /* The Haskell bindings expect a pointer where C has the struct. */
  THCDescBuff *(*volatile by_pointer)(THCState *, DEVICE(Tensor) *) = (void *)DEVICE(Tensor_sizeDesc);
  THCDescBuff *first = by_pointer(state, t), *second = by_pointer(state, none);
  CHECK(IS_DESCRIBED(DEVICE(Tensor_sizeDesc)(state, t), "[2 x 3]") && IS_DESCRIBED(*first, "[2 x 3]") && IS_DESCRIBED(*second, "[]"));
  if (on_gpu()) CHECK(DEVICE(Tensor_getTextureObject)(state, t) != 0);
  else CHECK_REFUSED(DEVICE(Tensor_getTextureObject)(state, t), "only CUDA");
  DEVICE(Tensor_free)(state, t), DEVICE(Tensor_free)(state, none);
  CHECK(counting.live == 0);
}

static void JOIN(test_, TYPE, )(void) {
  JOIN(storages_, TYPE, )(), JOIN(copies_, TYPE, )(), JOIN(tensors_, TYPE, )(), JOIN(on_device_, TYPE, )();
}

#undef TYPE
#undef DEVICE_TYPE
