api: torch.nn.Module.register_forward_pre_hook
description:
  zh: 注册一个在每次 `forward` 之前执行的钩子。
  en: Registers a hook that runs before every `forward`.
signature: (hook, *, prepend=False, with_kwargs=False)
paddle:
  api: paddle.nn.Module.register_forward_pre_hook
  signature: (hook, *, prepend=False, with_kwargs=False)
params:
  - torch: hook
    paddle: hook
    note:
      zh: 接收模块和输入的函数，返回值不是 `None` 时会替换输入。
      en: A function of the module and its inputs; a result other than `None` replaces the inputs.
  - torch: prepend
    paddle: prepend
    note:
      zh: 是否排在已有的钩子之前执行。
      en: Whether it runs before the hooks already registered.
  - torch: with_kwargs
    paddle: with_kwargs
    note:
      zh: 是否把 `forward` 的关键字参数也传给钩子。
      en: Whether the hook also gets the keyword arguments of `forward`.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Linear(2, 3)
      handle = model.register_forward_pre_hook(lambda module, args: args[0] + 1)
      shifted = model(x)
      handle.remove()
      result = shifted, model(x)
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      handle = model.register_forward_pre_hook(lambda module, args: args[0] + 1)
      shifted = model(x)
      handle.remove()
      result = shifted, model(x)
older:
  - paddle:
      api: paddle.nn.Layer.register_forward_pre_hook
