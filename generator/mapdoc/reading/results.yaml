# What torch's calls and attributes give, by patterns of their last names. The first that fits
# counts, and all else in these namespaces gives a tensor.
namespaces: [torch, torch.Tensor, torch.nn.functional, torch.nn.init, torch.linalg, torch.fft,
             torch.special, torchvision.ops]
results:
  unknown: [load, tolist, apply_, register_*, storage, untyped_storage, vmap, cond, grad_fn]
  int: [numel, nelement, dim, ndim, ndimension, element_size, data_ptr, get_device, initial_seed,
        const_data_ptr, nbytes, itemsize, storage_offset, dense_dim, sparse_dim, output_nr]
  sequence: [shape, stride, broadcast_shapes, dim_order]
  dtype: [dtype, get_default_dtype, result_type, promote_types, get_autocast_*dtype]
  device: [device, get_default_device]
  other: [item, numpy, is_*, are_*, get_*, 'set_?*', use_*, equal, allclose, requires_grad, layout,
          backward, save, manual_seed, seed, no_grad, enable_grad, inference_mode, autocast,
          calculate_gain, _assert, typename, can_cast, finfo, iinfo, retains_grad, storage_type]
  tensors: [split*, chunk, unbind, tensor_split, '?split', meshgrid, broadcast_tensors, topk, sort,
            kthvalue, mode, cummax, cummin, aminmax, std_mean, var_mean, svd, qr, eig, eigh, slogdet,
            frexp, geqrf, histogram, lu, triangular_solve, _foreach_*]
  # Tensors of one dtype. A cast such as `x.long()` needs no entry.
  bool: [eq, ne, lt, le, gt, ge, greater, greater_equal, less, less_equal, not_equal, logical_and,
         logical_or, logical_xor, logical_not, isnan, isinf, isfinite, isin, isclose, any, all,
         BoolTensor]
  uint8: [byte, ByteTensor]
  int8: [char, CharTensor]
  int32: [IntTensor]
  int64: [argmax, argmin, argsort, nonzero, argwhere, randint, randperm, one_hot, multinomial,
          count_nonzero, bincount, LongTensor]
  float32: [rand, randn, linspace, zeros, ones, empty, eye, FloatTensor]
  float64: [DoubleTensor]
  # Tensors of any width.
  integer: [bucketize, searchsorted]
  float: [sigmoid, softmax, log_softmax, exp, log, sqrt, rsqrt, tanh, sin, cos, mean, std, var, norm,
          '*_loss', '*_norm', '*cross_entropy*', 'conv?d', linear, gelu, silu]
  # These keep the dtype of their first tensor.
  view: [view, view_as, transpose, permute, t, T, mT, narrow, select, unsqueeze, squeeze, diagonal,
         swapaxes, swapdims, movedim, moveaxis, unflatten, as_strided, detach, data]
  same: [reshape, flatten, expand, expand_as, repeat, repeat_interleave, tile, contiguous, clone,
         cpu, cuda, to, flip, roll, gather, index_select, tril, triu, '*_like', new_*]

# Given a dimension, these give their values and the indices of those.
with_indices: [max, min, median, nanmedian]
# Of the `tensors`, these are views of the first.
split_into_views: [split, split_with_sizes, chunk, unbind, tensor_split, hsplit, vsplit, dsplit]
# The elements of these views are not adjacent.
transposing: [transpose, permute, t, T, mT, swapaxes, swapdims, movedim, moveaxis, diagonal]
# These may give their first tensor's memory as it lies. So may casts and in-place methods.
same_layout: [detach, data, to, type, type_as, cpu, cuda, reshape, reshape_as, flatten, ravel, as_tensor]
# These give a view of a tensor that has its own memory.
reshaping: [reshape, reshape_as, flatten, ravel]
# These may give a view, and are not among the views above.
unknown_layout: [expand, expand_as, broadcast_to, unfold, real, imag, from_numpy, asarray, grad]

numpy:
  # These give NumPy's values.
  libraries: [numpy, scipy, pandas, sklearn]
  # The functions that give a scalar, each with the type that stands for its like.
  scalars: {float16: float32, float32: float32, float64: float64, int8: int64, int16: int64,
            int32: int64, int64: int64, intp: int64, int_: int64, uint8: int64, uint16: int64,
            uint32: int64, uint64: int64}
  # These give an integer, unless they are given an axis.
  positions: [argmax, argmin, nanargmax, nanargmin]

# Where a call shows its result's shape: in all its positional arguments, or in the one at a place.
sized_by_arguments: [rand, randn, zeros, ones, empty, new_zeros, new_ones, new_empty]
sized_by_argument: {full: 0, new_full: 0, randint: -1}
vectors: [arange, linspace, randperm]
same_shape: [byte, char, to, cpu, cuda, clone, detach, contiguous, zeros_like, ones_like, rand_like,
             randn_like, empty_like, full_like]
reshape_in_place: [squeeze_, unsqueeze_, resize_, resize_as_, t_, transpose_, set_, as_strided_]

# These give what they are given, and compile it.
compilers: [torch.compile, torch.jit.script]

# Code under these, or decorated with them, records no gradient.
without_gradient: [torch.no_grad, torch.inference_mode]

# These list tensors that a layer keeps. Only a layer has such methods.
own_tensors: [parameters, named_parameters, buffers, named_buffers]
# These give a container's items, and these put some in.
item_methods: [values, items, get]
item_builtins: [list, tuple, iter, next, zip, enumerate, reversed, sorted, filter, dict]
filling_methods: [append, extend, insert, fill]
# These build a hash table, and these hash their first argument.
hash_tables: [dict, set, frozenset, defaultdict, OrderedDict, Counter]
keyed_methods: [get, setdefault, pop, add, discard, remove]
# These say nothing of a tensor's elements.
metadata: [shape, size, ndim, dim, dtype, device, numel]

# An edit may not evaluate these twice, as they change something or draw random numbers.
effects: ['*_', assign, backward, 'set_*', 'register_*', '*seed*', 'rand*', '*normal', uniform,
          bernoulli, binomial, multinomial, poisson, '*dropout*', rrelu, gumbel_softmax, save, recompute]
pure_builtins: [abs, bool, cast, float, int, isinstance, len, max, min, range, round, slice]

# torch's class takes a type argument, as in `DataLoader[Batch]`, and Paddle's does not.
not_generic: [paddle.io.DataLoader, paddle.io.ChainDataset, paddle.DataParallel,
              paddle.distribution.Independent]

# A word in a variable's name suggests its elements.
boolean_words: [mask, masks, valid, keep]
integer_words: [idx, index, indices, inds, ids, label, labels, counts, lengths]

# Members of torch's other classes that give tensors, or layers.
tensor_members: [weight, bias, running_mean, running_var, sample, rsample, log_prob, entropy, probs]
tensor_list_members: [parameters, buffers, saved_tensors]
layer_list_members: [modules, children]
same_layer_members: [to, cuda, cpu, half, float, double, eval, train, requires_grad_, apply]
# Layers that give something else than one tensor.
other_layers: [Module, Sequential, Identity, RNN, LSTM, GRU, LSTMCell, MultiheadAttention,
               DataParallel, DistributedDataParallel]
# Where a file does not import torch, only these methods suggest it.
telling_methods: [contiguous, unsqueeze, permute, detach, cuda, masked_fill, expand_as, type_as,
                  view_as, numel, zero_grad, load_state_dict, named_parameters, register_buffer]

# What flows through a call, by patterns of its last name.
# Beside `view` and `same` above, these mostly keep the dtype of their first tensor.
same_dtype: [abs, neg, clamp*, clip*, cat, concat*, '*stack', pad, masked_fill*, masked_select, max,
             min, amax, amin, maximum, minimum, relu, chunk, split, unbind, scatter*, rearrange,
             meshgrid, cumsum, cumprod]
# Only floats are given to these.
rounding: [round, floor, ceil, trunc]
# These take a dtype, or a tensor that has it.
casts: [to, type, type_as]
# Given only a tensor, these give a 0-d one.
reductions: [sum, mean, max, min, prod, norm, std, var, median, any, all]
# These may give an empty tensor, and these seldom do though one of their inputs is.
selections: [nonzero, argwhere, masked_select, '*nms']
joining: [cat, concat, concatenate, pad]
# No infinity or masking score comes out of these.
bounded: [softmax, sigmoid, tanh, exp, nan_to_num*, clamp*, clip*, 'is*', 'arg*', '*attention*',
          '[!f]*_like', 'new_[eoz]*', len, max, amax, topk, '*norm*', logsumexp]
# These need a gradient, and no gradient passes through these.
learnt: [Parameter, weight, bias, requires_grad_]
without_gradient_flow: [detach, data, grad, arange, linspace, eye, tensor, from_numpy, numpy, item,
                        '*zeros*', '*ones*', '*full*', '*empty*', 'rand*', shape, size, dtype, device,
                        len, range]

# How a file suggests each kind of input. These show in what flows into the operands:
inputs_of_operands: [integer, boolean, complex, half, double, mixed, 0-d]
inputs_of_values: [empty, nan, infinite, large]
# These, by names anywhere in the file, as a caveat's own `signs` do:
signs:
  half: ['*autocast', torch.nn.Module.half, torch.nn.Module.bfloat16]
  double: [torch.set_default_dtype, torch.nn.Module.double]
  ignored: ['-100', '*ignore_*', '*IGNORE_*', '*pad_token*', '*pad_id*', '*pad_label*']
  saved-or-loaded: ['*state_dict*', torch.load, torch.save]
# These, where one of these dtypes is used and not just compared with:
dtypes:
  half: [torch.float16, torch.half, torch.bfloat16]
# Text cannot show these, so it is enough that the call sets an option that the condition needs.
unseen_inputs: [boundary, tied, negative, batched, later-use]
# A file with one of these does not train from a layer's first weights.
replace_weights: ['*load_state_dict*', '*pretrained*', '*init_weights*', '*weights_init*',
                  '*weight_init*', '*initialize_weights*', 'torch.nn.init.kaiming_*',
                  'torch.nn.init.xavier_*', 'torch.nn.init.orthogonal*']
