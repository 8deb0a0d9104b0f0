# What search needs to know of Paddle's errors, beside those in the evidence. Most messages are from
# runs of ports that changed only the prefix; the lists are model-written. Names leave out `torch.`.

# Parts of errors that name no API, each with the APIs whose port raises it, likeliest first.
# The first part that fits counts. Its hits are guesses unless they are forms of one operation.
parts:
  type promotion only support: [Tensor.__mul__, Tensor.__add__, Tensor.__sub__, Tensor.__truediv__, Tensor.__eq__, where]
  # A leaf with no name is a gradient.
  () that doesn't stop gradient: [Tensor.grad]
  leaf tensor (: [no_grad, Tensor.__setitem__, Tensor.data, Tensor.grad]
  leaf var: [no_grad, Tensor.data, Tensor.grad, autograd.Function.forward, nn.functional.dropout]
  can't use inplace strategy: [no_grad, Tensor.data, Tensor.grad]
  has been modified by an inplace operation: [Tensor.backward, Tensor.__iadd__, Tensor.__setitem__]
  parameters argument given to the optimizer: [optim.Adam, optim.SGD, optim.AdamW, optim.Optimizer]
  learning rate should be float or lrscheduler: [optim.Adam, optim.SGD, optim.AdamW]
  type of learning rate must be float: [optim.lr_scheduler.StepLR, optim.lr_scheduler.CosineAnnealingLR, optim.lr_scheduler.LambdaLR]
  calculate backward twice: [Tensor.backward]
  tensorwrappers of: [Tensor.backward]
  too many values to unpack: [max, Tensor.max, min, sort, median]
  not enough values to unpack: [max, Tensor.max, split, min, sort]
  # In `x.max(1).values`, `values` and `indices` are the methods of a sparse tensor.
  "'method' object is not": [max, sort, min]
  "'method' and '": [max, sort, min]
  "'builtin_function_or_method'": [max, sort, min]
  "'function' object has no attribute": [max, sort, min]
  "'tuple' object has no attribute 'values'": [median, kthvalue]
  "'tuple' object has no attribute 'indices'": [median, kthvalue]
  # Only in older releases, where `size` is a number.
  "'int' object is not callable": [Tensor.size]
  "vartype' object is not callable": [Tensor.type]
  must be evenly divisible by attr(num_or_sections): [split, Tensor.split, chunk]
  in operator matmul: [matmul, Tensor.__matmul__, nn.Linear.weight]
  can not be viewed: [Tensor.view]
  last dim of index should be: [gather, Tensor.gather]
  the index should be a 0d or 1d tensor: [gather, Tensor.gather, index_select]
  input(logits) and input(label) should: [nn.functional.cross_entropy, nn.CrossEntropyLoss]
  _dims - 1 = label_dims: [nn.functional.cross_entropy, nn.CrossEntropyLoss]
  label value should: [nn.functional.cross_entropy, nn.CrossEntropyLoss]
  input tensor dimension must be in: [nn.functional.pad]
  used as the condition of if/while: [Tensor.__bool__]
  data_type of input tensor in list: [cat, stack]
  segments in the label equation: [einsum]
  use wrong place: [Tensor.cuda, nn.Module.cuda, Tensor.to]
  cannot use gpu because: [Tensor.cuda, nn.Module.cuda, Tensor.to]
  since paddlepaddle is not compiled with cuda: [Tensor.to, device, Tensor.cuda]
  the device must be a string which is like: [Tensor.to, device]
  is not found in the provided dict: [nn.Module.load_state_dict]
  receives a shape: [nn.Module.load_state_dict, nn.Linear.weight]
  load of persistent id: [load]
  persistent id instruction was encountered: [load]
  can not parse the file: [load]
  dataloader reader thread raised an exception: [utils.data.DataLoader]
  blocking queue is killed: [utils.data.DataLoader]
  batch data con only contains: [utils.data.DataLoader, utils.data.default_collate]
  out of memory error on gpu: [cuda.empty_cache, OutOfMemoryError]
  input(perm) is the permutation of dimensions: [Tensor.transpose, transpose, Tensor.permute]
  global group is not initialized: [distributed.init_process_group]
  illegal index value: [nn.CrossEntropyLoss, nn.functional.cross_entropy, nn.functional.one_hot]
  cannot use cudapinnedplace: [Tensor.pin_memory]
  size of paddings should be: [nn.functional.pad]
  the reduce dim index: [sum, mean]
  number of input's channels should be equal: [nn.Conv2d, nn.functional.conv2d, nn.Conv1d]
  input(grid): [nn.functional.grid_sample]
  only one element tensors can be converted: [Tensor.item]
  broadcast dimension mismatch: [Tensor.__add__, Tensor.__mul__, Tensor.__sub__, Tensor.expand]
  the shape of scale must equal: [nn.BatchNorm2d, nn.BatchNorm1d, nn.LayerNorm]
  given normalized_shape is: [nn.LayerNorm, nn.functional.layer_norm]
  insert dimension value should not: [unsqueeze]
  does not appear in the backward graph: [autograd.grad]
  should only be 3-d, 4-d or 5-d: [nn.functional.interpolate, nn.Upsample]
  variable shape not match: [nn.Linear.weight, nn.Module.load_state_dict, Tensor.copy_]
  of image_resize can only be: [nn.functional.interpolate, nn.Upsample]

# What to do about an error whose cause is not one API. It stands above the hits.
advice:
  can't use inplace strategy:
    zh: Paddle 不允许就地修改需要梯度的叶子 Tensor，如参数；与 PyTorch 不同，参数的 .grad 也不行。请把修改放在 with paddle.no_grad() 中，或通过 .data 修改。
    en: Paddle refuses to change in place a leaf tensor that needs gradients, such as a parameter or, unlike torch, its .grad. Make the change under paddle.no_grad(), or through .data.

# Classes that Paddle's errors call by another name than a record does.
classes: {Tensor: Tensor, EagerParamBase: Tensor, Parameter: Tensor, Variable: Tensor, Value: Tensor,
          DataType: dtype, VarType: dtype, Place: device}

# Kernels and operators that Paddle's errors call by another name than the API's, with the APIs
# that run each.
kernels:
  p_norm: [norm, normalize]
  frobenius_norm: [norm]
  sigmoid_cross_entropy_with_logits: [binary_cross_entropy_with_logits]
  cross_entropy_with_softmax: [cross_entropy]
  softmax_with_cross_entropy: [cross_entropy]
  bce_loss: [binary_cross_entropy]
  kldiv_loss: [kl_div]
  warpctc: [ctc_loss]
  lookup_table: [embedding]
  conv: [conv2d]
  pool: [max_pool2d, avg_pool2d, adaptive_avg_pool2d]
  pool2d: [max_pool2d, avg_pool2d, adaptive_avg_pool2d]
  pad3d: [pad]
  bilinear_interp: [interpolate]
  bicubic_interp: [interpolate]
  nearest_interp: [interpolate]
  linear_interp: [interpolate]
  trilinear_interp: [interpolate]
  gaussian: [randn]
  fill_constant: [full]
  top_k: [topk]
  arg_min_max: [argmax, argmin]
  set_value: [__setitem__]
  set_value_with_tensor: [__setitem__]
  strided_slice: [__getitem__]
  grid_sampler: [grid_sample]
  tril_triu: [tril, triu]
  split_with_num: [split, chunk]
  scale: [__mul__]

# Names of APIs that are mere words where an error has them.
plain_words:
  [all, any, backward, bfloat16, bool, complex128, complex64, contiguous, cpu, cuda, data, device,
   dim, double, dtype, element, empty, equal, float, float16, float32, float64, forward, from, full,
   function, get, grad, graph, greater, half, index, indices, input, int, int16, int32, int64, int8,
   layer, less, long, max, min, mode, module, name, negative, new, nonetype, number, numel, numpy,
   optimizer, padding, parameter, parameters, place, positive, range, rank, real, reduce, result,
   scale, select, set, shape, size, slice, step, stride, tensor, to, type, uint8, value, values,
   variable, weight, where]
