api: torch.nn.LazyBatchNorm3d
description:
  zh: 在第一次调用时才从输入推断通道数的三维批归一化层。
  en: A 3-D batch normalisation layer that infers its number of channels from its first input.
signature: (eps=1e-05, momentum=0.1, affine=True, track_running_stats=True, device=None, dtype=None, *, bias=True)
prose:
  zh: Paddle 的层在构造时就要知道形状：把输入的 `shape[1]` 作为 `num_features` 传给 `paddle.nn.BatchNorm3D`。其余参数和权重的键名按 `torch.nn.BatchNorm3d` 转换。
  en: "A Paddle layer needs its shapes when it is built: pass the input's `shape[1]` to `paddle.nn.BatchNorm3D` as `num_features`. Convert the other arguments and the weights' keys as for `torch.nn.BatchNorm3d`."
examples:
  - title:
      zh: 写明通道数
      en: Stating the number of channels
    setup: x = torch.randn(2, 2, 2, 2, 2)
    torch: result = torch.nn.LazyBatchNorm3d(eps=1e-3)(x)
    paddle: result = paddle.nn.BatchNorm3D(x.shape[1], epsilon=1e-3)(x)
caveats:
  - shared: momentum_complement
    example:
      setup: x = torch.randn(2, 2, 2, 2, 2)
      torch: |-
        layer = torch.nn.LazyBatchNorm3d(momentum=0.01)
        layer(x)
        result = layer.running_mean
      paddle: |-
        layer = paddle.nn.BatchNorm3D(2, momentum=0.01)
        layer(x)
        result = layer._mean
    remedy: |-
      layer = paddle.nn.BatchNorm3D(2, momentum=1 - 0.01)
      layer(x)
      result = layer._mean
  - shared: biased_running_variance
    if: track_running_stats
    when:
      device: cpu
      mode: training
    example:
      setup: x = torch.randn(2, 2, 2, 2, 2)
      torch: |-
        layer = torch.nn.LazyBatchNorm3d()
        layer(x)
        result = layer.running_var
      paddle: |-
        layer = paddle.nn.BatchNorm3D(2)
        layer(x)
        result = layer._variance
    remedy: |-
      import math

      class UnbiasedBatchNorm(paddle.nn.BatchNorm3D):
          def forward(self, x):
              kept = self._momentum * self._variance
              y = super().forward(x)
              if self.training:
                  n = math.prod(x.shape) // x.shape[1]
                  self._variance.set_value(kept + (self._variance - kept) * n / (n - 1))
              return y

      layer = UnbiasedBatchNorm(2)
      layer(x)
      result = layer._variance
