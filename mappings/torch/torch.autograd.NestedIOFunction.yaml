api: torch.autograd.NestedIOFunction
description:
  zh: 输入输出可以嵌套的旧式自定义运算。
  en: An old kind of custom operation, with nested inputs and outputs.
state: missing
reason:
  zh: 改写成 `paddle.autograd.PyLayer`，先用 `paddle.utils.flatten` 展平嵌套的输入。
  en: Write a `paddle.autograd.PyLayer`, and flatten nested inputs with `paddle.utils.flatten` first.
signature: (*args, **kwargs)
