-- `rekindle torch7 install` puts the files in place, and records this for rocks that depend on it.
package = 'cudnn'
version = 'scm-1'
source = { url = 'file://.' }
description = { summary = "Rekindle's cudnn layers", license = 'MIT' }
dependencies = { 'cunn' }
build = { type = 'none' }
