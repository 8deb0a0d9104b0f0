api: torch.nn.InstanceNorm3d
description:
  zh: 实例归一化层：对形状为 `(N, C, D, H, W)` 的输入，每个样本的每个通道各自归一化。
  en: 'Instance normalisation: normalises each channel of each sample of a `(N, C, D, H, W)` input by itself.'
signature: (num_features, eps=1e-05, momentum=0.1, affine=False, track_running_stats=False, device=None, dtype=None, *, bias=True)
paddle:
  api: paddle.nn.InstanceNorm3D
  signature: (num_features, epsilon=1e-05, momentum=0.9, weight_attr=None, bias_attr=None, data_format='NCDHW', name=None)
params:
  - torch: num_features
    paddle: num_features
  - torch: eps
    paddle: epsilon
  - torch: momentum
    paddle: momentum
    note:
      zh: 滑动统计量的更新速度，只在 `track_running_stats=True` 时用到：PyTorch 指当前批次所占的比重，Paddle 指旧值所占的比重。
      en: 'How fast the running statistics move, which matters only with `track_running_stats=True`: PyTorch gives the share of the current batch, Paddle the share of the old value.'
    convert: 1 - momentum
  - torch: affine
    paddle: weight_attr
    set: 'False'
    convert: None if affine else False
  - torch: track_running_stats
    action: rewrite
  - torch: device
    action: rewrite
  - torch: dtype
    action: rewrite
  - torch: bias
    paddle: bias_attr
    note:
      zh: 归一化之后是否加上可学习的平移量；仅在 `affine=True` 时起作用，这时的 `bias=False` 另见转写示例。
      en: Whether a learnable shift follows the normalisation. It only matters with `affine=True`; for `bias=False` there, see the example.
    set: None if affine else False
    convert: (None if bias else paddle.ParamAttr(trainable=False)) if affine else False
  - paddle: data_format
examples:
  - for: [affine]
    setup: x = torch.randn(2, 2, 2, 2, 2)
    torch: result = torch.nn.InstanceNorm3d(2, affine=False)(x)
    paddle: result = paddle.nn.InstanceNorm3D(2, weight_attr=False, bias_attr=False)(x)
  - for: [bias]
    note:
      zh: Paddle 不允许只去掉平移量，所以把它固定为零。
      en: Paddle does not let the shift alone be removed, so it is frozen at zero.
    setup: x = torch.randn(2, 2, 2, 2, 2)
    torch: result = torch.nn.InstanceNorm3d(2, affine=True, bias=False)(x)
    paddle: result = paddle.nn.InstanceNorm3D(2, bias_attr=paddle.ParamAttr(trainable=False))(x)
  - for: [momentum, track_running_stats]
    note:
      zh: Paddle 的层不累计统计量，也不使用 `momentum`，需要时用子类补上。第一次调用更新统计量，`eval()` 之后的调用使用它们。
      en: Paddle’s layer keeps no statistics and does not use `momentum`; a subclass adds both. The first call updates the statistics, and the call after `eval()` uses them.
    setup: x = torch.randn(2, 2, 2, 2, 2)
    torch: |-
      layer = torch.nn.InstanceNorm3d(2, momentum=0.1, affine=True, track_running_stats=True)
      layer(x)
      result = layer.eval()(x)
    paddle: |-
      class TrackedInstanceNorm(paddle.nn.InstanceNorm3D):
          def __init__(self, num_features, momentum=0.9):
              super().__init__(num_features)
              self.momentum = momentum
              self.register_buffer('running_mean', paddle.zeros([num_features]))
              self.register_buffer('running_var', paddle.ones([num_features]))

          def forward(self, x):
              mean, var = self.running_mean, self.running_var
              if not self.training:
                  return paddle.nn.functional.batch_norm(x, mean, var, self.scale, self.bias)
              flat = x.detach().flatten(2)
              mean.lerp_(flat.mean(2).mean(0), 1 - self.momentum)
              var.lerp_(flat.var(2).mean(0), 1 - self.momentum)
              return super().forward(x)

      layer = TrackedInstanceNorm(2, momentum=1 - 0.1)
      layer(x)
      result = layer.eval()(x)
  - for: [device]
    torch: result = torch.nn.InstanceNorm3d(2, affine=True, device='cpu').weight.is_cpu
    paddle: result = paddle.nn.InstanceNorm3D(2).to(device='cpu').scale.place.is_cpu_place()
  - for: [dtype]
    torch: result = torch.nn.InstanceNorm3d(2, affine=True, dtype=torch.float64).weight
    paddle: result = paddle.nn.InstanceNorm3D(2).to(dtype='float64').scale
caveats:
  - shared: instance_norm_affine_default
    example:
      torch: result = len(list(torch.nn.InstanceNorm3d(2).parameters()))
      paddle: result = len(paddle.nn.InstanceNorm3D(2).parameters())
  - shared: instance_norm_scale_key
    example:
      setup: |-
        x = torch.randn(2, 2, 2, 2, 2)
        state = {'weight': torch.tensor([2.0, 3.0]), 'bias': torch.tensor([0.0, 0.5])}
      torch: |-
        layer = torch.nn.InstanceNorm3d(2, affine=True)
        layer.load_state_dict(state)
        result = layer(x)
      paddle: |-
        layer = paddle.nn.InstanceNorm3D(2)
        layer.set_state_dict(state)
        result = layer(x)
    remedy: |-
      layer = paddle.nn.InstanceNorm3D(2)
      layer.set_state_dict({'scale': state['weight'], 'bias': state['bias']})
      result = layer(x)
  - shared: instance_norm_input_gradient
    example:
      setup: x = torch.randn(1, 2, 2, 2, 3)
      torch: |-
        layer = torch.nn.InstanceNorm3d(2, affine=True)
        layer(x).exp().sum().backward()
        result = layer.bias.grad
      paddle: |-
        layer = paddle.nn.InstanceNorm3D(2)
        layer(x).exp().sum().backward()
        result = layer.bias.grad
  - shared: scale_or_shift_alone
    if: affine
    inputs: [later-use]
    signs: [requires_grad, requires_grad_, '*freeze*']
    fix:
      call: instance_norm_class_like_torch(callee)
    example:
      setup: x = torch.randn(2, 2, 3, 3, 3, requires_grad=True)
      torch: |-
        layer = torch.nn.InstanceNorm3d(2, affine=True)
        layer.bias.requires_grad = False
        layer(x).exp().sum().backward()
        result = list(layer.parameters())[0].grad is not None
      paddle: |-
        layer = paddle.nn.InstanceNorm3D(2)
        layer.bias.stop_gradient = True
        layer(x).exp().sum().backward()
        result = list(layer.parameters())[0].grad is not None
  - shared: scale_or_shift_alone
    if: affine and not bias
    fix:
      call: instance_norm_class_like_torch(callee)
    example:
      setup: x = torch.randn(2, 2, 3, 3, 3, requires_grad=True)
      torch: |-
        layer = torch.nn.InstanceNorm3d(2, affine=True, bias=False)
        layer(x).exp().sum().backward()
        result = list(layer.parameters())[0].grad is not None
      paddle: |-
        layer = paddle.nn.InstanceNorm3D(2, bias_attr=False)
        layer(x).exp().sum().backward()
        result = list(layer.parameters())[0].grad is not None
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=4)
    example:
      setup: x = torch.ones(2, 2, 2, 2)
      torch: result = torch.nn.InstanceNorm3d(2)(x)
      paddle: result = paddle.nn.InstanceNorm3D(2)(x)
  - shared: long_statistics_drift
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000).reshape(1, 1, 200, 100, 100)
      torch: result = torch.nn.InstanceNorm3d(1)(x)
      paddle: result = paddle.nn.InstanceNorm3D(1)(x)
