api: torch.jit.Final
description:
  zh: 把模块的属性标注为常量，就是 `typing.Final`。
  en: Annotates a module's attribute as constant; it is `typing.Final`.
state: removable
reason:
  zh: 它只为 TorchScript 标注类型。改用 `typing` 中对应的写法，或删去标注。
  en: It only annotates a type for TorchScript. Use the same from `typing`, or delete the annotation.
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      class Scale(nn.Module):
          factor: torch.jit.Final[int] = 2

      result = x * Scale().factor
    paddle: |-
      from typing import Final

      class Scale(nn.Layer):
          factor: Final[int] = 2

      result = x * Scale().factor
