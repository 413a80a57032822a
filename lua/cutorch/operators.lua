-- Adds the arithmetic operators to the metatable of tensors of the element type T.
return function(Tensor, T)
  local pointers, functions = T.tensor.pointers, Tensor.torch

  function Tensor.__add__(a, b)
    if not pointers[a] then a, b = b, a end
    return functions.add(a, b)
  end

  function Tensor.__sub__(a, b)
    if pointers[a] then return functions.csub(a, b) end
    return b.new():resizeAs(b):fill(a):csub(b)
  end

  function Tensor.__unm__(a)
    return functions.mul(a, -1)
  end

  function Tensor.__div__(a, b)
    return functions.div(a, b)
  end

  function Tensor.__mul__(a, b)
    if not pointers[a] then a, b = b, a end
    if not pointers[b] then return functions.mul(a, b) end
    if a:dim() == 1 and b:dim() == 1 then return functions.dot(a, b) end
    local product = a:dim() == 2 and ({ functions.mv, functions.mm })[b:dim()]
    if not product then
      error(string.format('multiplication between %dD and %dD %ss is not supported',
        a:dim(), b:dim(), T.tensor.short_name), 0)
    end
    return product(a, b)
  end
end
