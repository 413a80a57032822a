module Main (main) where

import Control.Concurrent
import Control.Exception
import Control.Monad (forM, forM_, replicateM, replicateM_, void)
import Data.IORef
import Data.List (isInfixOf)
import Foreign hiding (new, void)
import Foreign.C
import Rekindle
import System.IO.Unsafe (unsafePerformIO)
import Test.Hspec

data THCState
data THCStorage

type State = Ptr THCState
type Storage = Ptr THCStorage

foreign import ccall "THCState_alloc" allocState :: IO State
foreign import ccall "THCudaInit" initState :: State -> IO ()
foreign import ccall "use_small_gpu" useSmallGpu :: State -> IO ()
foreign import ccall "rekindle_get_data_on_host" getDataOnHost :: State -> IO CInt
foreign import ccall "THCudaDoubleStorage_newWithSize" newWithSize :: State -> CPtrdiff -> IO Storage
foreign import ccall "THCudaDoubleStorage_newWithData" newWithData :: State -> Ptr Double -> CPtrdiff -> IO Storage
foreign import ccall "THCudaDoubleStorage_set" set :: State -> Storage -> CPtrdiff -> Double -> IO ()
foreign import ccall "THCudaDoubleStorage_data" dataOf :: State -> Storage -> IO (Ptr Double)
foreign import ccall "&THCudaDoubleStorage_free" finalizer :: FunPtr (State -> Storage -> IO ())
foreign import ccall "THDoubleStorage_newWithSize" newOnHost :: CPtrdiff -> IO (Ptr ())

start :: IO State
start = do
  state <- allocState
  state <$ initState state

saying :: String -> Selector TorchError
saying text (TorchError message) = text `isInfixOf` message

-- | A call that fails, with a message that has this number in it.
failing :: Int -> IO ()
failing number = void (newOnHost (fromIntegral (negate number)))

main :: IO ()
main = hspec $ do
  describe "withExceptions" exceptions
  describe "withRekindle" $ before start $ do
    it "lets a list go in and come out" $ \state -> do
      owned <- newForeignPtr_ state
      values <- withRekindle owned $ do
        storage <- newArray [1, 2, 3] >>= \block -> newWithData state block 3
        set state storage 1 7
        dataOf state storage >>= peekArray 3
      values `shouldBe` [1, 7, 3]
      getDataOnHost state `shouldReturn` 1

    it "collects dead tensors when the GPU is full, and throws if live ones fill it" $ \state -> do
      useSmallGpu state
      owned <- newForeignPtr_ state
      let new = newWithSize state 100 >>= newForeignPtrEnv finalizer state
      withExceptions (replicateM_ 500 new) `shouldThrow` saying "out of memory"
      withRekindle owned (replicateM_ 500 new)
      withRekindle owned (replicateM 9 new >>= mapM_ touchForeignPtr) `shouldThrow` saying "out of memory"
      withRekindle owned (replicateM 8 new >>= mapM_ touchForeignPtr)

exceptions :: Spec
exceptions = do
  it "throws from the call that failed, before the next step" $ do
    steps <- newIORef (0 :: Int)
    withExceptions . forM_ [1 .. 200] $ \number ->
      (failing number >> modifyIORef steps (+ 1)) `shouldThrow` saying (show (negate number))
    readIORef steps `shouldReturn` 0

  it "names the function, also from a pure value" $
    withExceptions (evaluate (unsafePerformIO (failing 3))) `shouldThrow` saying "THDoubleStorage_newWithSize: "

  it "still throws after a nested use has ended" $
    withExceptions (withExceptions (pure ()) >> failing 4) `shouldThrow` saying "-4"

  it "throws only the first error of a masked action" $ do
    withExceptions (mask_ (failing 5 >> failing 6)) `shouldThrow` saying "-5"
    mask_ (withExceptions (failing 7 >> failing 8) `shouldThrow` saying "-7")

  it "gives each thread its own errors" $ do
    results <- forM [1 .. 8] $ \number -> do
      result <- newEmptyMVar
      result <$ forkFinally (withExceptions (replicateM 50 (try (failing number)))) (putMVar result)
    forM_ (zip [1 :: Int ..] results) $ \(number, result) -> do
      outcomes <- takeMVar result >>= either throwIO pure
      outcomes `shouldSatisfy` all (either (saying (show (negate number))) (const False))
