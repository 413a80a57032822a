#ifndef REKINDLE_TH_TH_H
#define REKINDLE_TH_TH_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THTypes.h"

#include "THAllocator.h"
#include "THAtomic.h"
#include "THBlas.h"
#include "THDiskFile.h"
#include "THFile.h"
#include "THGeneral.h"
#include "THHalf.h"
#include "THLapack.h"
#include "THLogAdd.h"
#include "THMemoryFile.h"
#include "THRandom.h"
#include "THSize.h"
#include "THStorage.h"
#include "THStorageCopy.h"
#include "THTensor.h"
#include "THTensorConv.h"
#include "THTensorCopy.h"
#include "THTensorLapack.h"
#include "THTensorMath.h"
#include "THTensorRandom.h"
#include "THVector.h"

#endif
