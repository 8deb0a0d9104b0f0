api: torch.Tensor.fmod_
description:
  zh: 逐元素取余，余数与被除数同号，同 C 的 `fmod`；结果写回原 Tensor。
  en: Element-wise remainder with the sign of the dividend, like C's `fmod`; the result is written in place.
signature: (other)
recipe: paddle.assign(self.clone().sign() * (self.clone().abs() % abs(other)), self)
examples:
  - title:
      zh: 除数是 Tensor
      en: A tensor as the divisor
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back spares the values that the backward pass needs.
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2.0, -3.0, 1.5])
    torch: result = x.fmod_(y)
    paddle: |-
      old = x.clone()
      result = paddle.assign(old.sign() * (old.abs() % y.abs()), x)
  - title:
      zh: 除数是 Python 数值
      en: A Python number as the divisor
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back spares the values that the backward pass needs.
    setup: x = torch.tensor([-7, 2, 5])
    torch: result = x.fmod_(3)
    paddle: |-
      old = x.clone()
      result = paddle.assign(old.sign() * (old.abs() % 3), x)
caveats:
  - shared: mod_takes_divisor_sign
    namesake: paddle.Tensor.mod_
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 1.5])
      torch: x.fmod_(y)
      paddle: x.mod_(y)
    remedy: |-
      old = x.clone()
      result = paddle.assign(old.sign() * (old.abs() % y.abs()), x)
