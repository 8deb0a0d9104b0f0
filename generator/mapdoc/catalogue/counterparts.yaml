# How Paddle usually names what torch has. `mapdoc new` proposes a target and pairs parameters by
# these tables, and lint checks records against some of them.

# For each namespace, where Paddle keeps such APIs if not under the same name.
namespaces:
  torch: [paddle.linalg, paddle.nn.functional, paddle.signal]
  torch.Tensor: [paddle, paddle.linalg, paddle.nn.functional]
  torch.autograd.Function: [paddle.autograd.PyLayer]
  torch.autograd.function.FunctionCtx: [paddle.autograd.PyLayerContext]
  torch.autograd.functional: [paddle.incubate.autograd]
  torch.cpu.amp: [paddle.amp]
  torch.cuda: [paddle.device.cuda, paddle.device]
  torch.cuda.amp: [paddle.amp]
  torch.distributions: [paddle.distribution]
  torch.linalg: [paddle]
  torch.nn.Module: [paddle.nn.Layer]
  torch.nn.functional: [paddle]
  torch.nn.init: [paddle.nn.initializer]
  torch.optim: [paddle.optimizer]
  torch.optim.lr_scheduler: [paddle.optimizer.lr]
  torch.special: [paddle, paddle.nn.functional]
  torch.utils.data: [paddle.io]
  torchvision.io: [paddle.vision.ops]
  torchvision.transforms.functional: [paddle.vision.transforms]
  torchvision.transforms.v2: [paddle.vision.transforms]
  torchvision.transforms.v2.functional: [paddle.vision.transforms]

# For each parameter, Paddle's names for it, the likeliest first.
renames:
  bias: [bias_attr]
  device: [place]
  dim: [axis, axes]
  dim0: [axis0, axis1]
  dim1: [axis1]
  dim2: [axis2]
  dims: [axis, axes, perm, repeat_times]
  diagonal: [offset]
  enabled: [enable]
  end_dim: [stop_axis]
  eps: [epsilon]
  input: [x]
  k: [n]
  lambd: [threshold]
  layer_norm_eps: [epsilon]
  lr: [learning_rate]
  other: [y]
  params: [parameters]
  return_indices: [return_mask]
  size: [shape]
  start_dim: [start_axis]
  target: [label]
  tensors: [x, inputs]
  train: [training]

# Parameters with opposite meanings, for which `not` is the whole conversion.
negations:
  async_op: sync_op
  batch_first: time_major
  count_include_pad: exclusive
  non_blocking: blocking
  requires_grad: stop_gradient

# Other parameters with opposite meanings.
opposites:
  descending: ascending
  disable: enable
  enabled: disable
  track_running_stats: use_global_stats
  upper: lower

# Defaults that are written differently and act alike: torch's name and default, then Paddle's.
alike_defaults:
  - [align_corners, "None", align_corners, "False"]
  - [bias, "True", bias_attr, "None"]
  - [norm, "None", norm, "'backward'"]
  - [stable, "None", stable, "False"]
  - [stride, "()", stride, "None"]
  - [stride, "[]", stride, "None"]

# Never paired by position: the frameworks build optimisers and schedulers from different things.
never_by_position: [learning_rate, optimizer, parameters, params]
