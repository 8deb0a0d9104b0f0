api: torch.nn.Module.register_forward_hook
description:
  zh: 注册一个在每次 `forward` 之后执行的钩子。
  en: Registers a hook that runs after every `forward`.
signature: (hook, *, prepend=False, with_kwargs=False, always_call=False)
paddle:
  api: paddle.nn.Module.register_forward_hook
  signature: (hook, *, prepend=False, with_kwargs=False, always_call=False)
params:
  - torch: hook
    paddle: hook
    note:
      zh: 接收模块、输入和输出的函数，返回值不是 `None` 时会替换输出。
      en: A function of the module, its inputs and its output; a result other than `None` replaces the output.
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
  - torch: always_call
    paddle: always_call
    note:
      zh: '`forward` 抛出异常时是否仍然执行钩子。'
      en: Whether the hook runs even if `forward` raises.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Linear(2, 3)
      handle = model.register_forward_hook(lambda module, args, output: output * 2)
      doubled = model(x)
      handle.remove()
      result = doubled, model(x)
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      handle = model.register_forward_hook(lambda module, args, output: output * 2)
      doubled = model(x)
      handle.remove()
      result = doubled, model(x)
older:
  - paddle:
      api: paddle.nn.Layer.register_forward_post_hook
      signature: (hook)
alternatives:
  - api: paddle.nn.Layer.register_forward_post_hook
    note:
      zh: 同一个方法的本名。
      en: The same method under its own name.
