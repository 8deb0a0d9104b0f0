api: torch.nn.LazyInstanceNorm2d
description:
  zh: 在第一次调用时才从输入推断通道数的二维实例归一化层。
  en: A 2-D instance normalisation layer that infers its number of channels from its first input.
signature: (eps=1e-05, momentum=0.1, affine=True, track_running_stats=True, device=None, dtype=None, *, bias=True)
prose:
  zh: Paddle 的层在构造时就要知道形状：把输入的 `shape[1]` 作为 `num_features` 传给 `paddle.nn.InstanceNorm2D`。其余参数和权重的键名按 `torch.nn.InstanceNorm2d` 转换。
  en: "A Paddle layer needs its shapes when it is built: pass the input's `shape[1]` to `paddle.nn.InstanceNorm2D` as `num_features`. Convert the other arguments and the weights' keys as for `torch.nn.InstanceNorm2d`."
examples:
  - title:
      zh: 写明通道数
      en: Stating the number of channels
    setup: x = torch.randn(2, 2, 3, 3)
    torch: result = torch.nn.LazyInstanceNorm2d(track_running_stats=False)(x)
    paddle: result = paddle.nn.InstanceNorm2D(x.shape[1])(x)
caveats:
  - shared: lazy_instance_norm_statistics
    example:
      setup: x = torch.randn(2, 2, 3, 3)
      torch: |-
        layer = torch.nn.LazyInstanceNorm2d()
        layer(x)
        result = layer.eval()(x)
      paddle: |-
        layer = paddle.nn.InstanceNorm2D(2)
        layer(x)
        result = layer.eval()(x)
    remedy: |-
      class TrackedInstanceNorm(paddle.nn.InstanceNorm2D):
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
