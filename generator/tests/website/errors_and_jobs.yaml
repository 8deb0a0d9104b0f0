# Queries with the API that must come first, named as in `queries.yaml`. Only `guesses` are marked.
# The errors are Paddle's own, shortened; the jobs and the answers are model-written.
errors:
  'TypeError: Adam.__init__() got an unexpected keyword argument ''lr''': [optim.Adam]
  'TypeError: paddle.nn.Linear() received unexpected keyword argument ''bias''.': [nn.Linear]
  'TypeError: _BatchNormBase.__init__() got an unexpected keyword argument ''affine''': [nn.BatchNorm2d]
  'TypeError: TransformerEncoderLayer.__init__() missing 1 required positional argument: ''dim_feedforward''': [nn.TransformerEncoderLayer]
  'TypeError: paddle.max() received unexpected keyword argument ''dim''.': [max]
  'AttributeError: module ''paddle.nn'' has no attribute ''BatchNorm2d''': [nn.BatchNorm2d]
  'AttributeError: module ''paddle.optimizer.lr'' has no attribute ''StepLR''': [optim.lr_scheduler.StepLR]
  'AttributeError: ''SGD'' object has no attribute ''param_groups''': [optim.Optimizer.param_groups]
  'AttributeError: ''Tensor'' object has no attribute ''clamp_min''': [Tensor.clamp_min]
  'ValueError: The additional config (map_location) of `paddle.load` is not supported.': [load]
  ? 'RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), int64) of kernel `sigmoid_cross_entropy_with_logits` is not registered. Selected wrong DataType `int64`. Paddle support following
    DataTypes: float64, float32.'
  : ['*binary_cross_entropy_with_logits']
  ? 'RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), bool) of kernel `cumsum` is not registered. Selected wrong DataType `bool`. Paddle support following DataTypes: int16, float64,
    complex128, int32, uint8, float32, complex64, int64, int8.'
  : ['*cumsum']
  'ValueError: (InvalidArgument) The Tensor can not be viewed, please call reshape.': [Tensor.view]
  'ValueError: (InvalidArgument) Input(Logits) and Input(Label) should in same shape in dimensions except axis.': [F.cross_entropy]
  Adam.__init__() got an unexpected keyword argument 'lr': [optim.Adam]
  "TypeError: _BatchNormBase.__init__() got an unexpected keyword argument 'eps'": [nn.BatchNorm2d]
  "ValueError: (InvalidArgument) Leaf Var () that doesn't stop gradient can't use inplace strategy.": [Tensor.grad]
  'IndexError: (OutOfRange) label value should >= 0 when label value(-1) not equal to ignore_index(-100)': [F.cross_entropy]
tracebacks:
  ? |
    Traceback (most recent call last):
      File "train.py", line 1, in <module>
        w.masked_fill_(w > 0, 0.)
      File "site-packages/paddle/base/wrapped_decorator.py", line 50, in wrapper
        return decorated(*args, **kwargs)
      File "site-packages/paddle/utils/inplace_utils.py", line 87, in __impl__
        return func(*args, **kwargs)
      File "site-packages/paddle/tensor/manipulation.py", line 7067, in masked_fill_
        x = _C_ops.masked_fill_(x, mask, value)
    ValueError: (InvalidArgument) Leaf Var (linear_5.w_0) that doesn't stop gradient can't use inplace strategy.
  : [Tensor.masked_fill_]
  ? |
    Traceback (most recent call last):
      File "train.py", line 1, in <module>
        x - idx
    TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between complex and real numbers. But got different data type x: float32, y: int64.
  : [Tensor.__sub__]
  ? |
    Traceback (most recent call last):
      File "train.py", line 1, in <module>
        paddle.optim.Adam(model.parameters())
    AttributeError: module 'paddle' has no attribute 'optim'
  : [optim.Adam]
  ? |
    Traceback (most recent call last):
      File "train.py", line 1, in <module>
        v, i = paddle.randn([5]).sort()
    ValueError: too many values to unpack (expected 2)
  : [Tensor.sort]
  ? |
    Traceback (most recent call last):
      File "train.py", line 1, in <module>
        F.normalize(x, p=2, dim=1, eps=1e-6); F.normalize(idx)
      File "site-packages/paddle/utils/decorator_utils.py", line 61, in wrapper
        return func(*processed_args, **processed_kwargs)
      File "site-packages/paddle/nn/functional/norm.py", line 119, in normalize
        ret = _C_ops.p_norm(x, float(p), axis, epsilon, True, False)
    RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), int64) of kernel `p_norm` is not registered. Selected wrong DataType `int64`. Paddle support following DataTypes: float64, float32.
  : [F.normalize]
  ? |
    TypeError                                 Traceback (most recent call last)
    Cell In[3], line 2
          1 import paddle
    ----> 2 y = x / mask

    TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between complex and real numbers. But got different data type x: int64, y: bool.
  : [Tensor.__truediv__]
jobs:
  check if gpu is available: [cuda.is_available]
  取最大值的索引: [argmax]
  numpy array to tensor: [from_numpy]
  tensor to numpy array: [Tensor.numpy]
  把numpy数组转成tensor: [from_numpy]
  how many GPUs: [cuda.device_count]
  position of the smallest element: [argmin]
  pad sequences to the same length: [nn.utils.rnn.pad_sequence]
  释放显存: [cuda.empty_cache]
  对特征做L2归一化: [F.normalize]
  top-k: [topk]
  nan in tensor: [isnan]
  反正切: [atan]
  # No job is listed for these.
  matrix power: ['*matrix_power']
  inverse short time fourier transform: [istft]
  random grayscale: [torchvision.transforms.RandomGrayscale]
  复数的虚部: ['*imag']
  最小公倍数: ['*lcm']
  双曲正弦: ['*sinh']
  train/test split: [utils.data.random_split]
guesses:
  Leaf Var (…) that doesn't stop gradient can't use inplace strategy: [no_grad]
  "ValueError: (InvalidArgument) Leaf Tensor (linear_0.w_0) that doesn't stop gradient can't use inplace strategy.": [no_grad]
  "TypeError: __init__() got an unexpected keyword argument 'bias'": [nn.Linear]
  "TypeError: 'method' object is not subscriptable": [max]
  "TypeError: 'int' object is not callable": [Tensor.size]
  'ValueError: (InvalidArgument) The reduce dim index 0 should be in the range': [sum]
  'ValueError: (InvalidArgument) In operator matmul, the [1] dimension of Input(X) must be equal to': [matmul]
  'RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), int64) of kernel `p_norm` is not registered.': ['*norm*']
  n = max(a, b): [max, Tensor.max]
  ? 'TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between complex and real numbers. But got different data type x: float32, y: bool.'
  : [Tensor.__mul__]
  'ValueError: too many values to unpack (expected 2)': [max]
  softm: ['*softmax']
  x.veiw(2): [Tensor.view]
  gpu memory leak after validation: [cuda.*]
