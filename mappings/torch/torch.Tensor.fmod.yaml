api: torch.Tensor.fmod
description:
  zh: 逐元素取余，余数与被除数同号，同 C 的 `fmod`。
  en: Element-wise remainder with the sign of the dividend, like C's `fmod`.
signature: (other)
recipe: input.sign() * (input.abs() % abs(other))
examples:
  - title:
      zh: 除数是 Tensor
      en: A tensor as the divisor
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2.0, -3.0, 1.5])
    torch: result = x.fmod(y)
    paddle: result = x.sign() * (x.abs() % y.abs())
  - title:
      zh: 除数是 Python 数值
      en: A Python number as the divisor
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = x.fmod(3)
    paddle: result = x.sign() * (x.abs() % 3)
caveats:
  - shared: mod_takes_divisor_sign
    namesake: paddle.Tensor.mod
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 1.5])
      torch: x.fmod(y)
      paddle: x.mod(y)
    remedy: result = x.sign() * (x.abs() % y.abs())
  - shared: numpy_float_truncated
    fix: {arguments: {self: "self.astype('float32')"}}
    example:
      setup: n = torch.tensor([4])
      torch: result = n.fmod(np.float32(2.5))
      paddle: result = n.sign() * (n.abs() % abs(np.float32(2.5)))
