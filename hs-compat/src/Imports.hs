{-# LANGUAGE TemplateHaskellQuotes #-}

-- | The two ways in which the bindings import every function.
module Imports (Both, both, everyAddress) where

import Foreign.Ptr (FunPtr)
import Language.Haskell.TH
import Language.Haskell.TH.Syntax (addDependentFile, addTopDecls)

-- | A function imported directly, and the same one called through its address.
type Both f = [(String, f)]

-- | @$(both "symbol" [t|type|])@
both :: String -> Q Type -> Q Exp
both symbol quoted = do
  function <- quoted
  [direct, address, through] <- mapM (newName . (++ symbol)) ["direct", "address", "through"]
  let pointer = AppT (ConT ''FunPtr) function
      declare entity name = ForeignD . ImportF CCall Safe entity name
  addTopDecls
    [ declare ("static " ++ symbol) direct function,
      declare ("static &" ++ symbol) address pointer,
      declare "dynamic" through (AppT (AppT ArrowT pointer) function)
    ]
  [|[(symbol, $(varE direct)), ('&' : symbol, $(varE through) $(varE address))]|]

-- | The name and address of each symbol that these ABI tables give to the bindings. A missing one fails the link.
everyAddress :: [FilePath] -> Q Exp
everyAddress tables = do
  mapM_ addDependentFile tables
  rows <- runIO (concatMap (map words . lines) <$> mapM readFile tables)
  listE [named symbol | row@(symbol : _) <- rows, last row `elem` ["bindings", "both"]]
  where
    named symbol = do
      (address, pointer) <- (,) <$> newName ("address" ++ symbol) <*> [t|FunPtr (IO ())|]
      addTopDecls [ForeignD (ImportF CCall Safe ("static &" ++ symbol) address pointer)]
      [|(symbol, $(varE address))|]
