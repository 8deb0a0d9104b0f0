api: torch.nn.init._calculate_correct_fan
description:
  zh: 按 `mode` 返回扇入或扇出。
  en: Returns the fan-in or the fan-out, as `mode` says.
signature: (tensor, mode)
recipe: tensor.shape[1 if mode == 'fan_in' else 0] * int(np.prod(tensor.shape[2:]))
prose:
  zh: 这里假定输出通道在第 0 维。`paddle.nn.Linear` 的权重是转置的，对它要换用另一个 `mode`。
  en: This takes dimension 0 for the outputs. The weight of `paddle.nn.Linear` is transposed, so use the other `mode` for it.
examples:
  - setup: w = torch.ones(4, 3, 2, 5)
    torch: result = torch.nn.init._calculate_correct_fan(w, 'fan_out')
    paddle: result = w.shape[0] * int(np.prod(w.shape[2:]))
