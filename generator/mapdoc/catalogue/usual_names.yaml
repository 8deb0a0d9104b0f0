# How torch code usually names things. `names.py` and the site's `code.js` both read this.

# What a name stands for in code whose imports are not at hand.
imports:
  torch: torch
  torchvision: torchvision
  torchaudio: torchaudio
  th: torch
  Tensor: torch.Tensor
  nn: torch.nn
  F: torch.nn.functional
  functional: torch.nn.functional
  init: torch.nn.init
  optim: torch.optim
  lr_scheduler: torch.optim.lr_scheduler
  dist: torch.distributed
  distributed: torch.distributed
  distributions: torch.distributions
  D: torch.distributions
  linalg: torch.linalg
  LA: torch.linalg
  amp: torch.amp
  autograd: torch.autograd
  cuda: torch.cuda
  cudnn: torch.backends.cudnn
  mp: torch.multiprocessing
  transforms: torchvision.transforms
  models: torchvision.models

# Other libraries: `np.sum` is no method of a tensor.
foreign: [np, numpy, scipy, pd, pandas, tf, tensorflow, keras, jax, jnp, cv2, plt, Image,
          math, os, sys, re, json, time, random, itertools, functools]

# The class of a variable, by the last word of its name: `self.lr_scheduler`, `optimizer_G`.
receivers:
  optimizer: torch.optim.Optimizer
  optimiser: torch.optim.Optimizer
  optim: torch.optim.Optimizer
  opt: torch.optim.Optimizer
  scheduler: torch.optim.lr_scheduler.LRScheduler
  sched: torch.optim.lr_scheduler.LRScheduler
  scaler: torch.amp.GradScaler
  dtype: torch.dtype
  device: torch.device
  finfo: torch.finfo
  iinfo: torch.iinfo
  ctx: torch.autograd.function.FunctionCtx
  dist: torch.distributions.Distribution
  distribution: torch.distributions.Distribution
  self: torch.nn.Module
  model: torch.nn.Module
  module: torch.nn.Module
  net: torch.nn.Module
  network: torch.nn.Module
  layer: torch.nn.Module
  encoder: torch.nn.Module
  decoder: torch.nn.Module
  backbone: torch.nn.Module
  criterion: torch.nn.Module

# What any other variable may be, likeliest first.
any_receiver: [torch.Tensor, torch.nn.Module, torch.optim.Optimizer]

# Whose methods a class inherits. A namespace stands for all its other classes.
bases:
  torch.nn: torch.nn.Module
  torch.nn.parallel: torch.nn.Module
  torch.nn.Buffer: torch.Tensor
  torch.nn.parameter.Buffer: torch.Tensor
  torch.nn.Parameter: torch.Tensor
  torch.nn.parameter.Parameter: torch.Tensor
  torch.optim: torch.optim.Optimizer
  torch.optim.lr_scheduler: torch.optim.lr_scheduler.LRScheduler
  torch.distributions: torch.distributions.Distribution
  torch.cuda.amp.GradScaler: torch.amp.GradScaler

# Looser readings for a line typed into `show` or the search box. They add to the tables above, and
# are too unsure for converting a record's code.
typed:
  imports:
    T: torchvision.transforms
    TF: torchvision.transforms.functional
    TVF: torchvision.transforms.functional
    tv: torchvision
    nnf: torch.nn.functional
    td: torch.distributions
    DDP: torch.nn.parallel.DistributedDataParallel
    FSDP: torch.distributed.fsdp.FullyShardedDataParallel
  receivers:
    fc: torch.nn.Linear
    linear: torch.nn.Linear
    proj: torch.nn.Linear
    head: torch.nn.Linear
    conv: torch.nn.Conv2d
    bn: torch.nn.BatchNorm2d
    ln: torch.nn.LayerNorm
    emb: torch.nn.Embedding
    embed: torch.nn.Embedding
    embedding: torch.nn.Embedding
    lstm: torch.nn.LSTM
    layers: torch.nn.ModuleList
    blocks: torch.nn.ModuleList
    sampler: torch.utils.data.DistributedSampler
    writer: torch.utils.tensorboard.SummaryWriter
    generator: torch.Generator
    stream: torch.cuda.Stream
    event: torch.cuda.Event
  any_receiver: [torch.nn.Linear, torch.nn.BatchNorm2d, torch.nn.Conv2d,
                 torch.optim.lr_scheduler.LRScheduler, torch.distributions.Distribution]

# Where a name such as `DataLoader` or `datasets.MNIST` is imported from, likeliest first.
homes: [torch.nn, torch.nn.functional, torch.optim, torch.optim.lr_scheduler, torch.utils,
        torch.utils.data, torch.utils.data.distributed, torch.nn.utils, torch.nn.utils.rnn,
        torch.nn.init, torch.nn.parallel, torch.amp, torch.autograd, torch.distributions,
        torch.distributed, torch.utils.checkpoint, torch.utils.tensorboard, torchvision,
        torchvision.transforms, torchvision.models, torchvision.datasets, torchvision.ops,
        torchvision.utils]

# What stands around a typed line: a prompt, a diff's mark, backticks, a list's comma, `in Paddle`.
around_code: '^(>>> |\.\.\. |In \[\d+\]: |[-+]\s\s|el(?=if )|`+)|([`,\\]+| in [Pp]addle\w*\??)$'

# No tensors: `self.norm` and `args.device` are the program's own attributes.
own_objects: [self, args, cfg, config]

# An operator on what these give is no tensor's. `reading/results.yaml` has most such names.
no_tensor: [size, param_groups, state_dict, '*_ex']
# Brackets after these are part of a type, and no indexing.
generics: [Optional, Union, List, Tuple, Dict, Sequence, Callable, Type, list, tuple, dict]
# Given a dimension, these give values and indices.
with_indices: [max, min, median]

# What Paddle calls torch's namespaces. The first that fits counts.
paddle_namespaces:
  torch.optim.lr_scheduler: paddle.optimizer.lr
  torch.optim: paddle.optimizer
  torch.utils.data: paddle.io
  torch.distributions: paddle.distribution
  torch.nn.Module: paddle.nn.Layer
  torchvision: paddle.vision
  torch: paddle
