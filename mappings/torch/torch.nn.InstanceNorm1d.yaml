api: torch.nn.InstanceNorm1d
description:
  zh: 实例归一化层：对形状为 `(N, C, L)` 的输入，每个样本的每个通道各自归一化。
  en: 'Instance normalisation: normalises each channel of each sample of a `(N, C, L)` input by itself.'
signature: (num_features, eps=1e-05, momentum=0.1, affine=False, track_running_stats=False, device=None, dtype=None, *, bias=True)
paddle:
  api: paddle.nn.InstanceNorm1D
  signature: (num_features, epsilon=1e-05, momentum=0.9, weight_attr=None, bias_attr=None, data_format='NCL', name=None)
params:
  - torch: num_features
    paddle: num_features
  - torch: eps
    paddle: epsilon
  - torch: momentum
    paddle: momentum
    note:
      zh: 当前批次在滑动统计量里所占的比重；Paddle 不累计统计量，这个值对它不起作用。
      en: The current batch's share in the running statistics. Paddle keeps none, so the value has no effect there.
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
      zh: 归一化之后是否加上可学习的平移量；仅在 `affine=True` 时起作用。
      en: Whether a learnable shift follows the normalisation; it only matters with `affine=True`.
    set: None if affine else False
    convert: (None if bias else paddle.ParamAttr(trainable=False)) if affine else False
  - paddle: data_format
examples:
  - for: [affine]
    setup: x = torch.randn(2, 2, 3)
    torch: result = torch.nn.InstanceNorm1d(2, affine=False)(x)
    paddle: result = paddle.nn.InstanceNorm1D(2, weight_attr=False, bias_attr=False)(x)
  - for: [bias]
    note:
      zh: Paddle 不允许只去掉平移量，所以把它固定为零。
      en: Paddle does not let the shift alone be removed, so it is frozen at zero.
    setup: x = torch.randn(2, 2, 3)
    torch: result = torch.nn.InstanceNorm1d(2, affine=True, bias=False)(x)
    paddle: result = paddle.nn.InstanceNorm1D(2, bias_attr=paddle.ParamAttr(trainable=False))(x)
  - for: [momentum, track_running_stats]
    setup: x = torch.randn(2, 2, 3)
    torch: |-
      layer = torch.nn.InstanceNorm1d(2, momentum=0.1, affine=True, track_running_stats=True)
      layer(x)
      result = layer.eval()(x)
    paddle: |-
      class TrackedInstanceNorm(paddle.nn.InstanceNorm1D):
          def __init__(self, num_features, momentum=0.1):
              super().__init__(num_features)
              self.momentum = momentum
              self.register_buffer('running_mean', paddle.zeros([num_features]))
              self.register_buffer('running_var', paddle.ones([num_features]))

          def forward(self, x):
              mean, var = self.running_mean, self.running_var
              if not self.training:
                  return paddle.nn.functional.batch_norm(x, mean, var, self.scale, self.bias)
              flat = x.detach().flatten(2)
              mean.lerp_(flat.mean(2).mean(0), self.momentum)
              var.lerp_(flat.var(2).mean(0), self.momentum)
              return super().forward(x)

      layer = TrackedInstanceNorm(2)
      layer(x)
      result = layer.eval()(x)
  - for: [device]
    torch: result = torch.nn.InstanceNorm1d(2, affine=True, device='cpu').weight.is_cpu
    paddle: result = paddle.nn.InstanceNorm1D(2).to(device='cpu').scale.place.is_cpu_place()
  - for: [dtype]
    torch: result = torch.nn.InstanceNorm1d(2, affine=True, dtype=torch.float64).weight
    paddle: result = paddle.nn.InstanceNorm1D(2).to(dtype='float64').scale
caveats:
  - shared: instance_norm_affine_default
    example:
      torch: result = len(list(torch.nn.InstanceNorm1d(2).parameters()))
      paddle: result = len(paddle.nn.InstanceNorm1D(2).parameters())
    remedy: result = len(paddle.nn.InstanceNorm1D(2, weight_attr=False, bias_attr=False).parameters())
  - shared: instance_norm_scale_key
    example:
      setup: |-
        x = torch.randn(2, 2, 3)
        state = {'weight': torch.tensor([2.0, 3.0]), 'bias': torch.tensor([0.0, 0.5])}
      torch: |-
        layer = torch.nn.InstanceNorm1d(2, affine=True)
        layer.load_state_dict(state)
        result = layer(x)
      paddle: |-
        layer = paddle.nn.InstanceNorm1D(2)
        layer.set_state_dict(state)
        result = layer(x)
    remedy: |-
      layer = paddle.nn.InstanceNorm1D(2)
      layer.set_state_dict({'scale': state['weight'], 'bias': state['bias']})
      result = layer(x)
  - shared: instance_norm_input_gradient
    example:
      setup: x = torch.randn(1, 2, 3)
      torch: |-
        layer = torch.nn.InstanceNorm1d(2, affine=True)
        layer(x).exp().sum().backward()
        result = layer.weight.grad
      paddle: |-
        layer = paddle.nn.InstanceNorm1D(2)
        layer(x).exp().sum().backward()
        result = layer.scale.grad
    remedy: |-
      x = x.detach().requires_grad_()
      layer = paddle.nn.InstanceNorm1D(2)
      layer(x).exp().sum().backward()
      result = layer.scale.grad
