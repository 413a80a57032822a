-- `rekindle torch7 install` puts the files in place, and records this for rocks that depend on it.
package = 'cunn'
version = 'scm-1'
source = { url = 'file://.' }
description = { summary = "Rekindle's CUDA back end for nn", license = 'MIT' }
dependencies = { 'nn', 'cutorch' }
build = { type = 'none' }
