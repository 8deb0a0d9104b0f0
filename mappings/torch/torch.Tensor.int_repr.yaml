api: torch.Tensor.int_repr
description:
  zh: 取出量化 Tensor 内部保存的整数。
  en: Gives the integers stored inside a quantised tensor.
signature: ()
prose:
  zh: Paddle 的 Tensor 没有自带缩放系数和零点的量化类型，这些整数要由浮点值直接算出。
  en: Paddle has no quantised dtype that carries a scale and zero point, so compute the integers from the floating values.
examples:
  - setup: x = torch.tensor([-2.0, 0.0, 0.52, 30.0])
    torch: result = torch.quantize_per_tensor(x, 0.1, 10, torch.quint8).int_repr()
    paddle: result = (paddle.round(x / 0.1) + 10).clip(0, 255).astype('uint8')
