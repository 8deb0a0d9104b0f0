api: torch.nn.functional.rms_norm
description:
  zh: 均方根归一化：除以末尾若干维上的均方根，不减均值。
  en: 'RMS normalisation: divides by the root mean square over the trailing dimensions, without subtracting the mean.'
signature: (input, normalized_shape, weight=None, eps=None)
recipe: rms_norm_like_torch(input, normalized_shape, weight, eps)
prose:
  zh: 按公式计算的写法在各种设备上都适用。半精度输入要先转成 float32 再计算；原代码没有给出 `eps` 时，取计算所用类型的机器精度。
  en: Writing the formula out works on any device. Compute half precision in float32. Where the source gives no `eps`, use the machine epsilon of the dtype that you compute in.
examples:
  - setup: x, weight = torch.randn(2, 4), torch.randn(4)
    torch: result = torch.nn.functional.rms_norm(x, [4], weight, eps=1e-6)
    paddle: result = x * paddle.rsqrt(x.square().mean(-1, keepdim=True) + 1e-6) * weight
  - title:
      zh: 多个维度与默认的 `eps`
      en: Several dimensions and the default `eps`
    note:
      zh: 不指定 `eps` 时，PyTorch 对 float32 输入取该类型的机器精度（约 `1.19e-7`），而不是常见的 `1e-5` 或 `1e-6`。
      en: Without `eps`, PyTorch uses the machine epsilon for float32 input, about `1.19e-7`, not the customary `1e-5` or `1e-6`.
    setup: x = torch.randn(2, 2, 3) * 1e-3
    torch: result = torch.nn.functional.rms_norm(x, [2, 3])
    paddle: |-
      eps = paddle.finfo(x.dtype).eps
      result = x * paddle.rsqrt(x.square().mean([-2, -1], keepdim=True) + eps)
alternatives:
  - api: paddle.nn.functional.rms_norm
    note:
      zh: 仅限 GPU 等加速设备。它是融合的实现，没有 CPU 算子，且 `eps` 默认为 `1e-5`。
      en: 'On a GPU or other accelerator only: it is a fused implementation with no CPU kernel, and its `eps` defaults to `1e-5`.'
