api: torch.nn.init._calculate_fan_in_and_fan_out
description:
  zh: 由权重的形状算出扇入和扇出。
  en: Computes the fan-in and fan-out from a weight's shape.
signature: (tensor)
recipe: (int(np.prod(tensor.shape[1:])), tensor.shape[0] * int(np.prod(tensor.shape[2:])))
prose:
  zh: 这里假定输出通道在第 0 维。`paddle.nn.Linear` 的权重是转置的，对它要把两个结果对调。
  en: This takes dimension 0 for the outputs. The weight of `paddle.nn.Linear` is transposed, so swap the two results for it.
examples:
  - setup: w = torch.ones(4, 3, 2, 5)
    torch: result = torch.nn.init._calculate_fan_in_and_fan_out(w)
    paddle: result = (int(np.prod(w.shape[1:])), w.shape[0] * int(np.prod(w.shape[2:])))
