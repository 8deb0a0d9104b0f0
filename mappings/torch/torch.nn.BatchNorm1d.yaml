api: torch.nn.BatchNorm1d
description:
  zh: 批归一化层：对形状为 `(N, C)` 或 `(N, C, L)` 的输入，逐通道用整个批次的均值和方差做归一化。
  en: 'Batch normalisation: normalises each channel of a `(N, C)` or `(N, C, L)` input by the mean and variance of the whole batch.'
signature: (num_features, eps=1e-05, momentum=0.1, affine=True, track_running_stats=True, device=None, dtype=None, *, bias=True)
paddle:
  api: paddle.nn.BatchNorm1D
  signature: (num_features, momentum=0.9, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCL', use_global_stats=None, name=None)
by_keyword: true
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
    convert: None if momentum is None else 1 - momentum
  - torch: affine
    paddle: weight_attr
    same_default: true
    convert: None if affine else False
  - torch: track_running_stats
    paddle: use_global_stats
    same_default: true
    convert: None if track_running_stats else False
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
    setup: x = torch.randn(2, 2, 2)
    torch: |-
      layer = torch.nn.BatchNorm1d(2, momentum=0.01)
      layer(x)
      result = layer.running_mean
    paddle: |-
      layer = paddle.nn.BatchNorm1D(2, momentum=1 - 0.01)
      layer(x)
      result = layer._mean
  - for: [affine]
    setup: x = torch.randn(2, 2, 2)
    torch: result = torch.nn.BatchNorm1d(2, affine=False)(x)
    paddle: result = paddle.nn.BatchNorm1D(2, weight_attr=False, bias_attr=False)(x)
  - for: [bias]
    setup: x = torch.randn(2, 2, 2)
    torch: result = torch.nn.BatchNorm1d(2, bias=False)(x)
    paddle: result = paddle.nn.BatchNorm1D(2, bias_attr=False)(x)
  - for: [track_running_stats]
    setup: x = torch.randn(2, 2, 2)
    torch: result = torch.nn.BatchNorm1d(2, track_running_stats=False).eval()(x)
    paddle: result = paddle.nn.BatchNorm1D(2, use_global_stats=False).eval()(x)
  - for: [device, dtype]
    title:
      zh: 参数所在的设备和数据类型
      en: The parameters' device and dtype
    setup: x = torch.randn(2, 2, 2, dtype=torch.float64)
    torch: |-
      layer = torch.nn.BatchNorm1d(2, device='cpu', dtype=torch.float64)
      result = layer(x)
    paddle: |-
      layer = paddle.nn.BatchNorm1D(2).to(device='cpu', dtype='float64')
      result = layer(x)
caveats:
  - shared: momentum_complement
    note:
      zh: 自己指定的 `momentum` 若没有换成 `1 - momentum`，Paddle 不报错，训练时的输出也不变，到推理时才因滑动统计量不同而得到不同的结果。
      en: If a `momentum` of your own is not turned into `1 - momentum`, Paddle raises no error and training outputs agree; the running statistics differ, which only shows at inference.
    avoided: true
    example:
      setup: x = torch.randn(2, 2, 2)
      torch: |-
        layer = torch.nn.BatchNorm1d(2, momentum=0.01)
        layer(x)
        result = layer.running_mean
      paddle: |-
        layer = paddle.nn.BatchNorm1D(2, momentum=0.01)
        layer(x)
        result = layer._mean
    remedy: |-
      layer = paddle.nn.BatchNorm1D(2, momentum=1 - 0.01)
      layer(x)
      result = layer._mean
  - shared: biased_running_variance
    if: track_running_stats
    when:
      device: cpu
      mode: training
    fix:
      call: batch_norm_class_like_torch(callee)
    example:
      setup: x = torch.randn(2, 2, 2)
      torch: |-
        layer = torch.nn.BatchNorm1d(2)
        layer(x)
        result = layer.eval()(x)
      paddle: |-
        layer = paddle.nn.BatchNorm1D(2)
        layer(x)
        result = layer.eval()(x)
  - shared: scale_or_shift_alone
    if: affine
    inputs: [later-use]
    signs: [requires_grad, requires_grad_, '*freeze*']
    when:
      device: cpu
    fix:
      call: batch_norm_class_like_torch(callee)
    example:
      setup: x = torch.randn(2, 2, 2, requires_grad=True)
      torch: |-
        layer = torch.nn.BatchNorm1d(2)
        layer.weight.requires_grad = False
        layer(x).exp().sum().backward()
        result = layer.bias.grad is not None
      paddle: |-
        layer = paddle.nn.BatchNorm1D(2)
        layer.weight.stop_gradient = True
        layer(x).exp().sum().backward()
        result = layer.bias.grad is not None
  - shared: scale_or_shift_alone
    if: affine and not bias
    when:
      device: cpu
    fix:
      call: batch_norm_class_like_torch(callee)
    example:
      setup: x = torch.randn(2, 2, 2, requires_grad=True)
      torch: |-
        layer = torch.nn.BatchNorm1d(2, bias=False)
        layer(x).exp().sum().backward()
        result = layer.weight.grad is not None
      paddle: |-
        layer = paddle.nn.BatchNorm1D(2, bias_attr=False)
        layer(x).exp().sum().backward()
        result = layer.weight.grad is not None
  - shared: running_statistics_keys
    example:
      setup: |-
        x = torch.randn(2, 2, 2)
        state = {
            'weight': torch.tensor([1.0, 2.0]),
            'bias': torch.tensor([0.0, 0.5]),
            'running_mean': torch.tensor([0.5, -1.0]),
            'running_var': torch.tensor([4.0, 0.25]),
            'num_batches_tracked': torch.tensor(10),
        }
      torch: |-
        layer = torch.nn.BatchNorm1d(2)
        layer.load_state_dict(state)
        result = layer.eval()(x)
      paddle: |-
        layer = paddle.nn.BatchNorm1D(2)
        layer.set_state_dict(state)
        result = layer.eval()(x)
    remedy: |-
      layer = paddle.nn.BatchNorm1D(2)
      layer.set_state_dict({
          key.replace('running_mean', '_mean').replace('running_var', '_variance'): value
          for key, value in state.items()
          if not key.endswith('num_batches_tracked')
      })
      result = layer.eval()(x)
  - shared: cumulative_average
    example:
      setup: batches = [torch.randn(2, 2, 2) for _ in range(3)]
      torch: |-
        layer = torch.nn.BatchNorm1d(2, momentum=None)
        for x in batches:
            layer(x)
        result = layer.eval()(batches[0])
      paddle: |-
        layer = paddle.nn.BatchNorm1D(2, momentum=None)
        for x in batches:
            layer(x)
        result = layer.eval()(batches[0])
  - shared: batch_statistics_gradient
    when:
      device: cpu
    example:
      setup: x = torch.randn(2, 2, 2, requires_grad=True)
      torch: |-
        layer = torch.nn.BatchNorm1d(2, track_running_stats=False).eval()
        layer(x).exp().sum().backward()
        result = x.grad
      paddle: |-
        layer = paddle.nn.BatchNorm1D(2, use_global_stats=False).eval()
        layer(x).exp().sum().backward()
        result = x.grad
  - shared: running_statistics_counted
    example:
      torch: result = len(list(torch.nn.BatchNorm1d(2).parameters()))
      paddle: result = len(paddle.nn.BatchNorm1D(2).parameters())
    remedy: |-
      layer = paddle.nn.BatchNorm1D(2)
      result = len([p for name, p in layer.named_parameters() if name.split('.')[-1] not in ('_mean', '_variance')])
  - note:
      zh: 训练时若每个通道只有一个值（如批量大小为 1），PyTorch 报错，Paddle 则不做归一化，原样返回输入。请避免这样的批次，如设置 `drop_last=True`。
      en: With a single value per channel in training, as in a batch of one, PyTorch raises an error, while Paddle returns the input unnormalised. Avoid such batches, as with `drop_last=True`.
    inputs: [boundary]
    markdown: true
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[3.0, 5.0]])
      torch: result = torch.nn.BatchNorm1d(2)(x)
      paddle: result = paddle.nn.BatchNorm1D(2)(x)
  - shared: long_statistics_drift
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000).reshape(1, 1, -1)
      torch: result = torch.nn.BatchNorm1d(1)(x)
      paddle: result = paddle.nn.BatchNorm1D(1)(x)
