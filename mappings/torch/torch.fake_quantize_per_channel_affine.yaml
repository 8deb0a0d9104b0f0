api: torch.fake_quantize_per_channel_affine
description:
  zh: 先量化再还原，以模拟量化误差；每个通道有自己的缩放系数。
  en: Quantises and restores, to imitate the error of quantisation, with a scale for each channel.
signature: (input, scale, zero_point, axis, quant_min, quant_max)
prose:
  zh: 梯度在量化范围内原样通过，在范围外为 0；示例用 `detach` 做到这一点。
  en: The gradient passes unchanged inside the range and is 0 outside it, which the example does with `detach`.
examples:
  - setup: |-
      x = torch.tensor([[-2.0, 0.0, 0.52], [1.26, 3.0, 30.0]])
      scales, zeros = torch.tensor([0.1, 0.5]), torch.tensor([10, 0], dtype=torch.int32)
    torch: |-
      x.requires_grad_()
      y = torch.fake_quantize_per_channel_affine(x, scales, zeros, 0, 0, 255)
      y.sum().backward()
      result = y, x.grad
    paddle: |-
      x.stop_gradient = False
      scale, zero = scales[:, None], zeros[:, None].astype(x.dtype)
      levels = paddle.round(x.detach() / scale) + zero
      inside = ((levels >= 0) & (levels <= 255)).astype(x.dtype)
      y = (levels.clip(0, 255) - zero) * scale + (x - x.detach()) * inside
      y.sum().backward()
      result = y, x.grad
