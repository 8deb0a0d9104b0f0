api: torch.nn.SyncBatchNorm
description:
  zh: 同步批归一化层：均值和方差在所有进程的批次上一起统计。
  en: 'Synchronised batch normalisation: the mean and variance are taken over the batches of all processes.'
signature: (num_features, eps=1e-05, momentum=0.1, affine=True, track_running_stats=True, process_group=None, device=None, dtype=None, *, bias=True)
paddle:
  api: paddle.nn.SyncBatchNorm
  signature: (num_features, momentum=0.9, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCHW', name=None)
by_keyword: true
prose:
  zh: 滑动统计量 `running_mean` 和 `running_var` 在 Paddle 中叫 `_mean` 和 `_variance`，加载权重时要改键名。
  en: When loading PyTorch's weights, rename the keys `running_mean` and `running_var` to `_mean` and `_variance`.
params:
  - torch: num_features
    paddle: num_features
  - torch: eps
    paddle: epsilon
  - torch: momentum
    paddle: momentum
    note:
      zh: 滑动统计量的更新速度：PyTorch 指当前批次所占的比重，Paddle 指旧值所占的比重。
      en: 'How fast the running statistics move: PyTorch gives the share of the current batch, Paddle the share of the old value.'
    convert: 1 - momentum
  - torch: affine
    paddle: weight_attr
    same_default: true
    convert: None if affine else False
  - torch: track_running_stats
    action: unsupported
  - torch: process_group
    action: unsupported
    note:
      zh: 在哪个进程组内同步统计量，不指定时为全部进程。
      en: The process group within which statistics are shared; all processes by default.
  - torch: device
    action: rewrite
  - torch: dtype
    action: rewrite
  - torch: bias
    paddle: bias_attr
    same_default: true
    note:
      zh: 归一化之后是否加上可学习的平移量；仅在 `affine=True` 时起作用。
      en: Whether a learnable shift follows the normalisation; it only matters with `affine=True`.
    convert: None if affine and bias else False
  - paddle: data_format
examples:
  - for: [momentum]
    note:
      zh: '`_momentum` 是私有属性，这里只用来核对换算的结果。'
      en: '`_momentum` is private, and is read here only to check the conversion.'
    torch: |-
      layer = torch.nn.SyncBatchNorm(2, momentum=0.01)
      result = layer.momentum
    paddle: |-
      layer = paddle.nn.SyncBatchNorm(2, momentum=1 - 0.01)
      result = 1 - layer._momentum
  - for: [affine]
    torch: |-
      layer = torch.nn.SyncBatchNorm(2, affine=False)
      result = [p for p in layer.parameters() if p.requires_grad]
    paddle: |-
      layer = paddle.nn.SyncBatchNorm(2, weight_attr=False, bias_attr=False)
      result = [p for p in layer.parameters() if not p.stop_gradient]
  - for: [bias]
    torch: |-
      layer = torch.nn.SyncBatchNorm(2, bias=False)
      result = [p for p in layer.parameters() if p.requires_grad]
    paddle: |-
      layer = paddle.nn.SyncBatchNorm(2, bias_attr=False)
      result = [p for p in layer.parameters() if not p.stop_gradient]
  - for: [device]
    torch: result = torch.nn.SyncBatchNorm(2, device='cpu').weight.is_cpu
    paddle: result = paddle.nn.SyncBatchNorm(2).to(device='cpu').weight.place.is_cpu_place()
  - for: [dtype]
    torch: result = torch.nn.SyncBatchNorm(2, dtype=torch.float64).weight
    paddle: result = paddle.nn.SyncBatchNorm(2).to(dtype='float64').weight
probe:
  skip:
    zh: Paddle 只有 GPU 上的实现。
    en: Paddle implements it only on a GPU.
caveats:
  - note:
      zh: Paddle 没有这个层的 CPU 算子，连推理也会报错。在 CPU 上改用普通的批归一化层，两者的权重键名相同。
      en: Paddle has no CPU kernel for this layer, and raises an error even at inference. On a CPU use an ordinary batch normalisation layer, whose weights have the same keys.
    when:
      device: cpu
    example:
      setup: x = torch.randn(2, 2, 2, 2)
      torch: result = torch.nn.SyncBatchNorm(2).eval()(x)
      paddle: result = paddle.nn.SyncBatchNorm(2).eval()(x)
    remedy: result = paddle.nn.BatchNorm2D(2).eval()(x)
