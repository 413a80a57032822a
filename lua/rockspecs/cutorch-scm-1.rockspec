-- `rekindle torch7 install` puts the files in place, and records this for rocks that depend on it.
package = 'cutorch'
version = 'scm-1'
source = { url = 'file://.' }
description = { summary = "Rekindle's CUDA tensors for Torch7", license = 'MIT' }
dependencies = { 'torch >= 7.0' }
build = { type = 'none' }
