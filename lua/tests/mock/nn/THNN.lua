-- The mock has no CPU back end, so this holds only what `cunn` adds.
return { kernels = {} }
