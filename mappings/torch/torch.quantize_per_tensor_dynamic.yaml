api: torch.quantize_per_tensor_dynamic
description:
  zh: 由数据的范围算出缩放系数和零点，再量化成整数。
  en: Quantises to integers, with a scale and zero point computed from the range of the data.
signature: (input, dtype, reduce_range)
prose:
  zh: Paddle 没有自带缩放系数和零点的量化类型。把整数放在普通 Tensor 中，这两个参数另行保存。
  en: Paddle has no quantised dtype that carries a scale and zero point. Keep the integers in a plain tensor, and those two beside it.
examples:
  - setup: x = torch.tensor([[-2.0, 0.0, 0.52], [1.26, 3.0, 30.0]])
    torch: result = torch.quantize_per_tensor_dynamic(x, torch.quint8, False).int_repr()
    paddle: |-
      low, high = min(x.min().item(), 0), max(x.max().item(), 0)
      scale = (high - low) / 255
      result = (paddle.round(x / scale) + round(-low / scale)).clip(0, 255).astype('uint8')
