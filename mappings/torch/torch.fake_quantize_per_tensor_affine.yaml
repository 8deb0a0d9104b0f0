api: torch.fake_quantize_per_tensor_affine
description:
  zh: 先量化再还原，以模拟量化误差；整个 Tensor 共用一个缩放系数。
  en: Quantises and restores, to imitate the error of quantisation, with one scale for the whole tensor.
signature: (input, scale, zero_point, quant_min, quant_max)
recipe: '(lambda q: (q.clip(quant_min, quant_max) - zero_point) * scale + (input - input.detach()) * ((q >= quant_min) & (q <= quant_max)).astype(input.dtype))(paddle.round(input.detach() * (1 / scale)) + zero_point)'
prose:
  zh: 梯度在量化范围内原样通过，在范围外为 0；示例用 `detach` 做到这一点。
  en: The gradient passes unchanged inside the range and is 0 outside it, which the example does with `detach`.
examples:
  - setup: x = torch.tensor([[-2.0, 0.0, 0.52], [1.26, 3.0, 30.0]])
    torch: |-
      x.requires_grad_()
      y = torch.fake_quantize_per_tensor_affine(x, 0.1, 10, 0, 255)
      y.sum().backward()
      result = y, x.grad
    paddle: |-
      x.stop_gradient = False
      scale, zero = 0.1, 10
      levels = paddle.round(x.detach() / scale) + zero
      inside = ((levels >= 0) & (levels <= 255)).astype(x.dtype)
      y = (levels.clip(0, 255) - zero) * scale + (x - x.detach()) * inside
      y.sum().backward()
      result = y, x.grad
probe:
  calls:
    - torch.fake_quantize_per_tensor_affine(signed(2, 3), 0.07, 3, 0, 15)
caveats:
  - note:
      zh: 对 NaN 和无穷大，PyTorch 给出量化范围的一端，改写后得到 NaN。
      en: For NaN and infinities PyTorch gives an end of the quantised range, and the rewrite gives NaN.
    inputs: [nan, infinite]
    example:
      setup: x = torch.tensor([math.inf])
      torch: result = torch.fake_quantize_per_tensor_affine(x, 0.5, 0, 0, 15)
      paddle: |-
        q = paddle.round(x / 0.5)
        result = q.clip(0, 15) * 0.5 + (x - x.detach()) * ((q >= 0) & (q <= 15)).astype(x.dtype)
