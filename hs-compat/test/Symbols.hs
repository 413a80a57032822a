{-# LANGUAGE TemplateHaskell #-}

-- | Every symbol that hasktorch's FFI packages import.
module Symbols (spec) where

import Bindings (cuda, host, resolved)
import Language.Haskell.TH.Syntax (lift)
import Test.Hspec

spec :: Spec
spec = do
  it "of hasktorch-ffi-th all resolve" $ resolved host `shouldBe` 2801
  it "of hasktorch-ffi-thc all resolve" $ resolved cuda `shouldBe` 2571
  it "resolve inside the compiler, as its plugins and Template Haskell need" $
    $(lift (resolved (host ++ cuda))) `shouldBe` length (host ++ cuda)
