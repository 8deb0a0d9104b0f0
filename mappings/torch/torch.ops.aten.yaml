api: torch.ops.aten
description:
  zh: 按内部名字和重载访问内置算子。
  en: The built-in operators, by internal name and overload.
state: missing
reason:
  zh: Paddle 不能按 ATen 的名字调用算子。改用同名的公开函数，例如 `aten.cat.default` 见 `torch.cat`。
  en: 'Paddle cannot call an operator by its ATen name. Use the public function of that name: for `aten.cat.default`, see `torch.cat`.'
