{-# LANGUAGE TemplateHaskell #-}

-- | Like hasktorch's FFI packages, this takes the address of every function that they import. So
-- its shared object does not load, in a program or in GHCi, while any is missing.
module Bindings (host, cuda, resolved) where

import Foreign.Ptr (FunPtr, nullFunPtr)
import Imports (everyAddress)

type Symbols = [(String, FunPtr (IO ()))]

-- | What @hasktorch-ffi-th@ imports.
host :: Symbols
host = $(everyAddress ["../ffi-tests/abi/th.tsv", "../ffi-tests/abi/th-rest.tsv"])

-- | What @hasktorch-ffi-thc@ imports.
cuda :: Symbols
cuda = $(everyAddress ["../ffi-tests/abi/thc.tsv", "../ffi-tests/abi/thcunn.tsv"])

-- | How many have an address.
resolved :: Symbols -> Int
resolved = length . filter ((/= nullFunPtr) . snd)
