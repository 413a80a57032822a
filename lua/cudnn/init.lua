-- The layers of `cudnn.torch`, over THCUNN. They need no cuDNN, and run on the host back end too.
--
-- A layer may come from a file or from `cudnn.convert`, and then has only the fields that the
-- original or `nn` gave it. So the classes read no others, or give them defaults.

require 'cunn'

cudnn = require 'cudnn.env'

require 'cudnn.activation'
require 'cudnn.convolution'
require 'cudnn.normalization'
require 'cudnn.pooling'
require 'cudnn.recurrent'
require 'cudnn.softmax'

cudnn.convert = require 'cudnn.convert'
cudnn.functional = require 'cudnn.functional'

return cudnn
