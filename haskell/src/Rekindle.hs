-- | What hasktorch's bindings leave unset. A program needs only
--
-- > import Rekindle (withRekindle)
-- > import Torch.FFI.THC.State (torchstate)
-- >
-- > main = withRekindle torchstate $ do ...
--
-- Each @state@ here is a @THCState@. Its type is left open, so that any bindings will do.
module Rekindle
  ( withRekindle,
    TorchError (..),
    withExceptions,
    collectWhenFull,
    setDataOnHost,
  )
where

import Foreign
import Foreign.C
import Rekindle.Errors (TorchError (..), withExceptions)
import System.IO.Unsafe (unsafePerformIO)
import System.Mem (performMajorGC)

type Collector = Ptr () -> IO ()

foreign import ccall "wrapper" wrapCollector :: Collector -> IO (FunPtr Collector)
foreign import ccall "THCSetGCHandler" setCollector :: Ptr state -> FunPtr Collector -> Ptr () -> IO ()
foreign import ccall "rekindle_set_data_on_host" setDataOnHostFlag :: Ptr state -> CInt -> IO ()

-- | Runs an action under 'withExceptions', after 'collectWhenFull' and 'setDataOnHost'. Those two
-- stay in force afterwards, and hold for every thread.
withRekindle :: ForeignPtr state -> IO a -> IO a
withRekindle owned action = withExceptions $ do
  withForeignPtr owned $ \state -> collectWhenFull state >> setDataOnHost state True
  action

-- | When the GPU's memory runs out, frees the unreachable tensors and tries again. GHC sees only
-- their small handles, so it has no reason of its own to collect them in time.
collectWhenFull :: Ptr state -> IO ()
collectWhenFull state = setCollector state collector nullPtr

-- | A C finalizer may not run until the collection after the one that finds it due.
collector :: FunPtr Collector
collector = unsafePerformIO (wrapCollector (const (performMajorGC >> performMajorGC)))
{-# NOINLINE collector #-}

-- | Whether @Tensor_data@ and @Storage_data@ wait for the GPU and return a host copy, which
-- hasktorch's @tensordata@ and @toList@ need.
setDataOnHost :: Ptr state -> Bool -> IO ()
setDataOnHost state = setDataOnHostFlag state . fromBool
