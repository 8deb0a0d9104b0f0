api: torch.int_repr
description:
  zh: 取出量化 Tensor 所保存的整数，是 `Tensor.int_repr` 的函数形式。
  en: 'The integers that a quantised tensor holds: `Tensor.int_repr` as a function.'
signature: (input)
prose:
  zh: Paddle 没有自带缩放系数和零点的量化类型。把整数放在普通 Tensor 中，这两个参数另行保存。
  en: Paddle has no quantised dtype that carries a scale and zero point. Keep the integers in a plain tensor, and those two beside it.
examples:
  - setup: x = torch.tensor([[-2.0, 0.0, 0.52], [1.26, 3.0, 30.0]])
    torch: result = torch.int_repr(torch.quantize_per_tensor(x, 0.1, 0, torch.qint8))
    paddle: result = paddle.round(x / 0.1).clip(-128, 127).astype('int8')
