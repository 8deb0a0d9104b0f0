api: torch.cuda.classproperty
description:
  zh: 定义在类上的只读属性。
  en: A read-only property of a class.
state: missing
reason:
  zh: 这是 PyTorch 内部用的小工具，与框架无关。改用类方法。
  en: This is a helper of PyTorch's own, unrelated to tensors. Use a class method.
signature: (func)
