-- | TH's errors as exceptions.
--
-- An exception cannot pass through C, and the error handler runs in a Haskell thread of its own. So
-- the handler leaves a 'throwTo' waiting on the caller, which GHC delivers as the call returns. It
-- knows the caller because TH keeps a handler for each OS thread, and the caller is bound to one.
module Rekindle.Errors (TorchError (..), withExceptions) where

import Control.Concurrent
import Control.Exception
import Control.Monad (unless)
import Data.IORef
import Data.List (delete)
import Foreign
import Foreign.C
import GHC.Conc (BlockReason (..), ThreadStatus (..), threadStatus)
import System.IO.Unsafe (unsafePerformIO)

-- | A failed call. The message starts with the name of the C function.
newtype TorchError = TorchError String deriving (Eq)

instance Show TorchError where
  show (TorchError message) = message

instance Exception TorchError

type ErrorHandler = CString -> Ptr () -> IO ()

foreign import ccall "wrapper" wrapHandler :: ErrorHandler -> IO (FunPtr ErrorHandler)
foreign import ccall "THSetErrorHandler" setHandler :: FunPtr ErrorHandler -> Ptr () -> IO ()

-- | Runs an action in which a failed call throws 'TorchError', where it would end the process.
--
-- This covers the calling thread, and not those that it forks: use it in each, and link with
-- @-threaded@. Where exceptions are masked, the failed call returns zero or null, and the first
-- error is thrown when they are unmasked or the action ends.
withExceptions :: IO a -> IO a
withExceptions action = inBoundThread $ do
  caller <- myThreadId
  isNested <- elem caller <$> readIORef covered
  let run = action <* allowInterrupt
  if isNested then run else bracket (install caller) (remove caller) (const run)
  where
    inBoundThread = if rtsSupportsBoundThreads then runInBoundThread else id

-- | The threads that are inside 'withExceptions'.
covered :: IORef [ThreadId]
covered = unsafePerformIO (newIORef [])
{-# NOINLINE covered #-}

install :: ThreadId -> IO (FunPtr ErrorHandler)
install caller = do
  lastThrower <- newIORef Nothing
  handler <- wrapHandler $ \message _ -> do
    isPending <- readIORef lastThrower >>= maybe (pure False) isWaitingToThrow
    unless isPending $ peekCString message >>= throwOnReturn caller >>= writeIORef lastThrower . Just
  setHandler handler nullPtr
  atomicModifyIORef' covered (\threads -> (caller : threads, handler))

remove :: ThreadId -> FunPtr ErrorHandler -> IO ()
remove caller handler = do
  setHandler nullFunPtr nullPtr
  freeHaskellFunPtr handler
  atomicModifyIORef' covered (\threads -> (delete caller threads, ()))

-- | Forks a thread that throws to one which is in a foreign call, and waits until it is blocked.
throwOnReturn :: ThreadId -> String -> IO ThreadId
throwOnReturn caller message = do
  -- From another capability, the exception would be a message that may arrive late.
  (capability, _) <- threadCapability caller
  thrower <- forkOn capability (throwTo caller (TorchError message))
  let wait = do
        status <- threadStatus thrower
        unless (status `elem` [ThreadBlocked BlockedOnException, ThreadFinished]) (yield >> wait)
  thrower <$ wait

isWaitingToThrow :: ThreadId -> IO Bool
isWaitingToThrow thread = (== ThreadBlocked BlockedOnException) <$> threadStatus thread
