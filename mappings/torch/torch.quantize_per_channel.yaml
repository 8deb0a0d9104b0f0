api: torch.quantize_per_channel
description:
  zh: 把浮点 Tensor 量化成整数，每个通道有自己的缩放系数和零点。
  en: Quantises a floating tensor to integers, with a scale and zero point for each channel.
signature: (input, scales, zero_points, axis, dtype)
prose:
  zh: Paddle 没有自带缩放系数和零点的量化类型。把整数放在普通 Tensor 中，这两个参数另行保存。
  en: Paddle has no quantised dtype that carries a scale and zero point. Keep the integers in a plain tensor, and those two beside it.
examples:
  - setup: |-
      x = torch.tensor([[-2.0, 0.0, 0.52], [1.26, 3.0, 30.0]])
      scales, zeros = torch.tensor([0.1, 0.5]), torch.tensor([10, 0], dtype=torch.int32)
    torch: result = torch.quantize_per_channel(x, scales, zeros, 0, torch.quint8).int_repr()
    paddle: |-
      levels = paddle.round(x / scales[:, None]) + zeros[:, None].astype(x.dtype)
      result = levels.clip(0, 255).astype('uint8')
