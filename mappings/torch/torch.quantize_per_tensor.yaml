api: torch.quantize_per_tensor
description:
  zh: 用一个缩放系数和一个零点，把浮点 Tensor 量化成整数。
  en: Quantises a floating tensor to integers, with one scale and one zero point.
signature: (input, scale, zero_point, dtype)
prose:
  zh: Paddle 没有自带缩放系数和零点的量化类型。把整数放在普通 Tensor 中，这两个参数另行保存。
  en: Paddle has no quantised dtype that carries a scale and zero point. Keep the integers in a plain tensor, and those two beside it.
examples:
  - setup: x = torch.tensor([[-2.0, 0.0, 0.52], [1.26, 3.0, 30.0]])
    torch: result = torch.quantize_per_tensor(x, 0.1, 10, torch.quint8).int_repr()
    paddle: result = (paddle.round(x / 0.1) + 10).clip(0, 255).astype('uint8')
overloads:
  - signature: (tensors, scales, zero_points, dtype)
    examples:
      - setup: |-
          x = torch.tensor([[-2.0, 0.0, 0.52], [1.26, 3.0, 30.0]])
          scales, zeros = torch.tensor([0.1, 0.5]), torch.tensor([10, 0], dtype=torch.int32)
        torch: result = [q.int_repr() for q in torch.quantize_per_tensor(list(x), scales, zeros, torch.quint8)]
        paddle: result = [(paddle.round(t / s) + int(z)).clip(0, 255).astype('uint8') for t, s, z in zip(x, scales, zeros)]
