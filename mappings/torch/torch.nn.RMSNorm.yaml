api: torch.nn.RMSNorm
description:
  zh: 均方根归一化层：除以末尾若干维上的均方根，再乘上可学习的系数。
  en: 'RMS normalisation: divides by the root mean square over the trailing dimensions, then applies a learnable scale.'
signature: (normalized_shape, eps=None, elementwise_affine=True, device=None, dtype=None)
recipe: RMSNormLikeTorch(normalized_shape, eps, elementwise_affine) if device is None and dtype is None else RMSNormLikeTorch(normalized_shape, eps, elementwise_affine, device, dtype)
examples:
  - note:
      zh: 不指定 `eps` 时，PyTorch 对 float32 输入取该类型的机器精度（约 `1.19e-7`），而不是常见的 `1e-5` 或 `1e-6`。
      en: Without `eps`, PyTorch uses the machine epsilon for float32 input, about `1.19e-7`, not the customary `1e-5` or `1e-6`.
    setup: x = torch.randn(2, 4) * 1e-3
    torch: result = torch.nn.RMSNorm([4])(x)
    paddle: |-
      class RMSNorm(paddle.nn.Layer):
          def __init__(self, normalized_shape, eps=None):
              super().__init__()
              self.axes = list(range(-len(normalized_shape), 0))
              self.eps = paddle.finfo(paddle.float32).eps if eps is None else eps
              ones = paddle.nn.initializer.Constant(1.0)
              self.weight = self.create_parameter(normalized_shape, default_initializer=ones)

          def forward(self, x):
              return x * paddle.rsqrt(x.square().mean(self.axes, keepdim=True) + self.eps) * self.weight

      result = RMSNorm([4])(x)
probe:
  calls:
    - torch.nn.RMSNorm(3)(sample(2, 3))
alternatives:
  - api: paddle.nn.functional.rms_norm
    note:
      zh: 仅限 GPU 等加速设备。它是融合的实现，没有 CPU 算子，且 `eps` 默认为 `1e-5`。
      en: 'On a GPU or other accelerator only: it is a fused implementation with no CPU kernel, and its `eps` defaults to `1e-5`.'
