std = 'luajit'
max_line_length = 100
-- Torch's packages are globals, and modules add fields to each other's.
globals = { 'torch', 'cutorch', 'nn', 'cunn', 'cudnn' }
-- Methods of several classes are defined inside one function.
self = false
