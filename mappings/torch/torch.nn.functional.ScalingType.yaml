api: torch.nn.functional.ScalingType
description:
  zh: 枚举：一个缩放系数管整个 Tensor、一行还是一块。
  en: 'An enumeration: whether a scale covers a whole tensor, a row or a block.'
state: missing
reason:
  zh: 它只是低精度融合算子的参数。像 `torch.nn.functional.scaled_mm` 那样改写之后，由缩放系数的形状和广播决定其作用范围。
  en: It is only an argument of the fused low-precision operators. Once those are rewritten as for `torch.nn.functional.scaled_mm`, the shape of a scale and broadcasting decide what it covers.
